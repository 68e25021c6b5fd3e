import type { Db } from '../../platform/store/schema.ts';

export interface VoteRow {
  match_id: string;
  user_id: string;
  name: string;
  /** The last ballot at which the person was present. */
  ballot: number;
  /** Null when their tap came too late to count in the ballot before. */
  action: string | null;
  cast_order: number;
  ballots: number;
  /** The number of the proposal that they last backed, unless they have since voted for something else. */
  proposal: number | null;
  /** The number in the log of the action that they last voted on. Null for a vote from before that was stored. */
  ply: number | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    votes: VoteRow;
  }
}

const votesOf = (db: Db, matchId: string) => db.selectFrom('votes').where('match_id', '=', matchId);

export const findVotes = (db: Db, matchId: string, userIds: readonly string[]) =>
  votesOf(db, matchId).selectAll().where('user_id', 'in', userIds).execute();

export async function saveVotes(db: Db, rows: VoteRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('votes')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['match_id', 'user_id']).doUpdateSet(({ ref }) => ({
        name: ref('excluded.name'),
        ballot: ref('excluded.ballot'),
        action: ref('excluded.action'),
        cast_order: ref('excluded.cast_order'),
        ballots: ref('excluded.ballots'),
        proposal: ref('excluded.proposal'),
        ply: ref('excluded.ply'),
      })),
    )
    .execute();
}

/** The most votes first, and of tied actions the one with the oldest vote. */
export const tallyOf = (db: Db, matchId: string, ballot: number) =>
  votesOf(db, matchId)
    .select(['action', db.fn.countAll<number>().as('votes')])
    .where('ballot', '=', ballot)
    .where('action', 'is not', null)
    .$narrowType<{ action: string }>()
    .groupBy('action')
    .orderBy('votes', 'desc')
    .orderBy(db.fn.min('cast_order'))
    .execute();

export const countBackers = (db: Db, matchId: string, proposals: readonly number[]) =>
  votesOf(db, matchId)
    .select(['proposal', db.fn.countAll<number>().as('backers')])
    .where('proposal', 'in', proposals)
    .groupBy('proposal')
    .execute();

/** Casts the vote of all who back a proposal, in a ballot that has just opened. */
export async function voteForBackers(
  db: Db,
  matchId: string,
  proposal: number,
  vote: Pick<VoteRow, 'ballot' | 'ply' | 'action'>,
) {
  await db
    .updateTable('votes')
    .set((row) => ({ ...vote, ballots: row('ballots', '+', 1) }))
    .where((row) => row.and({ match_id: matchId, proposal }))
    .execute();
}

export async function countPresentSince(db: Db, matchId: string, ballot: number): Promise<number> {
  const { count } = await votesOf(db, matchId)
    .select(db.fn.countAll<number>().as('count'))
    .where('ballot', '>=', ballot)
    .executeTakeFirstOrThrow();
  return count;
}

export const topVoters = (db: Db, matchId: string, limit: number) =>
  votesOf(db, matchId)
    .select(['name', 'ballots'])
    .where('ballots', '>', 0)
    .orderBy('ballots', 'desc')
    .orderBy('cast_order')
    .limit(limit)
    .execute();

export const deleteVote = (db: Db, matchId: string, userId: string): Promise<VoteRow | undefined> =>
  db
    .deleteFrom('votes')
    .where('match_id', '=', matchId)
    .where('user_id', '=', userId)
    .returningAll()
    .executeTakeFirst();

export async function forgetVotes(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('votes').where('user_id', '=', userId).execute();
}
