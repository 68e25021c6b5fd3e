import type { Db, Tables } from './schema.ts';

export const readUptime = (db: Db, scope: string) =>
  db.selectFrom('uptime').selectAll().where('scope', '=', scope).executeTakeFirst();

export async function writeUptime(db: Db, row: Tables['uptime']): Promise<void> {
  await db
    .insertInto('uptime')
    .values(row)
    .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
    .execute();
}
