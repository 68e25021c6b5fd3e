import { type Clock, MINUTE, SECOND } from '../clock.ts';
import { PendingWork } from '../pending-work.ts';
import type { Pace } from './pace.ts';

export interface DueTask {
  readonly id: string;
  readonly dueAt: number;
}

/** The task cannot run yet: try again in a few seconds, or when the promise resolves. */
export type Postponement = 'later' | { readonly until: Promise<unknown> };

export interface DueRunnerSetup<Task> {
  readonly clock: Clock;
  readonly concurrency: number;
  /** A task that takes longer is waiting for something, such as the end of a rate limit, and lets the next one start. */
  readonly slotMs?: number;
  /** Each start of a task uses one unit of it. */
  readonly pace?: Pace;
  /** Where the running tasks are tracked, for runners that share this. */
  readonly work?: PendingWork;
  /** How often to look for tasks that other processes have stored. Without it, only `wakeAt` finds new ones. */
  readonly pollMs?: number;
  /** While this is false nothing runs. Call `wakeAt` when it turns true. */
  isEnabled(): boolean;
  /** The stored tasks with the earliest due times, in that order. */
  earliest(limit: number): Promise<Task[]>;
  /** Unless it postpones the task, it must remove it or store a new due time, or the task runs again at once. `failures` counts its failed runs in a row. */
  run(task: Task, failures: number): Promise<Postponement | undefined>;
  /** `task` is null when the tasks could not be read. */
  onError(error: unknown, task: Task | null): void;
}

const RETRY = 5 * SECOND;
const LONGEST_RETRY = 5 * MINUTE;
/** When this many are slow, everything is, and starting more would not help. */
const MOST_SLOW = 64;

/** Runs stored tasks as they fall due, with one timer for the earliest. A task that fails is retried ever later. */
export class DueRunner<Task extends DueTask> {
  readonly work: PendingWork;
  readonly #running = new Set<string>();
  /** Those of the running tasks that have given up their slots. */
  readonly #slow = new Set<string>();
  /** Tasks that wait for a promise. They do not count toward the concurrency. */
  readonly #waiting = new Set<string>();
  readonly #retries = new Map<string, { at: number; failures: number }>();
  #wakeTime = Number.POSITIVE_INFINITY;
  #cancelWake = () => {};
  #lastScan: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(private readonly setup: DueRunnerSetup<Task>) {
    this.work = setup.work ?? new PendingWork();
  }

  /** Makes sure that the runner looks for due tasks at this time or sooner. */
  wakeAt(time: number): void {
    if (this.#stopped || time >= this.#wakeTime) return;
    const { clock } = this.setup;
    const delay = Math.max(0, time - clock.now());
    this.#cancelWake();
    this.#wakeTime = time;
    const woken = new Promise<void>((resolve) => {
      const cancel = clock.after(delay, () => {
        this.#wakeTime = Number.POSITIVE_INFINITY;
        this.#lastScan = this.#lastScan.then(() => this.#scan());
        this.work.add(this.#lastScan);
        resolve();
      });
      this.#cancelWake = () => {
        cancel();
        resolve();
      };
    });
    if (delay === 0) this.work.add(woken);
  }

  wakeNow(): void {
    this.wakeAt(this.setup.clock.now());
  }

  /** Starts nothing more, and waits for the tasks that are running. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelWake();
    await this.work.whenIdle();
  }

  async #scan(): Promise<void> {
    const { clock, concurrency, pollMs, pace } = this.setup;
    if (this.#stopped || !this.setup.isEnabled()) return;
    if (pollMs) this.wakeAt(clock.now() + pollMs);
    if (pace?.isUsedUp) return this.wakeAt(pace.freeAt);
    // A task that ends during the read may come back in it, and must not be started from that stale row.
    const wereRunning = new Set(this.#running);
    try {
      const limit = concurrency + 1 + this.#slow.size + this.#waiting.size + this.#retries.size;
      const tasks = await this.setup.earliest(limit);
      const now = clock.now();
      const due = tasks.filter(({ dueAt }) => dueAt <= now);
      if (due.length < limit) this.#dropRetriesExcept(new Set(due.map(({ id }) => id)));
      for (const task of tasks) {
        if (task.dueAt > now) return this.wakeAt(task.dueAt);
        // Every task that finishes wakes the runner again.
        if (this.#running.size - this.#slow.size >= concurrency || this.#stopped) return;
        if (pace?.isUsedUp) return this.wakeAt(pace.freeAt);
        const retryAt = this.#retries.get(task.id)?.at ?? now;
        // A retry that is further off than any can be was timed before the clock went back.
        if (retryAt > now && retryAt <= now + LONGEST_RETRY) this.wakeAt(retryAt);
        else if (!wereRunning.has(task.id) && !this.#waiting.has(task.id)) this.work.add(this.#run(task));
      }
      if (tasks.length === limit) this.wakeAt(now);
    } catch (error) {
      this.setup.onError(error, null);
      this.wakeAt(clock.now() + RETRY);
    }
  }

  #dropRetriesExcept(stillDue: ReadonlySet<string>): void {
    for (const id of this.#retries.keys()) if (!stillDue.has(id)) this.#retries.delete(id);
  }

  async #run(task: Task): Promise<void> {
    const { id } = task;
    this.#running.add(id);
    const { clock, pace, slotMs } = this.setup;
    pace?.use(1);
    const keepSlot = slotMs ? clock.after(slotMs, () => this.#giveUpSlot(id)) : null;
    try {
      const postponed = await this.setup.run(task, this.#retries.get(id)?.failures ?? 0);
      this.#retries.delete(id);
      if (postponed === 'later') this.#retryLater(id, 0);
      else if (postponed) void this.#waitFor(id, postponed.until);
    } catch (error) {
      this.setup.onError(error, task);
      this.#retryLater(id, (this.#retries.get(id)?.failures ?? 0) + 1);
    }
    keepSlot?.();
    this.#slow.delete(id);
    this.#running.delete(id);
    this.wakeNow();
  }

  #giveUpSlot(id: string): void {
    if (this.#slow.size < MOST_SLOW) this.#slow.add(id);
    this.wakeNow();
  }

  async #waitFor(id: string, until: Promise<unknown>): Promise<void> {
    this.#waiting.add(id);
    await until;
    this.#waiting.delete(id);
    this.wakeNow();
  }

  #retryLater(id: string, failures: number): void {
    const delay = Math.min(LONGEST_RETRY, RETRY * 2 ** Math.max(0, failures - 2));
    this.#retries.set(id, { at: this.setup.clock.now() + delay, failures });
  }
}
