import type { Db } from '../../platform/store/schema.ts';

/** A person or a server that the host has banned. Of a person who is forgotten, only the digest of their id is left. */
export interface BanRow {
  digest: string;
  user_id: string | null;
  server_id: string | null;
  name: string;
  banned_at: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    bans: BanRow;
  }
}

/** The latest first. */
export const allBans = (db: Db): Promise<BanRow[]> =>
  db.selectFrom('bans').selectAll().orderBy('banned_at', 'desc').orderBy('digest').execute();

export const findBan = (db: Db, digest: string): Promise<BanRow | undefined> =>
  db.selectFrom('bans').selectAll().where('digest', '=', digest).executeTakeFirst();

export const bannedPeople = (db: Db) =>
  db.selectFrom('bans').select('user_id').where('user_id', 'is not', null).$narrowType<{ user_id: string }>();

export const bannedServers = (db: Db) =>
  db
    .selectFrom('bans')
    .select('server_id')
    .where('server_id', 'is not', null)
    .$narrowType<{ server_id: string }>();

/** False if there is one already. */
export async function insertBan(db: Db, row: BanRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('bans')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export const takeBan = (db: Db, digest: string): Promise<BanRow | undefined> =>
  db.deleteFrom('bans').where('digest', '=', digest).returningAll().executeTakeFirst();

export async function forgetInBans(db: Db, userId: string): Promise<void> {
  await db.updateTable('bans').set({ user_id: null, name: '' }).where('user_id', '=', userId).execute();
}
