import type { Db, Tables } from '../../../platform/store/schema.ts';

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    /** `current` and `previous` are JSON: the set as it is, and as it was before its last change. */
    server_sets: { guild_id: string; id: string; current: string; previous: string | null; version: number };
  }
}

export const setsOn = (db: Db, serverId: string) =>
  db.selectFrom('server_sets').selectAll().where('guild_id', '=', serverId).execute();

export async function writeSet(db: Db, row: Tables['server_sets']): Promise<void> {
  await db
    .insertInto('server_sets')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'id']).doUpdateSet(row))
    .execute();
}

export async function deleteSet(db: Db, serverId: string, id: string): Promise<void> {
  await db.deleteFrom('server_sets').where('guild_id', '=', serverId).where('id', '=', id).execute();
}
