import { MINUTE } from '../../clock.ts';
import { awaitedPerson, type RunMatch } from '../../matches/match.ts';
import type { View } from '../messages/view.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A ping that comes with the board. The board is then posted as a new message, because an edit notifies nobody. */
export interface TurnPing {
  /** The version at which the turn began, or the time at which the ballot opened. Saved, so that it is sent once. */
  readonly key: number;
  readonly notify: NonNullable<View['notify']>;
}

/** People watch a run with shorter ballots as it goes, so its role is pinged only at the start. */
const SLOW_VOTE = 30 * MINUTE;

export async function userToPing({ match, setup }: SyncAttempt): Promise<string | null> {
  const userId = awaitedPerson(match)?.userId;
  return userId && (await setup.accounts.wantsPings(userId)) ? userId : null;
}

export async function turnPingOf(attempt: SyncAttempt): Promise<TurnPing | null> {
  const { match, display } = attempt;
  if (match.kind === 'run') return rolePingOf(match, display.pinged);
  const turn = match.game?.turnBegan;
  if (match.options.pace !== 'relaxed' || turn === undefined || turn === display.pinged) return null;
  const userId = await userToPing(attempt);
  return userId ? { key: turn, notify: { users: [userId] } } : null;
}

function rolePingOf({ run, timer, status }: RunMatch, pingedAt: number): TurnPing | null {
  if (!run.roleId || !timer || status !== 'playing') return null;
  const isNewBallot = timer.kind === 'vote' && run.tally.length === 0;
  // Ballots that close early must not turn into a string of pings.
  const isTime = run.voteMs >= SLOW_VOTE && timer.since - pingedAt >= run.voteMs / 2;
  return pingedAt < 0 || (isNewBallot && isTime)
    ? { key: timer.since, notify: { roles: [run.roleId] } }
    : null;
}
