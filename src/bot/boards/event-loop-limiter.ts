import { setImmediate } from 'node:timers/promises';

const AT_A_TIME = 8;

/**
 * Lets only a few tasks start in each turn of the event loop. Under overload, syncs then wait and merge, while clicks
 * are still read, stored and acknowledged in time.
 */
export class EventLoopLimiter {
  readonly #waiting: (() => void)[] = [];
  #started = 0;

  async wait(): Promise<void> {
    if (this.#started >= AT_A_TIME) return new Promise((resolve) => this.#waiting.push(resolve));
    if (this.#started++ === 0) void this.#nextTurn();
  }

  async #nextTurn(): Promise<void> {
    while (this.#started > 0) {
      await setImmediate();
      const next = this.#waiting.splice(0, AT_A_TIME);
      this.#started = next.length;
      for (const resolve of next) resolve();
    }
  }
}
