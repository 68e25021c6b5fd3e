import { isOpen, isStarted, type Match, personIn, personToAct, withPerson } from '../match.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { close, pause, presentPeople } from './end-match.ts';
import { leaveLobby } from './lobby.ts';

export const MISSES_UNTIL_AWAY = 2;

/** Pauses or closes a match in which nobody is present, and restarts the timer if somebody else is now to act. */
function afterPresenceChange(before: Match, after: Match, context: ChangeContext): Match {
  if (after.people.every(({ presence }) => presence === 'left')) return close(after, 'abandoned', context);
  if (after.status === 'paused') return after;
  if (presentPeople(after).length === 0) return pause(after, 'all-away', context);
  const sameWait = before.status === 'playing' && personToAct(before)?.userId === personToAct(after)?.userId;
  return sameWait ? after : withTimer(after, context);
}

/** Gives up a place in the lobby, or hands a seat to a computer permanently. */
export function leave(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.kind === 'run') return 'run-has-no-seats';
  if (!isStarted(match)) return leaveLobby(match, userId, context);
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (person.presence === 'left') return 'has-left';
  return afterPresenceChange(
    match,
    withPerson(match, userId, { presence: 'left', askedToEnd: null }),
    context,
  );
}

/** Takes a seat back from the computer, and resumes a paused match. */
export function comeBack(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (person.presence === 'left') return 'has-left';
  if (person.presence === 'here' && match.status !== 'paused') return 'not-away';
  const back = withPerson(match, userId, { presence: 'here', misses: 0 });
  return afterPresenceChange(match, { ...back, status: 'playing', stopReason: null }, context);
}

/** Counts a decision that was just made for this person because their time ran out. */
export function countMiss(match: Match, userId: string, context: ChangeContext): Match {
  const misses = (personIn(match, userId)?.misses ?? 0) + 1;
  if (misses < MISSES_UNTIL_AWAY || !isOpen(match)) return withPerson(match, userId, { misses });
  return afterPresenceChange(match, withPerson(match, userId, { misses, presence: 'away' }), context);
}
