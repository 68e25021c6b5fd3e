import type { Db } from '../platform/store/schema.ts';
import { storedBoard } from './hidden.ts';
import { firstDayOf, PERIODS, type Period } from './periods.ts';
import { deleteStanding, readStandings, writeStanding } from './queries/standings.ts';
import type { StandingRow } from './queries/tables.ts';

export interface Entry {
  readonly serverId: string;
  readonly leaderboard: string;
  readonly entrant: string;
  readonly at: number;
}

type Score = Pick<StandingRow, 'score' | 'tally'>;

/**
 * An entrant's latest weeks and months that are kept. With only one, a score from a time when the clock ran ahead
 * would take the place of the real week's.
 */
const PERIODS_KEPT = 3;

/** Changes an entrant's score in each period. A new week or month starts from nothing. */
export async function updateStanding(
  db: Db,
  { serverId, leaderboard, entrant, at }: Entry,
  change: (before: Score, period: Period) => Score,
): Promise<void> {
  const board = await storedBoard(db, serverId, entrant, leaderboard);
  const stored = await readStandings(db, serverId, entrant, board);
  for (const period of PERIODS) {
    const first_day = firstDayOf(period, at);
    const kept = stored.filter((row) => row.period === period).sort((a, b) => b.first_day - a.first_day);
    const before = kept.find((row) => row.first_day === first_day);
    const displaced = before ? undefined : kept[PERIODS_KEPT - 1];
    if (displaced && displaced.first_day > first_day) continue;
    if (displaced) await deleteStanding(db, displaced);
    const { score, tally } = change(before ?? { score: 0, tally: 0 }, period);
    const played_at = Math.max(at, before?.played_at ?? at);
    await writeStanding(
      db,
      { guild_id: serverId, entrant, board, period, first_day, score, tally, played_at },
      before,
    );
  }
}

export const addPoints =
  (points: number) =>
  ({ score, tally }: Score): Score => ({ score: score + points, tally: tally + 1 });
