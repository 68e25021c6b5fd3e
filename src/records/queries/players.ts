import type { Db } from '../../platform/store/schema.ts';
import type { NameRow, PlayerResultRow, PlayerRow, RatingRow } from './tables.ts';

export const readPlayer = (db: Db, serverId: string, userId: string): Promise<PlayerRow | undefined> =>
  db
    .selectFrom('players')
    .selectAll()
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();

export async function writePlayer(db: Db, row: PlayerRow): Promise<void> {
  const { guild_id: _guild, user_id: _user, ...numbers } = row;
  await db
    .insertInto('players')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'user_id']).doUpdateSet(numbers))
    .execute();
}

export const readSprintRating = (db: Db, serverId: string, userId: string): Promise<RatingRow | undefined> =>
  db
    .selectFrom('sprint_ratings')
    .selectAll()
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();

export async function writeSprintRating(db: Db, row: RatingRow): Promise<void> {
  const { guild_id: _guild, user_id: _user, ...numbers } = row;
  await db
    .insertInto('sprint_ratings')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'user_id']).doUpdateSet(numbers))
    .execute();
}

const nameRow = (db: Db, serverId: string, userId: string) =>
  db
    .selectFrom('player_names')
    .select(['name', 'named_at', 'seen_name'])
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();

/** Undefined for somebody who has no records on this server. */
export async function readName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  const row = await nameRow(db, serverId, userId);
  return row && (row.seen_name ?? row.name);
}

export async function hasOtherSeenName(db: Db, serverId: string, userId: string, name: string) {
  const row = await nameRow(db, serverId, userId);
  return row !== undefined && row.seen_name !== name;
}

/** Never adds a row, so it cannot bring back somebody who was forgotten. */
export async function writeSeenName(db: Db, serverId: string, userId: string, name: string): Promise<void> {
  const names = db.updateTable('player_names').set({ seen_name: name });
  await names.where('guild_id', '=', serverId).where('user_id', '=', userId).execute();
}

/** Keeps the name of the latest result, in whatever order results arrive. */
export async function noteResultName(db: Db, row: NameRow): Promise<void> {
  const { name, named_at } = row;
  const known = await nameRow(db, row.guild_id, row.user_id);
  if (known && (known.named_at === named_at ? known.name >= name : known.named_at > named_at)) return;
  await db
    .insertInto('player_names')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'user_id']).doUpdateSet({ name, named_at }))
    .execute();
}

/** The servers on which this person has records. */
export async function serversOfPlayer(db: Db, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('player_names').select('guild_id').where('user_id', '=', userId).execute();
  return rows.map(({ guild_id }) => guild_id);
}

export async function insertPlayerResult(db: Db, row: PlayerResultRow): Promise<void> {
  await db.insertInto('player_results').values(row).execute();
}

export const resultsOfMatch = (db: Db, matchId: string) =>
  db.selectFrom('player_results').selectAll().where('match_id', '=', matchId).execute();

export const latestRatings = (db: Db, serverId: string, userId: string, format: string, limit: number) =>
  db
    .selectFrom('player_results')
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .orderBy('serial', 'desc')
    .select(['serial', 'ended_at', 'rating', 'gain'])
    .where('format', '=', format)
    .where('rating', 'is not', null)
    .$narrowType<{ rating: number }>()
    .limit(limit)
    .execute();

export async function insertTeam(db: Db, serverId: string, team: string, userIds: readonly string[]) {
  await db
    .insertInto('team_members')
    .values(userIds.map((user_id) => ({ guild_id: serverId, user_id, team })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteTeam(db: Db, serverId: string, team: string, userIds: readonly string[]) {
  await db
    .deleteFrom('team_members')
    .where('guild_id', '=', serverId)
    .where('user_id', 'in', userIds)
    .where('team', '=', team)
    .execute();
}

export async function teamsOf(db: Db, serverId: string, userId: string, limit?: number): Promise<string[]> {
  const teams = db
    .selectFrom('team_members')
    .select('team')
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId);
  return (await (limit ? teams.limit(limit) : teams).execute()).map(({ team }) => team);
}

/** The numbers stay under the alias, since a match that is still open will be rated against them. */
export async function anonymisePlayer(
  db: Db,
  serverId: string,
  userId: string,
  alias: string,
): Promise<void> {
  for (const table of ['players', 'sprint_ratings'] as const) {
    const numbers = db.updateTable(table).set({ user_id: alias });
    await numbers.where('guild_id', '=', serverId).where('user_id', '=', userId).execute();
  }
  for (const table of ['player_names', 'daily_scores'] as const) {
    await db.deleteFrom(table).where('guild_id', '=', serverId).where('user_id', '=', userId).execute();
  }
}
