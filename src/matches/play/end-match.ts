import { heistWeekOf } from '../heists/week.ts';
import {
  cupOf,
  isOpen,
  type Match,
  type Person,
  personIn,
  rankedOf,
  type StopReason,
  withPerson,
} from '../match.ts';
import type { Refusal } from '../refusal.ts';
import { whyGone } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';

/** A request to end the match expires, so that the others cannot accept it much later, once the lead has changed. */
const END_REQUEST_ROUNDS = 3;

export const close = (match: Match, stopReason: StopReason, { now }: ChangeContext): Match => ({
  ...match,
  ...(match.kind === 'table' && match.invitation && { invitation: { ...match.invitation, invitees: [] } }),
  status: 'closed',
  stopReason,
  endedAt: now,
  timer: null,
});

export const closeAsGone = (match: Match, context: ChangeContext): Match =>
  isOpen(match) ? close(match, 'channel-gone', context) : match;

/** Ends a ranked game with no result. `noShowId` is whose doing that is, or null if it is nobody's. */
export function voidGame(match: Match, noShowId: string | null, context: ChangeContext): Match {
  if (match.kind !== 'table' || !match.ranked) return match;
  const noShow = personIn(match, noShowId)?.colour;
  return close({ ...match, ranked: { ...match.ranked, noShow } }, 'no-first-move', context);
}

export const pause = (match: Match, stopReason: StopReason, context: ChangeContext): Match =>
  withTimer({ ...match, status: 'paused', stopReason }, context);

/** Has computers play a cup's match to its end, at once. A cup cannot wait for it as other matches wait. */
export function takeOver(match: Match, context: ChangeContext): Match {
  if (match.kind !== 'table' || !match.cup) return match;
  const options = { ...match.options, speed: 'instant' } as const;
  const cup = { ...match.cup, isTakenOver: true } as const;
  return withTimer({ ...match, status: 'playing', stopReason: null, options, cup }, context);
}

/** The last round in which a person's request to end the match holds. */
export const lastRoundOfRequest = ({ askedToEnd }: Person): number =>
  askedToEnd === null ? -1 : askedToEnd + END_REQUEST_ROUNDS - 1;

export const wantsToEnd = ({ game }: Match, person: Person): boolean =>
  (game?.position.round ?? 0) <= lastRoundOfRequest(person);

export const presentPeople = (match: Match): Person[] =>
  match.people.filter(({ presence }) => presence === 'here');

/** In their own match a moderator is a player, even after leaving it, or they could end it whenever it suited them. */
export const mayRule = (match: Match, userId: string, isModerator: boolean): boolean =>
  isModerator && !(match.kind === 'table' && match.game && personIn(match, userId));

/** Whether this user's request would end the match with nobody else having to agree. */
export function endsAtOnce(match: Match, userId: string, moderator: boolean): boolean {
  if (mayRule(match, userId, moderator) || match.status === 'lobby') return true;
  return presentPeople(match).every((person) => person.userId === userId || wantsToEnd(match, person));
}

export function whyMayNotEnd(match: Match, userId: string, moderator: boolean): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  if (cupOf(match)) return 'cup-table';
  if (rankedOf(match)) return 'ranked-game';
  if (mayRule(match, userId, moderator)) return null;
  const person = personIn(match, userId);
  if (person?.presence === 'left') return whyGone(person);
  if (!person) return match.kind === 'run' ? 'not-organiser' : 'may-not-end';
  // Whoever started a run may call it off until a second person votes, unless that would use up the server's ranked try.
  if (match.kind === 'run' && (match.run.voters > 1 || (heistWeekOf(match) !== null && match.version > 1)))
    return 'not-organiser';
  if (match.status === 'lobby' && person !== match.people[0]) return 'may-not-end';
  return wantsToEnd(match, person) && !endsAtOnce(match, userId, moderator) ? 'already-asked' : null;
}

/** A moderator ends a match, and a host a lobby. Players end a match once all who are present have asked. For a run, `moderator` is any organiser. */
export function askToEnd(
  match: Match,
  userId: string,
  moderator: boolean,
  context: ChangeContext,
): Match | Refusal {
  const refusal = whyMayNotEnd(match, userId, moderator);
  if (refusal) return refusal;
  if (!match.game) return close(match, 'cancelled', context);
  if (match.kind === 'run') return close(match, moderator ? 'organiser' : 'cancelled', context);
  if (mayRule(match, userId, moderator)) return close(match, 'moderator', context);
  const asked = withPerson(match, userId, { askedToEnd: match.game.position.round, newsAt: match.version });
  return endsAtOnce(match, userId, false) ? closeByRequest(asked, context) : asked;
}

/** Closes a match that everybody present wants to end. */
export function closeByRequest(match: Match, context: ChangeContext): Match {
  const askers = match.people.filter((person) => wantsToEnd(match, person));
  return close(match, askers.length > 1 ? 'agreed' : 'ended-alone', context);
}

export function withdrawRequestToEnd(match: Match, userId: string): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  const person = personIn(match, userId);
  return person && wantsToEnd(match, person) ? withPerson(match, userId, { askedToEnd: null }) : 'not-asked';
}
