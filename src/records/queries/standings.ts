import { sql } from 'kysely';
import { bannedServers } from '../../matches/queries/bans.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { StandingRow } from './tables.ts';

/** One list of standings. Without a server, it is that of all servers that share theirs. */
export interface Ranking {
  readonly serverId: string | null;
  readonly leaderboard: string;
  readonly period: string;
  readonly firstDay: number;
}

const standingsOf = (db: Db, serverId: string, entrant: string) =>
  db.selectFrom('standings').selectAll().where('guild_id', '=', serverId).where('entrant', '=', entrant);

export const standingsOfEntrant = (db: Db, serverId: string, entrant: string) =>
  standingsOf(db, serverId, entrant).execute();

export const readStandings = (db: Db, serverId: string, entrant: string, leaderboard: string) =>
  standingsOf(db, serverId, entrant).where('board', '=', leaderboard).execute();

async function changeCount(db: Db, { guild_id, board, period, first_day, score }: StandingRow, by: 1 | -1) {
  const key = { guild_id, board, period, first_day, score };
  const { entrants } = await db
    .insertInto('score_counts')
    .values({ ...key, entrants: by })
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'board', 'period', 'first_day', 'score'])
        .doUpdateSet((row) => ({ entrants: row('score_counts.entrants', '+', by) })),
    )
    .returning('entrants')
    .executeTakeFirstOrThrow();
  if (entrants === 0)
    await db
      .deleteFrom('score_counts')
      .where((row) => row.and(key))
      .execute();
}

/** `replaced` is the entrant's stored row for the same leaderboard, period and first day, if there is one. */
export async function writeStanding(
  db: Db,
  row: StandingRow,
  replaced: StandingRow | undefined,
): Promise<void> {
  if (replaced?.score !== row.score) {
    if (replaced) await changeCount(db, replaced, -1);
    await changeCount(db, row, 1);
  }
  await db
    .insertInto('standings')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['guild_id', 'entrant', 'board', 'period', 'first_day']).doUpdateSet(({ ref }) => ({
        score: ref('excluded.score'),
        tally: ref('excluded.tally'),
        played_at: ref('excluded.played_at'),
      })),
    )
    .execute();
}

export async function deleteStanding(db: Db, row: StandingRow): Promise<void> {
  const { guild_id, entrant, board, period, first_day } = row;
  await db
    .deleteFrom('standings')
    .where((where) => where.and({ guild_id, entrant, board, period, first_day }))
    .execute();
  await changeCount(db, row, -1);
}

export async function renameEntrant(db: Db, serverId: string, from: string, to: string): Promise<void> {
  const all = db.updateTable('standings').set({ entrant: to });
  await all.where('guild_id', '=', serverId).where('entrant', '=', from).execute();
}

export async function deleteEntrant(db: Db, serverId: string, entrant: string): Promise<void> {
  const theirs = db.deleteFrom('standings').where('guild_id', '=', serverId).where('entrant', '=', entrant);
  for (const row of await theirs.returningAll().execute()) await changeCount(db, row, -1);
}

const sharingServers = (db: Db) =>
  db
    .selectFrom('shared_guilds')
    .innerJoin('guilds', 'guilds.id', 'shared_guilds.guild_id')
    .select('guilds.id')
    .where('removed_at', 'is', null)
    .where('guilds.id', 'not in', bannedServers(db));

// Without "is true" the planner reads each server and sorts, instead of using the index that is already in order.
const isShared = (db: Db) => sql<boolean>`(guild_id in ${sharingServers(db)}) is true`;

export interface ScoreCount {
  readonly score: number;
  readonly entrants: number;
}

/** The counts, less one entrant for each of these scores. */
export function withoutScores(counts: readonly ScoreCount[], scores: readonly number[]): ScoreCount[] {
  const fewer = new Map<number, number>();
  for (const score of scores) fewer.set(score, (fewer.get(score) ?? 0) + 1);
  return counts
    .map(({ score, entrants }) => ({ score, entrants: entrants - (fewer.get(score) ?? 0) }))
    .filter(({ entrants }) => entrants > 0);
}

/** How many entrants have each score, the highest first. */
export async function countScores(
  db: Db,
  { serverId, leaderboard: board, period, firstDay }: Ranking,
): Promise<ScoreCount[]> {
  const rows = await db
    .selectFrom('score_counts')
    .select(['score', db.fn.sum('entrants').as('entrants')])
    .where('guild_id', 'in', serverId === null ? sharingServers(db) : [serverId])
    .where((row) => row.and({ board, period, first_day: firstDay }))
    .groupBy('score')
    .orderBy('score', 'desc')
    .execute();
  return rows.map(({ score, entrants }) => ({ score, entrants: Number(entrants) }));
}

/** How many entrants each of these leaderboards has. Empty ones are left out. */
export async function countEntrants(
  db: Db,
  { serverId, period, firstDay }: Ranking,
  leaderboards: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('score_counts')
    .select(['board', db.fn.sum('entrants').as('entrants')])
    .where('guild_id', 'in', serverId === null ? sharingServers(db) : [serverId])
    .where('board', 'in', leaderboards)
    .where((row) => row.and({ period, first_day: firstDay }))
    .groupBy('board')
    .execute();
  return new Map(rows.map(({ board, entrants }) => [board, Number(entrants)]));
}

/** Rows from a score downward, or with `asc` upward. Of two equal scores, the earlier ranks higher. */
export function pageOfStandings(
  db: Db,
  { serverId, leaderboard: board, period, firstDay }: Ranking,
  { from, scores, offset, limit }: { from: number; scores: 'desc' | 'asc'; offset: number; limit: number },
): Promise<StandingRow[]> {
  const ties = scores === 'desc' ? 'asc' : 'desc';
  return db
    .selectFrom('standings')
    .selectAll()
    .where((row) => (serverId === null ? isShared(db) : row('guild_id', '=', serverId)))
    .where((row) => row.and({ board, period, first_day: firstDay }))
    .where('score', scores === 'desc' ? '<=' : '>=', from)
    .orderBy('score', scores)
    .orderBy('played_at', ties)
    .orderBy('guild_id', ties)
    .orderBy('entrant', ties)
    .limit(limit)
    .offset(offset)
    .execute();
}

/** The first day of the nearest other period in which a server that shares has a standing. */
export async function nearestSharedPeriod(
  db: Db,
  { leaderboard: board, period, firstDay }: Ranking,
  side: 'earlier' | 'later',
): Promise<number | undefined> {
  const nearest = await db
    .selectFrom('standings')
    .select('first_day')
    .where(isShared(db))
    .where((row) => row.and({ board, period }))
    .where('first_day', side === 'earlier' ? '<' : '>', firstDay)
    .orderBy('first_day', side === 'earlier' ? 'desc' : 'asc')
    .limit(1)
    .executeTakeFirst();
  return nearest?.first_day;
}

/** The standings of a person on one server: their own, or those of their teams. */
export function standingsOfPerson(
  db: Db,
  ranking: Ranking,
  serverId: string,
  userId: string,
  inTeams: boolean,
) {
  const { leaderboard: board, period, firstDay } = ranking;
  const teams = db
    .selectFrom('team_members')
    .select('team')
    .where('team_members.guild_id', '=', serverId)
    .where('user_id', '=', userId);
  return (
    db
      .selectFrom('standings')
      .selectAll()
      .where('guild_id', '=', serverId)
      .where((row) => (inTeams ? row('entrant', 'in', teams) : row('entrant', '=', userId)))
      .where('board', '=', board)
      .where('period', '=', period)
      // Adding 0 keeps the planner from choosing a ranking's index, which it would have to read in full.
      .where(sql`first_day + 0`, '=', firstDay)
      .execute()
  );
}

export async function isSharing(db: Db, serverId: string): Promise<boolean> {
  return (await sharingServers(db).where('guilds.id', '=', serverId).executeTakeFirst()) !== undefined;
}
