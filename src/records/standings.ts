import { readStandings, writeStanding } from '../store/queries/standings.ts';
import type { StandingRow } from '../store/record-tables.ts';
import type { Db } from '../store/schema.ts';
import { firstDayOf, PERIODS, type Period } from './periods.ts';

export interface Entry {
  readonly serverId: string;
  readonly leaderboard: string;
  readonly entrant: string;
  readonly at: number;
}

type Score = Pick<StandingRow, 'score' | 'tally'>;

/** Changes an entrant's score in each period. A new week or month starts from nothing. */
export async function updateStanding(
  db: Db,
  { serverId, leaderboard, entrant, at }: Entry,
  change: (before: Score, period: Period) => Score,
): Promise<void> {
  const stored = await readStandings(db, serverId, entrant, leaderboard);
  for (const period of PERIODS) {
    const first_day = firstDayOf(period, at);
    const latest = stored.find((row) => row.period === period);
    if (latest && latest.first_day > first_day) continue;
    const before = latest?.first_day === first_day ? latest : undefined;
    const { score, tally } = change(before ?? { score: 0, tally: 0 }, period);
    const played_at = Math.max(at, before?.played_at ?? at);
    await writeStanding(
      db,
      { guild_id: serverId, entrant, board: leaderboard, period, first_day, score, tally, played_at },
      latest,
    );
  }
}

export const addPoints =
  (points: number) =>
  ({ score, tally }: Score): Score => ({ score: score + points, tally: tally + 1 });
