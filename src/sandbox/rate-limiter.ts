import type { Clock } from '../platform/clock.ts';

/** Allows `total` uses per period. A period starts at its first use. */
export class RateLimiter {
  readonly #clock: Clock;
  readonly #total: number;
  readonly #periodMs: number;
  #used = 0;
  #endsAt = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock, total: number, periodMs: number) {
    this.#clock = clock;
    this.#total = total;
    this.#periodMs = periodMs;
  }

  get resetsInMs(): number {
    return Math.max(0, this.#endsAt - this.#clock.now());
  }

  get remaining(): number {
    return this.resetsInMs > 0 ? this.#total - this.#used : this.#total;
  }

  /** Uses up `count`, or nothing if fewer are left. */
  take(count = 1): boolean {
    if (count > this.remaining) return false;
    if (this.resetsInMs === 0) {
      this.#used = 0;
      this.#endsAt = this.#clock.now() + this.#periodMs;
    }
    this.#used += count;
    return true;
  }
}
