import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../../clock.ts';

export const CLICK_LIMIT = { clicks: 60, seconds: 10 } as const;

/** Counts each person's clicks and commands. Making a move starts the count afresh, so quick play is never held up. */
export class ClickLimit {
  readonly #windows = new LRUCache<string, { since: number; clicks: number }>({ max: 20_000 });

  constructor(private readonly clock: Clock) {}

  allows(userId: string): boolean {
    const now = this.clock.now();
    const window = this.#windows.get(userId);
    if (window && now - window.since < CLICK_LIMIT.seconds * SECOND)
      return ++window.clicks <= CLICK_LIMIT.clicks;
    this.#windows.set(userId, { since: now, clicks: 1 });
    return true;
  }

  forgive(userId: string): void {
    // Deleting a cache's last entry would wipe all its slots, at nearly every move.
    const window = this.#windows.peek(userId);
    if (window) window.since = Number.NEGATIVE_INFINITY;
  }
}
