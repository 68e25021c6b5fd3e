import type { Db } from '../../platform/store/schema.ts';

export interface DailyAttemptRow {
  user_id: string;
  day: number;
  version: number;
  tries: number;
  taps: string;
  gave_up: number;
  points: number | null;
  shared: number;
  practice: number;
}

/** When a first try ended. Both are null for a try from before they were stored. */
export interface ScoreTimes {
  scored_at: number | null;
  /** The end of the player's own next day. Null if they had no time zone. */
  next_day_ends_at: number | null;
}

/** What Share needs of a first try. Either is null for a try from before it was stored. */
interface FirstTryRow {
  opened_at: number | null;
  first_taps: string | null;
}

export type ScoredTry = Pick<DailyAttemptRow, 'user_id' | 'day' | 'points'> & ScoreTimes;

declare module '../../platform/store/schema.ts' {
  interface Tables {
    daily_puzzles: { day: number; puzzle: string };
    daily_attempts: DailyAttemptRow & ScoreTimes & FirstTryRow;
    /** Stands in, until midnight, for a forgotten person's try at today's puzzle. */
    used_first_tries: { digest: string };
  }
}

export async function readPuzzle(db: Db, day: number): Promise<string | undefined> {
  const row = await db.selectFrom('daily_puzzles').select('puzzle').where('day', '=', day).executeTakeFirst();
  return row?.puzzle;
}

/** Stores a puzzle unless the day has one, and returns the one that the day then has. */
export async function keepPuzzle(db: Db, day: number, puzzle: string): Promise<string> {
  await db
    .insertInto('daily_puzzles')
    .values({ day, puzzle })
    .onConflict((conflict) => conflict.column('day').doNothing())
    .execute();
  return (await readPuzzle(db, day)) ?? puzzle;
}

/** False if the day's puzzle is no longer `old`. */
export async function replacePuzzle(db: Db, day: number, old: string, puzzle: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('daily_puzzles')
    .set({ puzzle })
    .where((row) => row.and({ day, puzzle: old }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export const tapsOnDay = (db: Db, day: number) =>
  db.selectFrom('daily_attempts').select('taps').distinct().where('day', '=', day).execute();

/** Takes back to their start the day's tries that have these taps. Scores stay. */
export async function clearTaps(db: Db, day: number, taps: string): Promise<void> {
  await db
    .updateTable('daily_attempts')
    .set((eb) => ({ taps: '', version: eb('version', '+', 1) }))
    .where((row) => row.and({ day, taps }))
    .execute();
}

export function readAttempt(db: Db, userId: string, day: number) {
  return db
    .selectFrom('daily_attempts')
    .selectAll()
    .where('user_id', '=', userId)
    .where('day', '=', day)
    .executeTakeFirst();
}

/** Stores an attempt unless the person has one that day, and returns the one that they then have. */
export async function keepAttempt(
  db: Db,
  row: DailyAttemptRow & Partial<FirstTryRow>,
): Promise<DailyAttemptRow> {
  await db
    .insertInto('daily_attempts')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user_id', 'day']).doNothing())
    .execute();
  return (await readAttempt(db, row.user_id, row.day)) ?? row;
}

const updating = (db: Db, userId: string, day: number) =>
  db.updateTable('daily_attempts').where('user_id', '=', userId).where('day', '=', day);

/** False, with nothing changed, unless the stored attempt is the version just before this one. */
export async function advanceAttempt(db: Db, row: DailyAttemptRow): Promise<boolean> {
  const { version, tries, taps, gave_up, points, practice } = row;
  const { numUpdatedRows } = await updating(db, row.user_id, row.day)
    .set({ version, tries, taps, gave_up, points, practice })
    .where('version', '=', version - 1)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** False if it already had that value. */
export async function setShared(db: Db, userId: string, day: number, shared: boolean): Promise<boolean> {
  const { numUpdatedRows } = await updating(db, userId, day)
    .set({ shared: Number(shared) })
    .where('shared', '=', Number(!shared))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Keeps the current taps as those of the first try, and returns when it was opened. */
export async function endFirstTry(
  db: Db,
  userId: string,
  day: number,
  times: ScoreTimes,
): Promise<number | null> {
  const { opened_at } = await updating(db, userId, day)
    .set(({ ref }) => ({ ...times, first_taps: ref('taps') }))
    .returning('opened_at')
    .executeTakeFirstOrThrow();
  return opened_at;
}

/** These users' first tries that have ended, oldest first. */
export async function scoredTries(db: Db, userIds: readonly string[]): Promise<ScoredTry[]> {
  if (userIds.length === 0) return [];
  return db
    .selectFrom('daily_attempts')
    .select(['user_id', 'day', 'points', 'scored_at', 'next_day_ends_at'])
    .where('user_id', 'in', userIds)
    .where('points', 'is not', null)
    .orderBy('user_id')
    .orderBy('day')
    .execute();
}

/** Removes a person's tries, and with them their streaks. Returns the days on which they had begun to play. */
export async function forgetDaily(db: Db, userId: string): Promise<number[]> {
  const theirs = db.deleteFrom('daily_attempts').where('user_id', '=', userId);
  const rows = await theirs.returning(['day', 'version']).execute();
  return rows.filter(({ version }) => version > 0).map(({ day }) => day);
}

export async function insertUsedFirstTry(db: Db, digest: string): Promise<void> {
  await db
    .insertInto('used_first_tries')
    .values({ digest })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
export async function hasUsedFirstTry(db: Db, digest: string): Promise<boolean> {
  const row = db.selectFrom('used_first_tries').select('digest').where('digest', '=', digest);
  return (await row.executeTakeFirst()) !== undefined;
}
export async function deleteUsedFirstTry(db: Db, digest: string): Promise<void> {
  await db.deleteFrom('used_first_tries').where('digest', '=', digest).execute();
}
