import { isOpen, type Match, type Person, personIn, type StopReason, withPerson } from '../match.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';

/** A request to end the match expires, so that the others cannot accept it much later, once the lead has changed. */
const END_REQUEST_ROUNDS = 3;

export const close = (match: Match, stopReason: StopReason, { now }: ChangeContext): Match => ({
  ...match,
  status: 'closed',
  stopReason,
  endedAt: now,
  timer: null,
});

export const closeAsGone = (match: Match, context: ChangeContext): Match =>
  isOpen(match) ? close(match, 'channel-gone', context) : match;

export const pause = (match: Match, stopReason: StopReason, context: ChangeContext): Match =>
  withTimer({ ...match, status: 'paused', stopReason }, context);

export const wantsToEnd = ({ game }: Match, { askedToEnd }: Person): boolean =>
  askedToEnd !== null && (game?.position.round ?? 0) < askedToEnd + END_REQUEST_ROUNDS;

export const presentPeople = (match: Match): Person[] =>
  match.people.filter(({ presence }) => presence === 'here');

/** Whether this user's request would end the match with nobody else having to agree. */
export function endsAtOnce(match: Match, userId: string, moderator: boolean): boolean {
  if (moderator || match.status === 'lobby') return true;
  return presentPeople(match).every((person) => person.userId === userId || wantsToEnd(match, person));
}

export function whyMayNotEnd(match: Match, userId: string, moderator: boolean): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  if (moderator) return null;
  const person = personIn(match, userId);
  if (!person || person.presence === 'left') return match.kind === 'run' ? 'not-moderator' : 'may-not-end';
  // Whoever started a run may call it off until somebody else takes part.
  if (match.kind === 'run' && match.run.voters > 1) return 'not-moderator';
  if (match.status === 'lobby' && person !== match.people[0]) return 'may-not-end';
  return wantsToEnd(match, person) && !endsAtOnce(match, userId, moderator) ? 'already-asked' : null;
}

/** A moderator ends a match, and a host a lobby. Players end a match once all who are present have asked. */
export function askToEnd(
  match: Match,
  userId: string,
  moderator: boolean,
  context: ChangeContext,
): Match | Refusal {
  const refusal = whyMayNotEnd(match, userId, moderator);
  if (refusal) return refusal;
  if (!match.game) return close(match, 'cancelled', context);
  if (match.kind === 'run') return close(match, moderator ? 'moderator' : 'cancelled', context);
  const asked = withPerson(match, userId, { askedToEnd: match.game.position.round });
  if (personIn(match, userId) && endsAtOnce(match, userId, false)) return close(asked, 'agreed', context);
  return moderator ? close(asked, 'moderator', context) : asked;
}
