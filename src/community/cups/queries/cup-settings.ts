import type { Db } from '../../../platform/store/schema.ts';

export interface RoleHolderRow {
  guild_id: string;
  role_id: string;
  user_id: string;
}

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    /** `state` is JSON. */
    weekly_cups: { guild_id: string; state: string };
    role_holders: RoleHolderRow;
  }
}

const weeklyCup = (db: Db, serverId: string) =>
  db.selectFrom('weekly_cups').select('state').where('guild_id', '=', serverId);

export const readWeeklyCup = (db: Db, serverId: string) => weeklyCup(db, serverId).executeTakeFirst();

export const lockWeeklyCup = (db: Db, serverId: string) =>
  weeklyCup(db, serverId).forUpdate().executeTakeFirst();

export async function writeWeeklyCup(db: Db, serverId: string, state: string): Promise<void> {
  await db
    .insertInto('weekly_cups')
    .values({ guild_id: serverId, state })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ state }))
    .execute();
}

export async function deleteWeeklyCup(db: Db, serverId: string): Promise<void> {
  await db.deleteFrom('weekly_cups').where('guild_id', '=', serverId).execute();
}

/** Deletes the rows of a server or of a user, and returns them. */
export const takeRoleHolders = (db: Db, column: 'guild_id' | 'user_id', id: string) =>
  db.deleteFrom('role_holders').where(column, '=', id).returningAll().execute();

export async function insertRoleHolder(db: Db, row: RoleHolderRow): Promise<void> {
  await db
    .insertInto('role_holders')
    .values(row)
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
    .execute();
}
