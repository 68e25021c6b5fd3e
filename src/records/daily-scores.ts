import { DAY } from '../platform/clock.ts';
import { ensureServer, lockServer } from '../platform/store/queries/servers.ts';
import type { Db } from '../platform/store/schema.ts';
import { noteResultName } from './queries/players.ts';
import { keepSolvedDay } from './queries/recaps.ts';
import { insertDailyScore } from './queries/records.ts';
import type { DailyScoreRow } from './queries/tables.ts';
import { addPoints, updateStanding } from './standings.ts';

export interface DailyScore {
  readonly serverId: string;
  readonly userId: string;
  readonly name: string;
  /** UTC days since the epoch. */
  readonly day: number;
  readonly points: number;
  readonly seconds: number | null;
  readonly at: number;
}

/** Puts a person's first try at a day's puzzle on the leaderboard. A second score for that day is ignored. */
export async function recordDailyScore(db: Db, score: DailyScore): Promise<void> {
  const { serverId, userId, name, day, points, seconds, at } = score;
  const row = { guild_id: serverId, user_id: userId, day, name, points, seconds, scored_at: at };
  await ensureServer(db, serverId);
  await lockServer(db, serverId);
  if (!(await insertDailyScore(db, row))) return;
  await countDailyScore(db, row);
  if (points > 0) await keepSolvedDay(db, serverId, day);
}

export async function countDailyScore(db: Db, row: DailyScoreRow): Promise<void> {
  const { guild_id, user_id, name, day, points, scored_at } = row;
  await noteResultName(db, { guild_id, user_id, name, named_at: scored_at });
  // Dated by the puzzle, so that the standing is the same in whatever order scores are counted.
  await updateStanding(
    db,
    { serverId: guild_id, leaderboard: 'daily', entrant: user_id, at: day * DAY },
    addPoints(points),
  );
}
