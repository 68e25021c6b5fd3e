import type { Db, Tables } from '../schema.ts';
import { anonymisedText } from '../stored-json.ts';
import { deleteSetAsideJobsOf } from './jobs.ts';

declare module '../schema.ts' {
  interface Tables {
    /** All damage that the bot has met. `checksum` is of the copy, so that new damage to the same row is kept too. */
    set_aside: {
      kind: string;
      id: string;
      checksum: number;
      guild_id: string | null;
      found_at: number;
      copy: string | null;
    };
    /** Who is yet to be told. `reader_id` is a user's id or, for any of a server's managers, the server's. */
    set_aside_notices: { reader_id: string; kind: string; guild_id: string | null };
  }
}

/** False if this damage is known already. */
export async function insertSetAside(db: Db, row: Tables['set_aside']): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('set_aside')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function countCopies(db: Db): Promise<number> {
  const query = db.selectFrom('set_aside').select(db.fn.count<number>('copy').as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

export async function insertNotices(db: Db, rows: Tables['set_aside_notices'][]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('set_aside_notices')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const allNotices = (db: Db) =>
  db.selectFrom('set_aside_notices').select(['reader_id', 'kind']).orderBy('kind').execute();

/** False if somebody else has taken it. */
export async function takeNotice(db: Db, reader_id: string, kind: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('set_aside_notices')
    .where((row) => row.and({ reader_id, kind }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export async function forgetInSetAside(db: Db, userId: string, alias: string): Promise<void> {
  await db.deleteFrom('set_aside_notices').where('reader_id', '=', userId).execute();
  await deleteSetAsideJobsOf(db, userId);
  const rows = await db
    .selectFrom('set_aside')
    .selectAll()
    .where((where) => where('id', 'like', `%${userId}%`).or('copy', 'like', `%${userId}%`))
    .execute();
  for (const { kind, id, checksum, copy } of rows) {
    await db
      .updateTable('set_aside')
      .set({ id: id.replaceAll(userId, alias), copy: copy && anonymisedText(copy, userId, alias) })
      .where((row) => row.and({ kind, id, checksum }))
      .execute();
  }
}
