import { MINUTE } from '../../clock.ts';
import { awaitedPerson, isOpen, type RunMatch } from '../../matches/match.ts';
import type { View } from '../messages/view.ts';
import { invitationPings, type Ping, startPings } from './lobby-pings.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A ping that comes with the board. The board is then posted as a new message, because an edit notifies nobody. */
export interface TurnPing {
  /** Saved, so that the ping is sent once. For a table it is a version, and for a run the time that the ballot opened. */
  readonly key: number;
  readonly notify: NonNullable<View['notify']>;
  /** It tells people that the match has started. */
  readonly isStart?: boolean;
}

/** With a shorter vote time people follow the run live, so its role is pinged only at the start. */
const SLOW_VOTE = 30 * MINUTE;

export async function userToPing({ match, setup }: SyncAttempt): Promise<string | null> {
  const userId = awaitedPerson(match)?.userId;
  return userId && (await setup.accounts.wantsPings(userId)) ? userId : null;
}

export async function turnPingOf(attempt: SyncAttempt): Promise<TurnPing | null> {
  const { match, display } = attempt;
  if (match.kind === 'run') return rolePingOf(match, display.pinged);
  const atStart = await startPings(attempt);
  const pings = [...invitationPings(attempt), ...atStart, ...(await relaxedPings(attempt))];
  if (pings.length === 0) return null;
  return {
    key: Math.max(...pings.map(({ key }) => key)),
    notify: { users: [...new Set(pings.map(({ userId }) => userId))] },
    isStart: atStart.length > 0,
  };
}

async function relaxedPings(attempt: SyncAttempt): Promise<Ping[]> {
  const { match, display, setup } = attempt;
  if (match.options.pace !== 'relaxed' || !match.game || !isOpen(match)) return [];
  const { turnBegan } = match.game;
  const awaited = turnBegan > display.pinged ? await userToPing(attempt) : null;
  const pings = awaited ? [{ key: turnBegan, userId: awaited }] : [];
  for (const { userId, presence, awaySince = -1 } of match.people) {
    // Half a version earlier, so that a turn which begins at the same version still gets its own ping.
    const key = awaySince - 0.5;
    if (presence === 'away' && key > display.pinged && (await setup.accounts.wantsPings(userId)))
      pings.push({ key, userId });
  }
  return pings;
}

function rolePingOf({ run, timer, status }: RunMatch, pingedAt: number): TurnPing | null {
  if (!run.roleId || !timer || status !== 'playing') return null;
  const isNewBallot = timer.kind === 'vote' && run.tally.length === 0;
  // Ballots that close early must not turn into a string of pings.
  const isTime = run.voteMs >= SLOW_VOTE && Math.abs(timer.since - pingedAt) >= run.voteMs / 2;
  return pingedAt < 0 || (isNewBallot && isTime)
    ? { key: timer.since, notify: { roles: [run.roleId] } }
    : null;
}
