import type { Db } from '../schema.ts';

export interface SetTables {
  /** `current` and `previous` are JSON: the set as it is, and as it was before its last change. */
  server_sets: { guild_id: string; id: string; current: string; previous: string | null; version: number };
  /** Pasted texts that were refused, kept so that they can be corrected. `number` orders a server's drafts. */
  set_drafts: { guild_id: string; id: string; number: number; state: string };
}

export const setsOn = (db: Db, serverId: string) =>
  db.selectFrom('server_sets').selectAll().where('guild_id', '=', serverId).execute();

export async function writeSet(db: Db, row: SetTables['server_sets']): Promise<void> {
  await db
    .insertInto('server_sets')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'id']).doUpdateSet(row))
    .execute();
}

export async function deleteFrom(
  db: Db,
  table: keyof SetTables,
  serverId: string,
  id: string,
): Promise<void> {
  await db.deleteFrom(table).where('guild_id', '=', serverId).where('id', '=', id).execute();
}

/** Keeps only the server's latest `kept` drafts. */
export async function insertDraft(db: Db, serverId: string, id: string, state: string, kept: number) {
  const { last } = await db
    .selectFrom('set_drafts')
    .select(db.fn.max<number | null>('number').as('last'))
    .where('guild_id', '=', serverId)
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  await db.insertInto('set_drafts').values({ guild_id: serverId, id, number, state }).execute();
  await db
    .deleteFrom('set_drafts')
    .where('guild_id', '=', serverId)
    .where('number', '<=', number - kept)
    .execute();
}

export async function readDraft(db: Db, serverId: string, id: string): Promise<string | undefined> {
  const query = db
    .selectFrom('set_drafts')
    .select('state')
    .where('guild_id', '=', serverId)
    .where('id', '=', id);
  return (await query.executeTakeFirst())?.state;
}
