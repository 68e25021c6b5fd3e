import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { type Clock, SECOND, systemClock } from './clock.ts';

export interface PoolOptions {
  /** The most threads at once. By default, one core is left for the main thread. */
  readonly threads?: number;
  /** Lets the main thread go first when cores are short. Only Linux and Windows can. */
  readonly background?: boolean;
  /** A task fails after this long in a thread, the thread's start included, and its thread is ended. */
  readonly timeoutMs?: number;
  readonly idleMs?: number;
  readonly clock?: Clock;
}

export interface Pool<Task, Result> {
  readonly threads: number;
  /** Tasks running or waiting. The queue has no bound of its own: the caller decides what is too many. */
  readonly pending: number;
  /** First come, first served. Fails if the work throws, dies or times out; other tasks are not affected. */
  run(task: Task): Promise<Result>;
  /** Ends the threads at once, and fails every unfinished task. */
  close(): Promise<void>;
}

const FROM_SOURCE = import.meta.url.endsWith('.ts');
/** On other systems a thread cannot give way without taking its whole process along. */
const BACKGROUND_NICENESS: Partial<Record<NodeJS.Platform, number>> = { linux: 10, win32: -1 };

/** The compiler does not rewrite the extension in a `new URL`, and a thread does not inherit tsx. */
const entryOf = (workerModule: URL) =>
  FROM_SOURCE
    ? fileURLToPath(new URL('./pool-source-entry.js', import.meta.url))
    : fileURLToPath(workerModule).replace(/\.ts$/, '.js');

/**
 * Runs the function `work(task)` that `workerModule` exports, in threads that start when needed and end when idle.
 * Only unfinished tasks keep the process alive.
 */
export function createPool<Task, Result>(workerModule: URL, options: PoolOptions = {}): Pool<Task, Result> {
  const { threads = Math.max(1, availableParallelism() - 1), timeoutMs, clock = systemClock } = options;
  const piscina = new Piscina<Task, Result>({
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: options.idleMs ?? 60 * SECOND,
    niceIncrement: (options.background && BACKGROUND_NICENESS[process.platform]) || 0,
    execArgv: [],
    workerData: workerModule.href,
    recordTiming: false,
  });
  // Tasks wait here, because piscina starts no thread for those in its own queue when the last one dies.
  const limit = pLimit(threads);
  const running = new Set<AbortController>();
  let closed = false;

  // A thread failed while it had no task, perhaps as it started: a task may be waiting for it.
  piscina.on('error', (error) => {
    if (piscina.threads.length === 0) for (const task of running) task.abort(error);
  });

  async function runNow(task: Task): Promise<Result> {
    if (closed) throw new Error('The pool is closed');
    const control = new AbortController();
    const giveUp = () => control.abort(new Error(`A thread gave no answer within ${timeoutMs} ms`));
    const stopTimer = timeoutMs === undefined ? undefined : clock.after(timeoutMs, giveUp);
    running.add(control);
    try {
      // Named for each task, so that a module that cannot load fails the task and not the thread.
      const filename = entryOf(workerModule);
      return await piscina.run(task, { filename, name: 'work', signal: control.signal });
    } catch (error) {
      throw control.signal.reason ?? error;
    } finally {
      running.delete(control);
      stopTimer?.();
    }
  }

  return {
    threads,
    get pending() {
      return limit.activeCount + limit.pendingCount;
    },
    run: (task) => limit(runNow, task),
    async close() {
      closed = true;
      await piscina.destroy();
    },
  };
}
