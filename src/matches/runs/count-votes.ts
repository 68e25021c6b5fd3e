import { SECOND } from '../../clock.ts';
import { type Action, makeAction } from '../../engine/action.ts';
import { legalActions } from '../../engine/turn.ts';
import { countPresentSince, findVotes, saveVotes, tallyOf, type VoteRow } from '../../store/queries/votes.ts';
import type { Db } from '../../store/schema.ts';
import type { Match, RunMatch, User } from '../match.ts';

import type { Refusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { closeBallot, closeWithin, isAsleep, isGathering, wake } from './run.ts';

export interface Vote {
  readonly voter: User;
  readonly version: number;
  readonly action: Action;
}

/** `joined` is a person's first vote in the run, `counted` their first in this ballot. */
export type VoteOutcome = 'joined' | 'counted' | 'changed' | 'too-late' | 'illegal';

export const isAccepted = (outcome: string | undefined): outcome is 'joined' | 'counted' | 'changed' =>
  outcome === 'joined' || outcome === 'counted' || outcome === 'changed';

/** Recent voters are those who tapped in the open ballot or in this many before it. */
const RECENT_BALLOTS = 3;
/** After a late tap, this is how long the next few ballots stay open once most voters agree. */
export const WAIT_FOR_SLOW_VOTERS = 15 * SECOND;

/** Stores votes in the order given, and closes the ballot if most of the recent voters now agree. */
export async function countVotes(db: Db, match: RunMatch, votes: readonly Vote[], context: ChangeContext) {
  const { id, run } = match;
  const legal = new Set(match.timer?.kind === 'act' ? [] : legalActions(match.game.position).map(makeAction));
  const stored = await findVotes(
    db,
    id,
    votes.map(({ voter }) => voter.userId),
  );
  const rows = new Map(stored.map((row) => [row.user_id, row]));
  const changed = new Map<string, VoteRow>();
  let { cast, voters } = run;

  const outcomes = votes.map(({ voter, version, action }): VoteOutcome => {
    const text = makeAction(action);
    const isLate = version < match.version;
    if (!isLate && (version > match.version || !legal.has(text))) return 'illegal';
    const before = changed.get(voter.userId) ?? rows.get(voter.userId);
    const isPresent = before?.ballot === run.ballot;
    const ballots = before?.ballots ?? 0;
    const row = { match_id: id, user_id: voter.userId, name: voter.name, ballot: run.ballot };
    // A late tap still makes its sender a recent voter, so that a fast clicker has to wait for them.
    if (isLate) {
      if (!isPresent) changed.set(voter.userId, { ...row, action: null, cast_order: cast, ballots });
      return 'too-late';
    }
    if (isPresent && before.action === text) return 'changed';
    const isChange = isPresent && before.action !== null;
    changed.set(voter.userId, {
      ...row,
      action: text,
      cast_order: ++cast,
      ballots: ballots + Number(!isChange),
    });
    if (ballots === 0) voters++;
    return ballots === 0 ? 'joined' : isChange ? 'changed' : 'counted';
  });
  await saveVotes(db, [...changed.values()]);
  const waitsUntilBallot = outcomes.includes('too-late') ? run.ballot + RECENT_BALLOTS : run.waitsUntilBallot;
  const noted =
    waitsUntilBallot === run.waitsUntilBallot ? match : { ...match, run: { ...run, waitsUntilBallot } };
  if (cast === run.cast) return { outcomes, next: noted };

  const counted = { ...match, run: { ...noted.run, cast, voters, tally: await tallyOf(db, id, run.ballot) } };
  return {
    outcomes,
    next: isAsleep(match) ? wake(counted, context) : await closeIfAgreed(db, counted, context),
  };
}

async function closeIfAgreed(db: Db, match: RunMatch, context: ChangeContext): Promise<Match | Refusal> {
  const { run } = match;
  if (isGathering(run)) return match;
  const recent = await countPresentSince(db, match.id, Math.max(run.gatheredAt, run.ballot - RECENT_BALLOTS));
  if ((run.tally[0]?.votes ?? 0) * 2 <= recent) return match;
  const haveVoted = run.tally.reduce((sum, { votes }) => sum + votes, 0);
  const mustWait = haveVoted < recent && run.ballot <= (run.waitsUntilBallot ?? 0);
  return mustWait ? closeWithin(match, WAIT_FOR_SLOW_VOTERS, context) : closeBallot(match, context);
}
