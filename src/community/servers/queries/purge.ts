import type { Db } from '../../../platform/store/schema.ts';

const MATCHES_A_BATCH = 100;

/** Deletes a batch of a server's matches or, when none is left, the server itself. False once the server is gone. */
export async function deleteSomeOfServer(db: Db, id: string): Promise<boolean> {
  const batch = db.selectFrom('matches').select('id').where('guild_id', '=', id).limit(MATCHES_A_BATCH);
  const { numDeletedRows } = await db
    .deleteFrom('matches')
    .where('id', 'in', batch)
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0n) return true;
  await db.deleteFrom('guilds').where('id', '=', id).execute();
  return false;
}
