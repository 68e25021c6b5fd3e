import type { Db } from '../../platform/store/schema.ts';
import type { RunMatch } from '../match.ts';
import { deleteVote } from '../queries/votes.ts';
import { recount } from './count-votes.ts';
import { withAuthors } from './proposals.ts';

/**
 * Takes a person out of an open run: their vote in the open ballot, their place among its voters, and their name and
 * text on any proposal. The proposal stays, since others may back it.
 */
export async function withdrawVoter(db: Db, match: RunMatch, userId: string): Promise<RunMatch> {
  const { id, run } = match;
  const vote = await deleteVote(db, id, userId);
  if (!vote?.ballots) return match;
  const unnamed = withAuthors({ ...match, run: { ...run, voters: run.voters - 1 } }, ({ author }) =>
    author?.userId === userId ? null : author,
  );
  return recount(db, unnamed);
}
