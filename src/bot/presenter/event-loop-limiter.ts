import { setImmediate } from 'node:timers/promises';

const AT_A_TIME = 8;
/** About half a second of drawing. Clicks in a crowd cost two requests each, so a brief stall must not count as one. */
const CROWD = 20 * AT_A_TIME;

/**
 * Lets a few through for each turn of the event loop. Under overload, pictures then wait and merge, while clicks
 * are still read, stored and acknowledged in time.
 */
export class EventLoopLimiter {
  readonly #waiting: (() => void)[] = [];
  #passed = 0;

  get isCrowded(): boolean {
    return this.#waiting.length > CROWD;
  }

  async pass(): Promise<void> {
    if (this.#passed >= AT_A_TIME) return new Promise((resolve) => this.#waiting.push(resolve));
    if (this.#passed++ === 0) void this.#nextTurn();
  }

  async #nextTurn(): Promise<void> {
    while (this.#passed > 0) {
      await setImmediate();
      const next = this.#waiting.splice(0, AT_A_TIME);
      this.#passed = next.length;
      for (const resolve of next) resolve();
    }
  }
}
