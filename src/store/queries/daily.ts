import type { Db } from '../schema.ts';

export interface DailyAttemptRow {
  user_id: string;
  day: number;
  version: number;
  tries: number;
  taps: string;
  gave_up: number;
  points: number | null;
  shared: number;
}

export interface DailyTables {
  daily_puzzles: { day: number; puzzle: string };
  daily_attempts: DailyAttemptRow;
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

export function readAttempt(db: Db, userId: string, day: number): Promise<DailyAttemptRow | undefined> {
  return db
    .selectFrom('daily_attempts')
    .selectAll()
    .where('user_id', '=', userId)
    .where('day', '=', day)
    .executeTakeFirst();
}

/** Stores an attempt unless the person has one that day, and returns the one that they then have. */
export async function keepAttempt(db: Db, row: DailyAttemptRow): Promise<DailyAttemptRow> {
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
  const { version, tries, taps, gave_up, points } = row;
  const { numUpdatedRows } = await updating(db, row.user_id, row.day)
    .set({ version, tries, taps, gave_up, points })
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

/** The days on which a person's first try ended, oldest first. */
export function scoredDays(db: Db, userId: string): Promise<{ day: number; points: number | null }[]> {
  return db
    .selectFrom('daily_attempts')
    .select(['day', 'points'])
    .where('user_id', '=', userId)
    .where('points', 'is not', null)
    .orderBy('day')
    .execute();
}

/** Removes a person's tries, and with them their streaks. Returns the days on which they had begun to play. */
export async function forgetDaily(db: Db, userId: string): Promise<number[]> {
  const theirs = db.deleteFrom('daily_attempts').where('user_id', '=', userId);
  const rows = await theirs.returning(['day', 'version']).execute();
  return rows.filter(({ version }) => version > 0).map(({ day }) => day);
}
