import type { Db } from '../../platform/store/schema.ts';
import { isOpen, type Match, type RunMatch } from '../match.ts';
import { markPlayed } from '../queries/proposals.ts';
import { voteForBackers } from '../queries/votes.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { recount } from './count-votes.ts';
import { timeToClose, waitForCompany } from './pace.ts';
import { proposalsOf } from './proposals.ts';
import { closeWithin } from './run.ts';

/**
 * Stores what a change of a run does to its proposals: the credit for one that was played to its end and, as a ballot
 * opens, the votes of those who back the others.
 */
export async function carryBackers(
  db: Db,
  before: Match,
  match: RunMatch,
  context: ChangeContext,
): Promise<RunMatch> {
  const { id, run, version, timer } = match;
  if (version !== before.version && run.played?.version === version)
    await markPlayed(db, id, run.played.number, run.played.backers);
  // Forget-me does not look for voters in the state of a past match, so that keeps none of their names or texts.
  if (!isOpen(match)) {
    const { proposals, playing, played, ...rest } = run;
    return { ...match, run: rest };
  }
  const isNewBallot = timer?.kind === 'vote' && run.tally.length === 0;
  if (!isNewBallot || proposalsOf(run).length === 0) return match;
  if (version === before.version && before.status === match.status) return match;

  const { ballot } = run;
  for (const { number, actions } of proposalsOf(run)) {
    const [action] = actions;
    if (action) await voteForBackers(db, id, number, { ballot, ply: match.game.plies, action });
  }
  const counted = waitForCompany(await recount(db, match));
  const wait = await timeToClose(db, counted, context);
  // Even a ballot that the backers decide is closed by the timer, so that the last action gets its picture.
  return wait === null ? counted : closeWithin(counted, Math.max(wait, context.computerDelayMs), context);
}
