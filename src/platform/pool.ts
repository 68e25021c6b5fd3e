import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { type Clock, SECOND, systemClock } from './clock.ts';

export interface PoolOptions {
  /** The most threads at once. By default, one core is left for the main thread. */
  readonly threads?: number;
  /** Runs the threads at a lower priority than the main thread. Works only on Linux and Windows. */
  readonly background?: boolean;
  /** A thread ends after this long without a task. */
  readonly idleMs?: number;
  readonly clock?: Clock;
}

export interface Pool {
  readonly threads: number;
  /** Tasks running or waiting. The queue is unbounded, so the caller must decide what is too many. */
  readonly pending: number;
  /**
   * Gives a function that runs the module's export `work(task)`, first come, first served. A task fails alone if it
   * throws, kills its thread or takes over `timeoutMs`. Starting the thread counts; waiting in the queue does not.
   */
  worker<Task, Result>(module: URL, timeoutMs?: number): (task: Task) => Promise<Result>;
  /** Ends the threads at once, and fails every unfinished task. */
  close(): Promise<void>;
}

const FROM_SOURCE = import.meta.url.endsWith('.ts');
/** On other systems, lowering a thread's priority would lower that of the whole process. */
const BACKGROUND_NICENESS: Partial<Record<NodeJS.Platform, number>> = { linux: 10, win32: -1 };

/**
 * From source, a thread needs an entry that loads tsx. Once compiled, `.ts` must become `.js`, which the
 * compiler does not do inside a `new URL`.
 */
const callOf = ({ href }: URL, task: unknown) =>
  FROM_SOURCE
    ? { filename: new URL('./pool-source-entry.js', import.meta.url).href, argument: { href, task } }
    : { filename: href.replace(/\.ts$/, '.js'), argument: task };

/** Threads that start when needed and end when idle. Only unfinished tasks keep the process alive. */
export function createPool(options: PoolOptions = {}): Pool {
  const { threads = Math.max(1, availableParallelism() - 1), clock = systemClock } = options;
  const piscina = new Piscina({
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: options.idleMs ?? 60 * SECOND,
    niceIncrement: (options.background && BACKGROUND_NICENESS[process.platform]) || 0,
    execArgv: [],
    recordTiming: false,
  });
  // Tasks are queued here, because piscina does not start a new thread for its own queue when its last thread
  // dies.
  const limit = pLimit(threads);
  const running = new Set<AbortController>();
  let closed = false;

  // A thread failed outside a task, perhaps while starting. If none is left, fail the tasks that were waiting
  // for it.
  piscina.on('error', (error) => {
    if (piscina.threads.length === 0) for (const task of running) task.abort(error);
  });

  async function runNow(module: URL, task: unknown, timeoutMs: number | undefined) {
    if (closed) throw new Error('The pool is closed');
    const controller = new AbortController();
    const timeOut = () => controller.abort(new Error(`A thread gave no answer within ${timeoutMs} ms`));
    const stopTimer = timeoutMs === undefined ? undefined : clock.after(timeoutMs, timeOut);
    running.add(controller);
    try {
      // The file is given with each task, so that a module that cannot load fails the task and not the
      // thread.
      const { filename, argument } = callOf(module, task);
      return await piscina.run(argument, { filename, name: 'work', signal: controller.signal });
    } catch (error) {
      throw controller.signal.reason ?? error;
    } finally {
      running.delete(controller);
      stopTimer?.();
    }
  }

  return {
    threads,
    get pending() {
      return limit.activeCount + limit.pendingCount;
    },
    worker: (module, timeoutMs) => (task) => limit(runNow, module, task, timeoutMs),
    async close() {
      closed = true;
      await piscina.destroy();
    },
  };
}
