import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import { legalActions } from '../../engine/turn.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { RunMatch, User } from '../match.ts';
import { findVotes, saveVotes, tallyOf, type VoteRow } from '../queries/votes.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { closeIfAgreed, holdOpen, keepWaiting, waitForSlowVoters } from './pace.ts';
import { isAsleep, wake } from './run.ts';

export interface Vote {
  readonly voter: User;
  readonly version: number;
  readonly action: Action;
}

/**
 * `joined` is a person's first vote in the run, and `counted` their first in this ballot. `carried` came too late
 * for the last ballot, and counts in this one.
 */
const ACCEPTED = ['joined', 'counted', 'changed', 'carried'] as const;
type Accepted = (typeof ACCEPTED)[number];
export type VoteOutcome = Accepted | 'too-late' | 'illegal';

export const isAccepted = (outcome: string | undefined): outcome is Accepted =>
  ACCEPTED.some((accepted) => accepted === outcome);

/** Whether a vote of the last ballot is for a move that is still to be made, as when the other of two movers went first. */
function isStillToMove({ game, version: current }: RunMatch, { version, action }: Vote): boolean {
  const last = parseAction(game.recent.at(-1)?.action ?? '');
  return version === current - 1 && 'pawn' in action && !!last && 'pawn' in last;
}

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

  const outcomes = votes.map((vote): VoteOutcome => {
    const { voter, version, action } = vote;
    const text = makeAction(action);
    const isLate = version < match.version;
    if (!isLate && (version > match.version || !legal.has(text))) return 'illegal';
    const before = changed.get(voter.userId) ?? rows.get(voter.userId);
    const isPresent = before?.ballot === run.ballot;
    const isChange = isPresent && before.action !== null;
    const ballots = before?.ballots ?? 0;
    const row = { match_id: id, user_id: voter.userId, name: voter.name, ballot: run.ballot };
    const isCarried = isLate && !isChange && legal.has(text) && isStillToMove(match, vote);
    // A late tap still makes its sender a recent voter, so that a fast clicker has to wait for them.
    if (isLate && !isCarried) {
      if (!isPresent) changed.set(voter.userId, { ...row, action: null, cast_order: cast, ballots });
      return 'too-late';
    }
    if (isPresent && before.action === text) return 'changed';
    changed.set(voter.userId, {
      ...row,
      action: text,
      cast_order: ++cast,
      ballots: ballots + Number(!isChange),
    });
    if (ballots === 0) voters++;
    if (isCarried) return 'carried';
    return ballots === 0 ? 'joined' : isChange ? 'changed' : 'counted';
  });
  const saved = [...changed.values()];
  await saveVotes(db, saved);
  const kept =
    outcomes.includes('counted') || outcomes.includes('joined') ? keepWaiting(match, context) : match;
  const slowed =
    outcomes.includes('too-late') || outcomes.includes('carried') ? waitForSlowVoters(match) : kept;
  const held = saved.some(({ action }) => action === null) ? holdOpen(slowed, context) : slowed;
  if (cast === run.cast) return { outcomes, next: held };

  const counted = { ...held, run: { ...held.run, cast, voters, tally: await tallyOf(db, id, run.ballot) } };
  return {
    outcomes,
    next: isAsleep(match) ? wake(counted, context) : await closeIfAgreed(db, counted, context),
  };
}
