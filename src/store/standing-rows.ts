import { sql } from 'kysely';
import type { StandingRow } from './record-tables.ts';
import type { Db } from './schema.ts';

/** One list of standings. Without a server, it is that of all servers that share theirs. */
export interface Ranking {
  readonly guildId: string | null;
  readonly board: string;
  readonly period: string;
  readonly firstDay: number;
}

export const readStandings = (db: Db, guildId: string, entrant: string, board: string) =>
  db
    .selectFrom('standings')
    .selectAll()
    .where('guild_id', '=', guildId)
    .where('entrant', '=', entrant)
    .where('board', '=', board)
    .execute();

export async function writeStandings(db: Db, rows: StandingRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('standings')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['guild_id', 'entrant', 'board', 'period']).doUpdateSet(({ ref }) => ({
        first_day: ref('excluded.first_day'),
        score: ref('excluded.score'),
        tally: ref('excluded.tally'),
        played_at: ref('excluded.played_at'),
      })),
    )
    .execute();
}

export async function renameEntrant(db: Db, guildId: string, from: string, to: string): Promise<void> {
  const all = db.updateTable('standings').set({ entrant: to });
  await all.where('guild_id', '=', guildId).where('entrant', '=', from).execute();
}

export async function deleteEntrant(db: Db, guildId: string, entrant: string): Promise<void> {
  await db.deleteFrom('standings').where('guild_id', '=', guildId).where('entrant', '=', entrant).execute();
}

const sharers = (db: Db) =>
  db
    .selectFrom('shared_guilds')
    .innerJoin('guilds', 'guilds.id', 'shared_guilds.guild_id')
    .select('guilds.id')
    .where('removed_at', 'is', null);

const onAnyServer = (db: Db, { board, period, firstDay }: Ranking) =>
  db
    .selectFrom('standings')
    .where('board', '=', board)
    .where('period', '=', period)
    .where('first_day', '=', firstDay);

function within(db: Db, ranking: Ranking) {
  const all = onAnyServer(db, ranking);
  const { guildId } = ranking;
  return guildId === null ? all.where('guild_id', 'in', sharers(db)) : all.where('guild_id', '=', guildId);
}

/** How many standings there are, or how many have a score above `above`. */
export async function countStandings(
  db: Db,
  ranking: Ranking,
  { above }: { above?: number } = {},
): Promise<number> {
  let query = within(db, ranking).select(db.fn.countAll().as('count'));
  if (above !== undefined) query = query.where('score', '>', above);
  return Number((await query.executeTakeFirstOrThrow()).count);
}

/** Rows from the top, or with `asc` from the bottom. Of two that are level, the earlier stands higher. */
export function pageOfStandings(
  db: Db,
  ranking: Ranking,
  { scores, offset, limit }: { scores: 'desc' | 'asc'; offset: number; limit: number },
): Promise<StandingRow[]> {
  const ties = scores === 'desc' ? 'asc' : 'desc';
  // "is true" keeps the planner on the index that is already in order, where it would sort server by server.
  const query =
    ranking.guildId === null
      ? onAnyServer(db, ranking).where(sql<boolean>`(guild_id in ${sharers(db)}) is true`)
      : within(db, ranking);
  return query
    .selectAll()
    .orderBy('score', scores)
    .orderBy('played_at', ties)
    .orderBy('guild_id', ties)
    .orderBy('entrant', ties)
    .limit(limit)
    .offset(offset)
    .execute();
}

/** The standings of a person on one server: their own, or those of their teams. */
export function standingsOfPerson(
  db: Db,
  ranking: Ranking,
  guildId: string,
  userId: string,
  inTeams: boolean,
) {
  const { board, period, firstDay } = ranking;
  const teams = db
    .selectFrom('team_members')
    .select('team')
    .where('team_members.guild_id', '=', guildId)
    .where('user_id', '=', userId);
  return (
    db
      .selectFrom('standings')
      .selectAll()
      .where('guild_id', '=', guildId)
      .where((row) => (inTeams ? row('entrant', 'in', teams) : row('entrant', '=', userId)))
      .where('board', '=', board)
      .where('period', '=', period)
      // As a sum it cannot draw the planner to a ranking's index, which would be read from end to end.
      .where(sql`first_day + 0`, '=', firstDay)
      .execute()
  );
}

export async function isSharing(db: Db, guildId: string): Promise<boolean> {
  return (await sharers(db).where('guilds.id', '=', guildId).executeTakeFirst()) !== undefined;
}
