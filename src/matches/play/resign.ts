import { isDuel, isOpen, isStarted, type Match, type Person, personIn, practiceOf } from '../match.ts';
import { isRefusal, type Refusal, whyGone } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { claimantOf, claimWin } from './claim.ts';
import { close, voidGame } from './end-match.ts';
import { mayBeVoid } from './first-moves.ts';
import { leave, withLeaver } from './presence.ts';

export function whyMayNotResign(match: Match, userId: string): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  if (match.kind === 'run') return 'run-has-no-seats';
  if (!isStarted(match)) return 'not-started';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  return person.presence === 'left' ? whyGone(person) : null;
}

/** Whether there is one opponent, who wins if the other gives up. Anywhere else, to resign is to leave. */
export const canBeConceded = (match: Match): boolean =>
  isDuel(match) && !practiceOf(match) && match.people.every(({ presence }) => presence !== 'left');

function concede(
  match: Match,
  userId: string,
  gaveUp: NonNullable<Person['gaveUp']>,
  context: ChangeContext,
) {
  if (mayBeVoid(match)) return voidGame(match, userId, context);
  return close(withLeaver(match, userId, gaveUp), gaveUp, context);
}

export function resign(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  const refusal = whyMayNotResign(match, userId);
  if (refusal) return refusal;
  return canBeConceded(match) ? concede(match, userId, 'resigned', context) : leave(match, userId, context);
}

/** Like resigning, except that somebody whom all the others have left has won already. */
export function runOutOfTime(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  if (canBeConceded(match)) return concede(match, userId, 'out-of-time', context);
  if (claimantOf(match)?.userId === userId) return claimWin(match, userId, context);
  const left = leave(match, userId, context, 'out-of-time');
  return !isRefusal(left) && left.stopReason === 'abandoned' ? { ...left, stopReason: 'out-of-time' } : left;
}
