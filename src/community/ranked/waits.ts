import { SECOND } from '../../platform/clock.ts';
import { addToDayCount, type CountOf } from '../../platform/store/queries/day-counts.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { PlaceRow } from './queries/places.ts';

/** How a wait in the queue ends. `computer`: they chose to play one instead. */
export type WaitEnd = 'paired' | 'computer' | 'left' | 'lapsed';

/** The second at which each band begins. Only the band is kept, since an exact wait could be matched with a game. */
const WAIT_BANDS = [0, 5, 15, 30, 60, 120, 300, 600] as const;

const nameOf = (end: WaitEnd, band: number) => `wait:${end}:${band}`;

/** An offer of a rematch is no wait in the queue, and a place that is marked as lapsed has been counted. */
export async function countWait(db: Db, place: PlaceRow, end: WaitEnd, now: number): Promise<void> {
  if (place.rematch_of !== null || place.lapses_at === 0) return;
  const endedAt = Math.min(now, place.lapses_at);
  const band = WAIT_BANDS.findLast((seconds) => seconds * SECOND <= endedAt - place.since) ?? 0;
  await addToDayCount(db, nameOf(end, band), endedAt);
}

export const waitsIn = (countOf: CountOf) =>
  WAIT_BANDS.map((band, index) => ({
    fromSeconds: band,
    underSeconds: WAIT_BANDS[index + 1] ?? null,
    paired: countOf(nameOf('paired', band)),
    computer: countOf(nameOf('computer', band)),
    left: countOf(nameOf('left', band)),
    lapsed: countOf(nameOf('lapsed', band)),
  }));
