import type { Db } from '../../platform/store/schema.ts';

/** What outlasts a proposal. Its line and text are kept in the match, and only while it is open. */
interface ProposalRow {
  match_id: string;
  number: number;
  user_id: string;
  /** The round in which it was posted. */
  round: number;
  first_ply: number;
  /** How many actions it had. */
  moves: number;
  /** How many backers it had when its last action was played. Null if it never was. */
  played_with: number | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    proposals: ProposalRow;
  }
}

export async function insertProposal(db: Db, row: ProposalRow): Promise<void> {
  await db.insertInto('proposals').values(row).execute();
}

export async function countPostedIn(db: Db, matchId: string, userId: string, round: number): Promise<number> {
  const { count } = await db
    .selectFrom('proposals')
    .select(db.fn.countAll<number>().as('count'))
    .where((row) => row.and({ match_id: matchId, user_id: userId, round }))
    .executeTakeFirstOrThrow();
  return count;
}

export async function markPlayed(db: Db, matchId: string, number: number, backers: number): Promise<void> {
  await db
    .updateTable('proposals')
    .set({ played_with: backers })
    .where((row) => row.and({ match_id: matchId, number }))
    .execute();
}

export async function forgetProposals(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('proposals').where('user_id', '=', userId).execute();
}
