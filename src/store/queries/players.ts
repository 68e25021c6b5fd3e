import type { PlayerResultRow, PlayerRow, RecordTables } from '../record-tables.ts';
import type { Db } from '../schema.ts';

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

export const readName = (db: Db, serverId: string, userId: string) =>
  db
    .selectFrom('player_names')
    .select(['name', 'named_at'])
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();

/** Keeps the latest name, in whatever order names arrive. */
export async function noteName(db: Db, row: RecordTables['player_names']): Promise<void> {
  const { name, named_at } = row;
  const known = await readName(db, row.guild_id, row.user_id);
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

const latestResults = (db: Db, serverId: string, userId: string) =>
  db
    .selectFrom('player_results')
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .orderBy('serial', 'desc');

export const matchesOfPlayer = (db: Db, serverId: string, userId: string, offset: number, limit: number) =>
  latestResults(db, serverId, userId).select(['match_id', 'serial']).limit(limit).offset(offset).execute();

export const latestRatings = (db: Db, serverId: string, userId: string, limit: number) =>
  latestResults(db, serverId, userId)
    .select(['ended_at', 'rating', 'gain'])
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

export async function teamsOf(db: Db, serverId: string, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('team_members')
    .select('team')
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .execute();
  return rows.map(({ team }) => team);
}

/** The numbers stay under the alias, since a match that is still open will be rated against them. */
export async function anonymisePlayer(
  db: Db,
  serverId: string,
  userId: string,
  alias: string,
): Promise<void> {
  for (const table of ['players', 'player_results'] as const) {
    await db
      .updateTable(table)
      .set({ user_id: alias })
      .where('guild_id', '=', serverId)
      .where('user_id', '=', userId)
      .execute();
  }
  for (const table of ['player_names', 'daily_scores'] as const) {
    await db.deleteFrom(table).where('guild_id', '=', serverId).where('user_id', '=', userId).execute();
  }
}
