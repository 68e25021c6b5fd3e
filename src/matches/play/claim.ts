import { isOpen, type Match, type Person, personIn, withPerson } from '../match.ts';
import { isRated } from '../rated.ts';
import type { Refusal } from '../refusal.ts';
import { whyGone } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { close } from './end-match.ts';

/** The last person in a rated match that all the others have left. Those who are only away may still come back. */
export function claimantOf(match: Match): Person | undefined {
  if (!isOpen(match) || !match.game || !isRated(match) || match.stopReason === 'cup-paused') return undefined;
  const [last, another] = match.people.filter(({ presence }) => presence !== 'left');
  return another ? undefined : last;
}

export function claimWin(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (person.presence === 'left') return whyGone(person);
  if (match.stopReason === 'cup-paused') return 'cup-paused';
  if (person !== claimantOf(match)) return 'nothing-to-claim';
  return close(withPerson(match, userId, { presence: 'here' }), 'claimed', context);
}
