import { DAY } from '../../clock.ts';
import { ensureGuild } from '../../store/guild-rows.ts';
import { noteName } from '../../store/player-rows.ts';
import { insertDailyScore, lockRecords } from '../../store/record-rows.ts';
import type { DailyScoreRow } from '../../store/record-tables.ts';
import type { Db } from '../../store/schema.ts';
import { adding, enter } from './standings.ts';

export interface DailyScore {
  readonly guildId: string;
  readonly userId: string;
  readonly name: string;
  /** UTC days since the epoch. */
  readonly day: number;
  readonly points: number;
  readonly at: number;
}

/** Puts a person's first try at a day's puzzle on the board. A second score for that day is ignored. */
export async function recordDailyScore(db: Db, score: DailyScore): Promise<void> {
  const { guildId, userId, name, day, points, at } = score;
  const row = { guild_id: guildId, user_id: userId, day, name, points, scored_at: at };
  await ensureGuild(db, guildId);
  await lockRecords(db, guildId);
  if (await insertDailyScore(db, row)) await countDailyScore(db, row);
}

export async function countDailyScore(db: Db, row: DailyScoreRow): Promise<void> {
  const { guild_id, user_id, name, day, points, scored_at } = row;
  await noteName(db, { guild_id, user_id, name, named_at: scored_at });
  // Dated by the puzzle, so that the standing is the same in whatever order scores are counted.
  await enter(db, { guildId: guild_id, board: 'daily', entrant: user_id, at: day * DAY }, adding(points));
}
