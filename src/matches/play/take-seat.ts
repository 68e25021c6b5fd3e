import { type Seat, seatsOf } from '../../engine/position.ts';
import { actorOf } from '../../engine/turn.ts';
import {
  cupOf,
  isOpen,
  isStarted,
  type Match,
  type Person,
  personIn,
  type StartedMatch,
  type User,
  withPerson,
} from '../match.ts';
import type { Decision } from '../matches.ts';
import { removedUserIds } from '../queries/invitations.ts';
import { hasFinished, usersWhoLeavePushes } from '../queries/people.ts';
import { isRated } from '../rated.ts';
import { isRefusal, type Refusal, whyGone } from '../refusal.ts';
import { MATCHES_WITH_TIPS } from './preferences.ts';
import { resume, seatedPerson } from './presence.ts';
import { newPerson } from './seats.ts';

/** A yes to unrating a match expires, so that the others cannot accept it much later, once the lead has changed. */
const CONSENT_ROUNDS = 3;

/** The seats that have been a computer's from the start. A cup's draw is final, and a match with no clock is not public. */
export function computerSeats(match: Match): Seat[] {
  if (match.kind !== 'table' || !match.game || !isOpen(match) || match.isUntimed || cupOf(match)) return [];
  if (match.ranked) return [];
  const { position, seats } = match.game;
  return seatsOf(position.rules).filter((seat) => seats[seat]?.userId === null);
}

/**
 * Whether this player lets onlookers in. In a rated match that takes their word: a newcomer could favour somebody, so
 * it costs the match its rating.
 */
export function letsOnlookersIn(match: Match, { keepsOnlookersOut, letOnlookersIn }: Person): boolean {
  if (!isRated(match)) return !keepsOnlookersOut;
  return letOnlookersIn !== undefined && (match.game?.position.round ?? 0) < letOnlookersIn + CONSENT_ROUNDS;
}

const allLetOnlookersIn = (match: Match): boolean =>
  match.people.every((person) => person.presence === 'left' || letsOnlookersIn(match, person));

/** Those who have agreed to give up the rating, while others have not. */
export const offeringSeats = (match: Match): Person[] =>
  isRated(match)
    ? match.people.filter((person) => person.presence !== 'left' && letsOnlookersIn(match, person))
    : [];

export function setOnlookers(match: Match, userId: string, areWelcome: boolean): Match | Refusal {
  const person = seatedPerson(match, userId);
  if (isRefusal(person)) return person;
  if (!isStarted(match) || computerSeats(match).length === 0) return 'no-free-seat';
  const { round } = match.game.position;
  const changed = withPerson(match, userId, {
    keepsOnlookersOut: areWelcome ? undefined : true,
    letOnlookersIn: areWelcome ? round : undefined,
  });
  if (!isRated(match) || !allLetOnlookersIn(changed)) return changed;
  return { ...changed, game: { ...changed.game, unratedIn: round } };
}

/** The match, if this user may take one of its `computerSeats`. */
export function openTo(match: Match, userId: string): StartedMatch | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (!isStarted(match)) return 'not-started';
  const person = personIn(match, userId);
  if (person) return person.presence === 'left' ? whyGone(person) : 'not-away';
  if (computerSeats(match).length === 0) return 'no-free-seat';
  if (isRated(match)) return 'seats-rated';
  if (!allLetOnlookersIn(match)) return 'seats-kept';
  // Or a stranger could play out the match of somebody who is away.
  return match.status === 'paused' ? 'seats-paused' : match;
}

/** An onlooker takes over a computer's seat for the rest of the match. */
export const takingSeat =
  (user: User, seat: Seat): Decision =>
  async (stored, context, db) => {
    const { userId } = user;
    const match = openTo(stored, userId);
    if (isRefusal(match)) return match;
    if ((await removedUserIds(db, match.id)).includes(userId)) return 'was-removed';
    const { seats, position, plies, unratedIn = position.round } = match.game;
    const holder = seats[seat];
    if (holder?.userId !== null) return 'seat-taken';

    const newcomer = {
      ...newPerson(user, holder.colour),
      joined: { round: position.round, ply: plies },
      ...((await hasFinished(db, userId, MATCHES_WITH_TIPS)) && { isVeteran: true as const }),
      ...((await usersWhoLeavePushes(db, [userId])).length > 0 && { leavesPushes: true }),
    };
    const seated = {
      ...match,
      people: [...match.people, newcomer],
      game: { ...match.game, seats: seats.with(seat, { ...holder, userId }), unratedIn },
    };
    // The new version also discards a move that the computer is still thinking about.
    return actorOf(position) === seat ? resume(seated, context) : seated;
  };
