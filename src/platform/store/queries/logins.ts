import { sql } from 'kysely';
import type { Db } from '../schema.ts';

declare module '../schema.ts' {
  interface Tables {
    logins: { bucket: number; free_at: number };
  }
}

/** By the database's clock, since machines' clocks differ. Only PostgreSQL is ever shared between processes. */
const fromNow = (ms: number) =>
  sql<number>`cast(extract(epoch from clock_timestamp()) * 1000 as bigint) + ${sql.lit(ms)}`;

/** Takes the bucket for `ms`. False while another login holds it. */
export async function claimBucket(db: Db, bucket: number, ms: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('logins')
    .values({ bucket, free_at: fromNow(ms) })
    .onConflict((conflict) =>
      conflict
        .column('bucket')
        .doUpdateSet({ free_at: fromNow(ms) })
        .where('logins.free_at', '<=', fromNow(0)),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function holdBucket(db: Db, bucket: number, ms: number): Promise<void> {
  await db
    .updateTable('logins')
    .set({ free_at: fromNow(ms) })
    .where('bucket', '=', bucket)
    .execute();
}
