import type { Db, Tables } from '../schema.ts';

export const readUptimes = (db: Db) => db.selectFrom('uptime').selectAll().execute();

export const readHeartbeats = (db: Db) => db.selectFrom('uptime').select(['scope', 'alive_at']).execute();

export async function writeUptime(db: Db, row: Tables['uptime']): Promise<void> {
  await db
    .insertInto('uptime')
    .values(row)
    .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
    .execute();
}
