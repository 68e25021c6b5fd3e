import type { Db } from '../../platform/store/schema.ts';
import type { DailyScoreRow } from './tables.ts';

/** Gives a match the next place in its server's order, which is the order of any rebuild. */
export async function appendToOrder(db: Db, serverId: string, matchId: string): Promise<number> {
  const { last_serial: serial } = await db
    .updateTable('guilds')
    .set((row) => ({ last_serial: row('last_serial', '+', 1) }))
    .where('id', '=', serverId)
    .returning('last_serial')
    .executeTakeFirstOrThrow();
  await db.insertInto('match_order').values({ match_id: matchId, guild_id: serverId, serial }).execute();
  return serial;
}

const orderOf = (db: Db, serverId: string) =>
  db.selectFrom('match_order').select(['match_id', 'serial']).where('guild_id', '=', serverId);

export const matchesAfter = (db: Db, serverId: string, serial: number, limit: number) =>
  orderOf(db, serverId).where('serial', '>', serial).orderBy('serial').limit(limit).execute();

export const matchesDownFrom = (db: Db, serverId: string, serial: number, limit: number) =>
  orderOf(db, serverId).where('serial', '<=', serial).orderBy('serial', 'desc').limit(limit).execute();

export async function lastSerial(db: Db, serverId: string): Promise<number> {
  const row = await db
    .selectFrom('guilds')
    .select('last_serial')
    .where('id', '=', serverId)
    .executeTakeFirst();
  return row?.last_serial ?? 0;
}

/** The servers whose records a migration has left out of date. */
export const serversToRebuild = (db: Db) =>
  db.selectFrom('guilds').select('id').where('needs_rebuild', '=', 1).execute();

/** False if the server was not marked, as when another process has just rebuilt its records. */
export async function takeRebuildMark(db: Db, serverId: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('guilds')
    .set({ needs_rebuild: 0 })
    .where('id', '=', serverId)
    .where('needs_rebuild', '=', 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** False if the person already has a score for that day. */
export async function insertDailyScore(db: Db, row: DailyScoreRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('daily_scores')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export function dailyScoresAfter(db: Db, serverId: string, last: DailyScoreRow | undefined, limit: number) {
  return db
    .selectFrom('daily_scores')
    .selectAll()
    .where('guild_id', '=', serverId)
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('user_id', 'day'), '>', tuple(last?.user_id ?? '', last?.day ?? 0)),
    )
    .orderBy('user_id')
    .orderBy('day')
    .limit(limit)
    .execute();
}

/** With a name, the server is on the all-servers leaderboards under it. */
export async function writeSharing(db: Db, serverId: string, name: string | null): Promise<void> {
  await db.deleteFrom('shared_guilds').where('guild_id', '=', serverId).execute();
  if (name !== null) await db.insertInto('shared_guilds').values({ guild_id: serverId, name }).execute();
}

export async function readSharedName(db: Db, serverId: string): Promise<string | null> {
  const shared = db.selectFrom('shared_guilds').select('name').where('guild_id', '=', serverId);
  return (await shared.executeTakeFirst())?.name ?? null;
}

const DERIVED = [
  'players',
  'sprint_ratings',
  'player_results',
  'standings',
  'score_counts',
  'team_members',
] as const;

/** Deletes everything that a rebuild recalculates. */
export async function clearRecords(db: Db, serverId: string): Promise<void> {
  for (const table of DERIVED) {
    await db.deleteFrom(table).where('guild_id', '=', serverId).execute();
  }
  await db
    .deleteFrom('player_names')
    .where('guild_id', '=', serverId)
    .where('seen_name', 'is', null)
    .execute();
}

const KEYS_A_BATCH = 100;
const PURGED_BY = [
  ['standings', 'entrant'],
  ['daily_scores', 'user_id'],
  ['team_members', 'user_id'],
  ['players', 'user_id'],
  ['sprint_ratings', 'user_id'],
  ['player_names', 'user_id'],
] as const;

/** Deletes a batch of the records that deleting the server's row would otherwise remove in one long statement. False when none is left. */
export async function deleteSomeRecords(db: Db, serverId: string): Promise<boolean> {
  for (const [table, key] of PURGED_BY) {
    const batch = db.selectFrom(table).select(key).where('guild_id', '=', serverId).limit(KEYS_A_BATCH);
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('guild_id', '=', serverId)
      .where(key, 'in', batch)
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0n) return true;
  }
  return false;
}
