import type { Clock } from '../../clock.ts';

/** Runs a task at once and then at most once an interval for each key, however often it is asked for. */
export class Throttle {
  readonly #cooling = new Map<string, { next: (() => void) | null; cancel: () => void }>();

  constructor(
    private readonly clock: Clock,
    private readonly intervalMs: number,
  ) {}

  run(key: string, task: () => void): void {
    const cooling = this.#cooling.get(key);
    if (cooling) {
      cooling.next = task;
      return;
    }
    const cancel = this.clock.after(this.intervalMs, () => {
      const next = this.#cooling.get(key)?.next;
      this.#cooling.delete(key);
      if (next) this.run(key, next);
    });
    this.#cooling.set(key, { next: null, cancel });
    task();
  }

  stop(): void {
    for (const { cancel } of this.#cooling.values()) cancel();
    this.#cooling.clear();
  }
}
