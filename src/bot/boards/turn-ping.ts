import {
  awaitedPerson,
  holderOf,
  isOpen,
  type Match,
  type Person,
  type RunMatch,
} from '../../matches/match.ts';
import { claimantOf } from '../../matches/play/claim.ts';
import { wantsToEnd } from '../../matches/play/end-match.ts';
import { MINUTE } from '../../platform/clock.ts';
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
  for (const person of match.people) {
    const key = newsKeyFor(match, person);
    if (key > display.pinged && (await setup.accounts.wantsPings(person.userId)))
      pings.push({ key, userId: person.userId });
  }
  return pings;
}

/**
 * The key of the latest thing that a person has to hear of, apart from their turn: that they are now away, that another
 * asks to end the match, or that the last of the others has left. It lies between the versions, which are the turns' keys.
 */
function newsKeyFor(match: Match, person: Person): number {
  if (person.presence === 'left') return -1;
  const isClaimant = claimantOf(match) === person;
  const news = match.people.filter(
    (other) => other !== person && (isClaimant || (wantsToEnd(match, other) && !wantsToEnd(match, person))),
  );
  return Math.max(
    person.presence === 'away' ? (person.awaySince ?? -1) - 0.5 : -1,
    ...news.map(({ newsAt }) => (newsAt === undefined ? -1 : newsAt + 0.25)),
  );
}

/** Those who hear of a relaxed match's end, which may come days after they last looked. Not whoever just ended it. */
export async function resultPings({ match, setup }: SyncAttempt): Promise<string[]> {
  if (match.kind !== 'table' || match.options.pace !== 'relaxed') return [];
  const last = match.game?.recent.findLast(({ cause }) => cause !== 'forced');
  const mover = last?.cause === 'person' && last.version === match.version && holderOf(match, last.seat);
  const hasEndedIt = (person: Person) =>
    match.status === 'finished'
      ? person === mover
      : match.stopReason === 'claimed' || (match.stopReason === 'ended-alone' && wantsToEnd(match, person));
  const users = [];
  for (const person of match.people) {
    if (person.presence !== 'left' && !hasEndedIt(person) && (await setup.accounts.wantsPings(person.userId)))
      users.push(person.userId);
  }
  return users;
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
