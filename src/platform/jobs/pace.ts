import { type Clock, MINUTE, SECOND } from '../clock.ts';

/** How far work may run ahead of its pace, so that a little of it never has to wait. */
const HEAD_START = 250;

/** Spreads units of work evenly over time. It never blocks: its user asks when to go on. */
export class Pace {
  /** When all the work so far would have been done at this pace. */
  #caughtUpAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly unitsASecond: number,
  ) {}

  get isUsedUp(): boolean {
    return this.freeAt > this.clock.now();
  }

  get freeAt(): number {
    return Math.ceil(this.#busyUntil() - HEAD_START);
  }

  use(units: number): void {
    this.#caughtUpAt = this.#busyUntil() + (units * SECOND) / this.unitsASecond;
  }

  #busyUntil(): number {
    const now = this.clock.now();
    // Work is never that far ahead, unless the clock has gone back.
    return this.#caughtUpAt > now + MINUTE ? now : Math.max(now, this.#caughtUpAt);
  }
}
