import type { Clock } from '../../platform/clock.ts';

interface Timer {
  readonly at: number;
  readonly task: () => void;
  cancelWait(): void;
}

/** Runs at the speed of `real`, and can skip ahead of it. */
export class SkippingClock implements Clock {
  readonly real: Clock;
  readonly #timers = new Set<Timer>();
  #aheadMs: number;
  #finalAheadMs: number;
  #skipping: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(real: Clock, aheadMs = 0) {
    this.real = real;
    this.#aheadMs = aheadMs;
    this.#finalAheadMs = aheadMs;
  }

  /** How far ahead of `real` it will be once every skip has ended. */
  get finalAheadMs(): number {
    return this.#finalAheadMs;
  }

  get isSkipping(): boolean {
    return this.#aheadMs < this.#finalAheadMs;
  }

  now(): number {
    return this.real.now() + this.#aheadMs;
  }

  after(ms: number, task: () => void): () => void {
    const timer: Timer = { at: this.now() + ms, task, cancelWait() {} };
    this.#timers.add(timer);
    this.#wait(timer);
    return () => this.#remove(timer);
  }

  /** Goes from timer to timer, and waits for `settle` after each, since the work of one timer often sets the next. */
  skip(ms: number, settle: () => Promise<void>): Promise<void> {
    this.#finalAheadMs += ms;
    const aheadMs = this.#finalAheadMs;
    this.#skipping = this.#skipping.then(() => this.#skipTo(aheadMs, settle));
    return this.#skipping;
  }

  whenSkipped(): Promise<void> {
    return this.#skipping;
  }

  /** Abandons any skip. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.#skipping;
  }

  async #skipTo(aheadMs: number, settle: () => Promise<void>): Promise<void> {
    for (await settle(); !this.#stopped; await settle()) {
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      const needed = next ? next.at - this.real.now() : Number.POSITIVE_INFINITY;
      this.#aheadMs = Math.max(this.#aheadMs, Math.min(needed, aheadMs));
      if (!next || needed > aheadMs) break;
      this.#run(next);
    }
    for (const timer of this.#timers) this.#wait(timer);
  }

  #wait(timer: Timer): void {
    timer.cancelWait();
    timer.cancelWait = this.real.after(Math.max(0, timer.at - this.now()), () => this.#run(timer));
  }

  #run(timer: Timer): void {
    this.#remove(timer);
    timer.task();
  }

  #remove(timer: Timer): void {
    timer.cancelWait();
    this.#timers.delete(timer);
  }
}
