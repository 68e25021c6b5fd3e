import { LRUCache } from 'lru-cache';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, isRecent, SECOND } from '../../platform/clock.ts';

export const CLICK_LIMIT = { clicks: 60, seconds: 10 } as const;

/** Counts each person's clicks and commands. Making a move resets the count, so quick play is never held up. */
export class ClickLimit {
  readonly #windows = new LRUCache<string, { since: number; clicks: number }>(atMost(20_000));

  constructor(private readonly clock: Clock) {}

  allows(userId: string): boolean {
    const now = this.clock.now();
    const window = this.#windows.get(userId);
    if (window && isRecent(this.clock, window.since, CLICK_LIMIT.seconds * SECOND))
      return ++window.clicks <= CLICK_LIMIT.clicks;
    this.#windows.set(userId, { since: now, clicks: 1 });
    return true;
  }

  reset(userId: string): void {
    // Not `delete`: when the cache becomes empty it clears all its slots, which is slow.
    const window = this.#windows.peek(userId);
    if (window) window.since = Number.NEGATIVE_INFINITY;
  }
}
