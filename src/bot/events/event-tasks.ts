import type { Logger } from 'pino';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { PendingWork } from '../../platform/pending-work.ts';

const RETRY_AFTER = 10 * SECOND;

/** Runs our reactions to Discord's events in the background, and logs their failures. */
export class EventTasks {
  readonly work = new PendingWork();
  readonly #cancelRetries = new Map<() => unknown, () => void>();
  readonly #cancelRepeats = new Map<() => unknown, () => void>();
  readonly #cancelWaits = new Set<() => void>();
  #stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  get isStopped(): boolean {
    return this.#stopped;
  }

  run(task: () => Promise<unknown>): void {
    if (!this.#stopped) this.work.add(task().catch((error) => this.#warn(error)));
  }

  runAfter(delayMs: number, task: () => Promise<unknown>): void {
    if (this.#stopped) return;
    const cancel = this.clock.after(delayMs, () => {
      this.#cancelWaits.delete(cancel);
      this.run(task);
    });
    this.#cancelWaits.add(cancel);
  }

  /** For a task that must happen even if the database is down just now. */
  runUntilDone(task: () => Promise<unknown>): void {
    this.#cancelRetries.get(task)?.();
    this.#cancelRetries.delete(task);
    this.run(() =>
      task().catch((error) => {
        if (!this.#stopped)
          this.#cancelRetries.set(
            task,
            this.clock.after(RETRY_AFTER, () => this.runUntilDone(task)),
          );
        throw error;
      }),
    );
  }

  /** Counts running time, so that a clock which is set forward or back does not move the next run. */
  repeat(intervalMs: number, task: () => Promise<unknown>): void {
    const cancel = this.clock.after(intervalMs, () => {
      this.runUntilDone(task);
      this.repeat(intervalMs, task);
    });
    this.#cancelRepeats.set(task, cancel);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    for (const cancel of [
      ...this.#cancelRetries.values(),
      ...this.#cancelRepeats.values(),
      ...this.#cancelWaits,
    ])
      cancel();
    return this.work.whenIdle();
  }

  #warn(error: unknown): void {
    this.log.warn({ err: error }, 'A change on Discord could not be followed');
  }
}
