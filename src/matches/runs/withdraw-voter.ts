import type { Db } from '../../platform/store/schema.ts';
import type { RunMatch } from '../match.ts';
import { deleteVote, tallyOf } from '../queries/votes.ts';

/** Takes a person out of an open run: their vote in the open ballot, and their place among its voters. */
export async function withdrawVoter(db: Db, match: RunMatch, userId: string): Promise<RunMatch> {
  const { id, run } = match;
  const vote = await deleteVote(db, id, userId);
  if (!vote?.ballots) return match;
  return { ...match, run: { ...run, voters: run.voters - 1, tally: await tallyOf(db, id, run.ballot) } };
}
