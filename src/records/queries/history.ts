import type { Db } from '../../platform/store/schema.ts';

/** A person's votes in the runs of a server that are over. */
const pastVotes = (db: Db, serverId: string, userId: string) =>
  db
    .selectFrom('votes')
    // SQLite keeps the order of a cross join. It would otherwise read every match of the server.
    .crossJoin('match_order')
    .whereRef('match_order.match_id', '=', 'votes.match_id')
    .where('votes.user_id', '=', userId)
    .where('votes.ballots', '>', 0)
    .where('match_order.guild_id', '=', serverId);

export interface VoterTotals {
  readonly runs: number;
  readonly wins: number;
  readonly ballots: number;
}

export async function voterTotals(db: Db, serverId: string, userId: string): Promise<VoterTotals> {
  const { runs, wins, ballots } = await pastVotes(db, serverId, userId)
    .leftJoin('results', (join) =>
      join.onRef('results.match_id', '=', 'votes.match_id').on('results.winners', '!=', '[]'),
    )
    .select(({ fn }) => [
      fn.countAll().as('runs'),
      fn.count('results.match_id').as('wins'),
      fn.sum('votes.ballots').as('ballots'),
    ])
    .executeTakeFirstOrThrow();
  return { runs: Number(runs), wins: Number(wins), ballots: Number(ballots) };
}

/** The name under which a person voted in their latest past run. */
export async function voterName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  const latest = pastVotes(db, serverId, userId).select('votes.name').orderBy('serial', 'desc').limit(1);
  return (await latest.executeTakeFirst())?.name;
}

/** The past matches in which a person held a seat or voted, the latest first. */
export const matchesOfPlayer = (db: Db, serverId: string, userId: string, offset: number, limit: number) =>
  db
    .selectFrom('player_results')
    .select(['match_id', 'serial'])
    .where('guild_id', '=', serverId)
    .where('user_id', '=', userId)
    .unionAll(pastVotes(db, serverId, userId).select(['match_order.match_id', 'match_order.serial']))
    .orderBy('serial', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();

const orderedMatches = (db: Db) =>
  db
    .selectFrom('matches')
    .innerJoin('match_order', 'match_order.match_id', 'matches.id')
    .select(['match_id', 'serial']);

/** By number and not by time, since the clock may have been wrong. */
export const lastMatchIn = (db: Db, channelId: string) =>
  orderedMatches(db)
    .where('channel_id', '=', channelId)
    .orderBy('serial', 'desc')
    .limit(1)
    .executeTakeFirst();

export const pastMatchOn = (db: Db, serverId: string, matchId: string) =>
  orderedMatches(db).where('id', '=', matchId).where('matches.guild_id', '=', serverId).executeTakeFirst();
