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
import type { Pinged } from './display.ts';
import { invitationPings, type Ping, startPings } from './lobby-pings.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A ping that comes with the board. The board is then posted as a new message, because an edit notifies nobody. */
export interface TurnPing {
  /** All that the board has told once this is sent. It is saved, so that the ping is sent once. */
  readonly pinged: Pinged;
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
    // Whatever follows the start makes a ping about the start pointless.
    pinged: Object.assign(
      { ...display.pinged, start: match.game !== null },
      ...pings.map(({ told }) => told),
    ),
    notify: { users: [...new Set(pings.map(({ userId }) => userId))] },
    isStart: atStart.length > 0,
  };
}

async function relaxedPings(attempt: SyncAttempt): Promise<Ping[]> {
  const { match, display, setup } = attempt;
  if (match.options.pace !== 'relaxed' || !match.game || !isOpen(match)) return [];
  const { pinged } = display;
  const { turnBegan: turn } = match.game;
  const awaited = turn > pinged.turn ? await userToPing(attempt) : null;
  const pings: Ping[] = awaited ? [{ userId: awaited, told: { turn } }] : [];
  // What happened before the last turn that was pinged is no longer worth a ping.
  const kinds = [
    { kind: 'away', since: Math.max(pinged.away, pinged.turn), versionFor: awayVersion },
    { kind: 'news', since: Math.max(pinged.news, pinged.turn - 1), versionFor: newsVersion },
  ] as const;
  for (const { kind, since, versionFor } of kinds) {
    const latest = Math.max(...match.people.map((person) => versionFor(person, match)));
    for (const person of match.people) {
      if (versionFor(person, match) > since && (await setup.accounts.wantsPings(person.userId)))
        pings.push({ userId: person.userId, told: { [kind]: latest } });
    }
  }
  return pings;
}

const awayVersion = ({ presence, awaySince = -1 }: Person): number => (presence === 'away' ? awaySince : -1);

/** The version at which another last asked to end the match, or the last of the others left, or -1. */
function newsVersion(person: Person, match: Match): number {
  if (person.presence === 'left') return -1;
  const isClaimant = claimantOf(match) === person;
  const others = match.people.filter(
    (other) => other !== person && (isClaimant || (wantsToEnd(match, other) && !wantsToEnd(match, person))),
  );
  return Math.max(-1, ...others.map(({ newsAt = -1 }) => newsAt));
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

function rolePingOf({ run, timer, status }: RunMatch, pinged: Pinged): TurnPing | null {
  if (!run.roleId || !timer || status !== 'playing') return null;
  const ping = { pinged: { ...pinged, ballotAt: timer.since }, notify: { roles: [run.roleId] } };
  if (pinged.ballotAt === null) return ping;
  const isNewBallot = timer.kind === 'vote' && run.tally.length === 0;
  // Ballots that close early must not turn into a string of pings.
  const isTime = run.voteMs >= SLOW_VOTE && Math.abs(timer.since - pinged.ballotAt) >= run.voteMs / 2;
  return isNewBallot && isTime ? ping : null;
}
