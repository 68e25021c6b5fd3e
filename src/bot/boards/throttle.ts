import type { Clock } from '../../platform/clock.ts';

/** Runs a task at once and then at most once an interval for each key, however often it is asked for. */
export class Throttle {
  readonly #intervals = new Map<string, { next: (() => void) | null; cancel: () => void }>();

  constructor(
    private readonly clock: Clock,
    private readonly intervalMs: number,
  ) {}

  run(key: string, task: () => void): void {
    const interval = this.#intervals.get(key);
    if (interval) {
      interval.next = task;
      return;
    }
    const cancel = this.clock.after(this.intervalMs, () => {
      const next = this.#intervals.get(key)?.next;
      this.#intervals.delete(key);
      if (next) this.run(key, next);
    });
    this.#intervals.set(key, { next: null, cancel });
    task();
  }

  stop(): void {
    for (const { cancel } of this.#intervals.values()) cancel();
    this.#intervals.clear();
  }
}
