import type { Db } from '../../../platform/store/schema.ts';

export async function insertMember(db: Db, serverId: string, userId: string): Promise<void> {
  await db
    .insertInto('ranked_members')
    .values({ guild_id: serverId, user_id: userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns the servers from which they had played. */
export async function deleteMember(db: Db, userId: string): Promise<string[]> {
  const theirs = db.deleteFrom('ranked_members').where('user_id', '=', userId);
  return (await theirs.returning('guild_id').execute()).map(({ guild_id }) => guild_id);
}

/** The name under which they last played, or undefined if they have not played from this server. */
export async function readMemberName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  const member = await db
    .selectFrom('ranked_members')
    .innerJoin('ranked_ratings', 'ranked_ratings.user_id', 'ranked_members.user_id')
    .select('name')
    .where('guild_id', '=', serverId)
    .where('ranked_members.user_id', '=', userId)
    .executeTakeFirst();
  return member?.name;
}
