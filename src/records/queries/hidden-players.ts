import { bannedPeople } from '../../matches/queries/bans.ts';
import type { Db } from '../../platform/store/schema.ts';

export const hiddenOn = (db: Db, serverId: string) =>
  db.selectFrom('hidden_players').select('user_id').where('guild_id', '=', serverId);

/** The people whom a moderator took off this server's leaderboards. */
export async function hiddenPlayers(db: Db, serverId: string): Promise<string[]> {
  return (await hiddenOn(db, serverId).orderBy('user_id').execute()).map(({ user_id }) => user_id);
}

export async function areAllHidden(db: Db, serverId: string, userIds: readonly string[]): Promise<boolean> {
  if (userIds.length === 0) return false;
  return (await hiddenOn(db, serverId).where('user_id', 'in', userIds).execute()).length === userIds.length;
}

/** Those whom this server's leaderboards leave out: the hidden and the banned. */
export const unlistedOn = (db: Db, serverId: string) => hiddenOn(db, serverId).union(bannedPeople(db));

export async function areAllUnlisted(db: Db, serverId: string, userIds: readonly string[]): Promise<boolean> {
  if (userIds.length === 0) return false;
  const unlisted = hiddenOn(db, serverId)
    .where('user_id', 'in', userIds)
    .union(bannedPeople(db).where('user_id', 'in', userIds));
  return (await unlisted.execute()).length === userIds.length;
}

export async function writeHidden(db: Db, serverId: string, userId: string, hidden: boolean): Promise<void> {
  const row = { guild_id: serverId, user_id: userId };
  await db
    .deleteFrom('hidden_players')
    .where((where) => where.and(row))
    .execute();
  if (hidden) await db.insertInto('hidden_players').values(row).execute();
}
