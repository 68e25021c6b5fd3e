import { digestOf } from '../../platform/digest.ts';
import type { Db } from '../../platform/store/schema.ts';
import { findBan } from './bans.ts';

/** Somebody whom a moderator has barred from a server's games. Once they are forgotten, only the digest is left. */
export interface BarRow {
  guild_id: string;
  digest: string;
  user_id: string | null;
  name: string;
  barred_at: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    bars: BarRow;
  }
}

const barsOf = (db: Db, serverId: string) =>
  db.selectFrom('bars').selectAll().where('guild_id', '=', serverId);

/** The latest first. */
export const barsOn = (db: Db, serverId: string): Promise<BarRow[]> =>
  barsOf(db, serverId).orderBy('barred_at', 'desc').orderBy('digest').execute();

export const findBar = (db: Db, serverId: string, digest: string): Promise<BarRow | undefined> =>
  barsOf(db, serverId).where('digest', '=', digest).executeTakeFirst();

/** By its moderators, or by the host's ban. */
export async function isBarredOn(db: Db, serverId: string, userId: string): Promise<boolean> {
  const digest = digestOf(userId);
  return ((await findBar(db, serverId, digest)) ?? (await findBan(db, digest))) !== undefined;
}

export async function insertBar(db: Db, row: BarRow): Promise<void> {
  await db.insertInto('bars').values(row).execute();
}

export const takeBar = (db: Db, guild_id: string, digest: string): Promise<BarRow | undefined> =>
  db
    .deleteFrom('bars')
    .where((row) => row.and({ guild_id, digest }))
    .returningAll()
    .executeTakeFirst();

export async function forgetInBars(db: Db, userId: string): Promise<void> {
  await db.updateTable('bars').set({ user_id: null, name: '' }).where('user_id', '=', userId).execute();
}
