import type { Generated } from 'kysely';
import { type Db, SET_ASIDE } from '../../platform/store/schema.ts';

export interface CupRow {
  id: string;
  guild_id: string;
  open_channel_id: string | null;
  status: string;
  ended_at: number | null;
  state: string;
}

export interface CupEntrantRow {
  cup_id: string;
  user_id: string;
  name: string;
  /** From 1, in a finished cup, for those who played. */
  place: number | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** `display` is JSON: what Discord shows of the cup. */
    cups: CupRow & { display: Generated<string | null> };
    cup_entrants: CupEntrantRow;
  }
}

const cups = (db: Db) =>
  db.selectFrom('cups').select(['id', 'guild_id', 'open_channel_id', 'status', 'state']);

export type StoredCup = Omit<CupRow, 'ended_at'>;

export const findCup = (db: Db, id: string) => cups(db).where('id', '=', id).executeTakeFirst();

/** Reads a cup, and keeps other transactions from changing it until this one ends. */
export const lockCup = (db: Db, id: string) => cups(db).where('id', '=', id).forUpdate().executeTakeFirst();

export const openCupsOn = (db: Db, serverId: string) =>
  cups(db).where('guild_id', '=', serverId).where('ended_at', 'is', null).orderBy('id').execute();

export const allOpenCups = (db: Db) =>
  db.selectFrom('cups').select(['id', 'guild_id']).where('open_channel_id', 'is not', null).execute();

export const openCupIn = (db: Db, channelId: string) =>
  cups(db).where('open_channel_id', '=', channelId).executeTakeFirst();

export async function readCupDisplay(db: Db, id: string): Promise<string | undefined> {
  return (
    (await db.selectFrom('cups').select('display').where('id', '=', id).executeTakeFirst())?.display ??
    undefined
  );
}

export async function writeCupDisplay(db: Db, id: string, display: string): Promise<void> {
  await db.updateTable('cups').set({ display }).where('id', '=', id).execute();
}

/** False when the channel already has an open cup. */
export async function insertCup(db: Db, row: CupRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('cups')
    .values(row)
    .onConflict((conflict) => conflict.column('open_channel_id').doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function updateCup(db: Db, { id, guild_id: _, ...changes }: CupRow): Promise<void> {
  await db.updateTable('cups').set(changes).where('id', '=', id).execute();
}

/** Frees the channel of an open cup, and leaves its stored state as it is. Gives its entrants' ids. */
export async function setCupAside(db: Db, id: string, now: number): Promise<string[]> {
  await db
    .updateTable('cups')
    .set({ status: SET_ASIDE, open_channel_id: null, ended_at: now })
    .where('id', '=', id)
    .where('open_channel_id', 'is not', null)
    .execute();
  const entrants = await db.selectFrom('cup_entrants').select('user_id').where('cup_id', '=', id).execute();
  return entrants.map(({ user_id }) => user_id);
}

export async function writeCupState(db: Db, id: string, state: string): Promise<void> {
  await db.updateTable('cups').set({ state }).where('id', '=', id).execute();
}

export const takeEntrant = (db: Db, cup_id: string, user_id: string) =>
  db
    .deleteFrom('cup_entrants')
    .where((row) => row.and({ cup_id, user_id }))
    .returningAll()
    .executeTakeFirst();

export async function deleteEntrants(db: Db, cupId: string, userIds: readonly string[]): Promise<void> {
  if (userIds.length === 0) return;
  await db.deleteFrom('cup_entrants').where('cup_id', '=', cupId).where('user_id', 'in', userIds).execute();
}

export async function insertEntrants(db: Db, rows: readonly CupEntrantRow[]): Promise<void> {
  if (rows.length > 0) await db.insertInto('cup_entrants').values(rows).execute();
}

/** In order of id, so that two transactions that lock these cups cannot deadlock. */
export async function cupIdsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('cup_entrants')
    .select('cup_id')
    .where('user_id', '=', userId)
    .orderBy('cup_id')
    .execute();
  return rows.map(({ cup_id }) => cup_id);
}
