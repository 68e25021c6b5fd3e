import { z } from 'zod';
import type { Decision, Matches } from '../matches/matches.ts';
import { leave } from '../matches/play/presence.ts';
import { forgetInBoards } from '../matches/queries/boards.ts';
import { forgetInvitations } from '../matches/queries/invitations.ts';
import { deletePerson } from '../matches/queries/people.ts';
import { forgetProposals } from '../matches/queries/proposals.ts';
import { forgetVotes } from '../matches/queries/votes.ts';
import { withdrawVoter } from '../matches/runs/withdraw-voter.ts';
import type { JobType } from '../platform/jobs/job.ts';
import type { Db } from '../platform/store/schema.ts';
import { anonymiseRecords, anonymiseSomeTeams } from '../records/anonymise.ts';
import { anonymised, anonymiseSomeMatches, anonymiseStoredMatch } from '../records/anonymise-match.ts';
import { deleteAchievements } from '../records/queries/achievements.ts';
import {
  anonymiseMatchRows,
  openMatchesOf,
  queueMatchesOf,
  serversWithTeamsOf,
  userQueuedAs,
} from '../records/queries/forgetting.ts';

const forgottenSchema = z.object({ userId: z.string(), serverIds: z.array(z.string()) });

/** A user who is being forgotten, and the servers on which they had records. */
export type Forgotten = z.infer<typeof forgottenSchema>;

/** Runs `forgetSome` until nothing is left. Its subject is the alias. Its data is null once it was found damaged. */
export const FORGET_USER: JobType<Forgotten | null> = {
  name: 'forget-user',
  parseData: (json) => forgottenSchema.parse(json),
  firstData: null,
};

/** Works out that data again from the matches that are left, which come last. Null if there are none. */
export async function forgottenAs(db: Db, alias: string): Promise<Forgotten | null> {
  const userId = await userQueuedAs(db, alias);
  return userId === undefined ? null : { userId, serverIds: await serversWithTeamsOf(db, userId) };
}

/**
 * Takes a user out of their open matches and off the leaderboards, and lists their past matches for `forgetSome`.
 * The alias takes their place, so that the other players' matches stay complete.
 */
export async function beginForgetting(
  db: Db,
  matches: Pick<Matches, 'changeIn'>,
  userId: string,
  alias: string,
): Promise<Forgotten> {
  const open = await openMatchesOf(db, userId);
  // Sorted, so that two transactions that lock these matches cannot deadlock.
  const openIds = open.map(({ id }) => id).sort();
  async function change(id: string, decide: Decision): Promise<void> {
    const { refusal } = await matches.changeIn(db, id, null, decide);
    if (refusal === 'damaged-match') await anonymiseStoredMatch(db, id, userId, alias);
  }

  for (const id of openIds) {
    await change(id, (match, context) =>
      match.kind === 'run' ? withdrawVoter(db, match, userId) : leave(match, userId, context),
    );
  }
  // Leaving can end a match and add to the records, so they come second. The matches must still name the user.
  const serverIds = await anonymiseRecords(db, userId, alias);
  for (const id of openIds) {
    await change(id, (match) => anonymised(match, userId, alias));
    await anonymiseMatchRows(db, id, userId, alias);
  }

  await queueMatchesOf(db, userId, alias);
  await forgetInBoards(db, userId);
  await forgetVotes(db, userId);
  await forgetProposals(db, userId);
  await forgetInvitations(db, userId);
  await deleteAchievements(db, 'user_id', userId);
  await deletePerson(db, userId);
  return { userId, serverIds };
}

/** One short step through a user's teams and then their past matches. False when nothing is left. */
export async function forgetSome(db: Db, { userId, serverIds }: Forgotten, alias: string): Promise<boolean> {
  return (await anonymiseSomeTeams(db, serverIds, userId, alias)) || anonymiseSomeMatches(db, userId);
}
