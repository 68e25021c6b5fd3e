import type { Clock } from '../../src/platform/clock.ts';
import { noteActivity } from './waiting.ts';

/** A clock that stands still until a test moves it. */
export class ManualClock implements Clock {
  #now: number;
  #stepped = 0;
  /** The clock of other machines, such as Discord's, which `step` does not change. */
  readonly unstepped: Clock = {
    now: () => this.#now - this.#stepped,
    after: (ms, task) => this.after(ms, task),
  };
  #timers = new Set<{ at: number; task: () => void }>();

  constructor(now = Date.UTC(2030, 0, 15, 12)) {
    this.#now = now;
  }

  now() {
    return this.#now;
  }

  after(ms: number, task: () => void) {
    const timer = { at: this.#now + ms, task };
    this.#timers.add(timer);
    noteActivity();
    // A timer that is already due runs without a call to `advance`.
    if (ms <= 0) setImmediate(() => this.#timers.delete(timer) && task());
    return () => void this.#timers.delete(timer);
  }

  /** Moves on by `ms`, running each timer at its own time. */
  advance(ms: number) {
    const end = this.#now + ms;
    for (let timer = this.#next(end); timer; timer = this.#next(end)) {
      this.#timers.delete(timer);
      this.#now = Math.max(this.#now, timer.at);
      timer.task();
    }
    this.#now = end;
  }

  /** Changes the time of day, as when the machine's clock is set. Like real timers, those that are running keep their delays. */
  step(ms: number) {
    this.#now += ms;
    this.#stepped += ms;
    for (const timer of this.#timers) timer.at += ms;
  }

  #next(end: number) {
    let first: { at: number; task: () => void } | undefined;
    for (const timer of this.#timers) if (timer.at <= end && (!first || timer.at < first.at)) first = timer;
    return first;
  }
}
