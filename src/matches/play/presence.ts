import {
  cupOf,
  inviteeIn,
  isOpen,
  isStarted,
  type Match,
  type Person,
  personIn,
  personToAct,
  withPerson,
} from '../match.ts';
import type { Refusal } from '../refusal.ts';
import { isRefusal, whyGone } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { close, closeByRequest, pause, presentPeople, takeOver, wantsToEnd } from './end-match.ts';
import { decline, withdraw } from './invitation.ts';

const MISSES_UNTIL_AWAY = 2;

/** Pauses or closes a match that nobody present wants to play, and restarts the timer if somebody else is now to act. */
function afterPresenceChange(before: Match, after: Match, context: ChangeContext): Match {
  if (after.people.every(({ presence }) => presence === 'left')) return close(after, 'abandoned', context);
  const present = presentPeople(after);
  // With no clock, a match that its last person never ends would hold its chat.
  if (after.isUntimed && !after.options.clock && present.length < 2)
    return close(after, 'abandoned', context);
  const somebodyWent = present.length > 0 && present.length < presentPeople(before).length;
  if (somebodyWent && present.every((person) => wantsToEnd(after, person)))
    return closeByRequest(after, context);
  if (after.status === 'paused') return after;
  if (present.length === 0)
    return cupOf(after) ? takeOver(after, context) : pause(after, 'all-away', context);
  const awaitsSamePerson =
    before.status === 'playing' && personToAct(before)?.userId === personToAct(after)?.userId;
  return awaitsSamePerson ? after : withTimer(after, context);
}

export function whyMayNotLeave(match: Match, userId: string): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  if (match.kind === 'run') return 'run-has-no-seats';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (match.ranked) return 'ranked-game';
  return person.presence === 'left' ? whyGone(person) : null;
}

export const withLeaver = (match: Match, userId: string, gaveUp?: Person['gaveUp']): Match =>
  withPerson(match, userId, {
    presence: 'left',
    askedToEnd: null,
    goneIn: match.game?.position.round,
    newsAt: match.version,
    ...(gaveUp && { gaveUp }),
  });

/** Declines an invitation, gives up a place in the lobby, or hands a seat to a computer permanently. */
export function leave(
  match: Match,
  userId: string,
  context: ChangeContext,
  gaveUp?: Person['gaveUp'],
): Match | Refusal {
  if (inviteeIn(match, userId)) return decline(match, userId, context);
  const refusal = whyMayNotLeave(match, userId);
  if (refusal) return refusal;
  if (!isStarted(match)) return withdraw(match, userId, context);
  return afterPresenceChange(match, withLeaver(match, userId, gaveUp), context);
}

/** The user, if they still hold a seat, here or away, in an open match that no cup has paused. */
export function seatedPerson(match: Match, userId: string): Person | Refusal {
  if (!isOpen(match)) return 'match-over';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (person.presence === 'left') return whyGone(person);
  return match.stopReason === 'cup-paused' ? 'cup-paused' : person;
}

/** Takes a seat back from the computer, and resumes a paused match. */
export function comeBack(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  const person = seatedPerson(match, userId);
  if (isRefusal(person)) return person;
  if (cupOf(match)?.isTakenOver) return 'taken-over';
  if (person.presence === 'here' && match.status !== 'paused') return 'not-away';
  const back = withPerson(match, userId, { presence: 'here', misses: 0 });
  const resumed = { ...back, status: 'playing', stopReason: null } as const;
  const awaited = personToAct(resumed);
  if (match.status !== 'paused' || !awaited || awaited.userId === userId)
    return afterPresenceChange(match, resumed, context);
  return resume(back, context);
}

/** Somebody's clock starts again without their doing, so it is a new turn for them, with its ping. */
export function resume(match: Match, context: ChangeContext): Match {
  if (!isStarted(match)) return match;
  const version = match.version + 1;
  const game = { ...match.game, turnBegan: version };
  const resumed = withTimer(
    { ...match, status: 'playing' as const, stopReason: null, version, game },
    context,
  );
  return presentPeople(resumed).length > 0 ? resumed : takeOver(resumed, context);
}

/** Counts a decision that was just made for this person because their time ran out. */
export function countMiss(match: Match, userId: string, context: ChangeContext): Match {
  const misses = (personIn(match, userId)?.misses ?? 0) + 1;
  if (misses < MISSES_UNTIL_AWAY || !isOpen(match)) return withPerson(match, userId, { misses });
  return afterPresenceChange(
    match,
    withPerson(match, userId, {
      misses,
      presence: 'away',
      awaySince: match.version,
      goneIn: match.game?.position.round,
    }),
    context,
  );
}
