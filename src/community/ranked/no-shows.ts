import { HOUR, MINUTE } from '../../platform/clock.ts';
import type { EntrantRow } from './queries/entrants.ts';

type NoShows = Pick<EntrantRow, 'no_shows' | 'no_show_at'>;

/** Somebody who wandered off never notices the first of these. Somebody who dodged a deal does. */
const WAITS = [1, 3, 10, 30, 60].map((minutes) => minutes * MINUTE);
const ONE_WEARS_OFF = 6 * HOUR;

export const noShowsLeft = ({ no_shows, no_show_at }: NoShows, now: number): number =>
  Math.max(0, no_shows - Math.floor(Math.max(0, now - no_show_at) / ONE_WEARS_OFF));

export const withNoShow = (before: NoShows, now: number): NoShows => ({
  no_shows: Math.min(WAITS.length, noShowsLeft(before, now) + 1),
  no_show_at: now,
});

/** When they may play again, or null if they may now. */
export function barredUntil({ no_shows, no_show_at }: NoShows, now: number): number | null {
  const until = no_show_at + (WAITS[no_shows - 1] ?? 0);
  // A no-show far in the future was stored while the clock was wrong.
  return until > now && no_show_at < now + MINUTE ? until : null;
}
