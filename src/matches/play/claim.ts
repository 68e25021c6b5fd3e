import { isOpen, type Match, type Person, withPerson } from '../match.ts';
import { isRated } from '../rated.ts';
import type { Refusal } from '../refusal.ts';
import { isRefusal } from '../refusal.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { close } from './end-match.ts';
import { seatedPerson } from './presence.ts';

/** Somebody who is away has this many rounds to come back. Otherwise closing the app would be better than leaving. */
const ROUNDS_TO_RETURN = 3;

/** The last person in a rated match, whom all the others have left or stayed away from. */
export function claimantOf(match: Match): Person | undefined {
  if (!isOpen(match) || !match.game || !isRated(match) || match.stopReason === 'cup-paused') return undefined;
  const { round } = match.game.position;
  const seated = match.people.filter(({ presence }) => presence !== 'left');
  const mayPlay = ({ presence, goneIn = 1 }: Person) =>
    presence === 'here' || round <= goneIn + ROUNDS_TO_RETURN;
  const [last, another] = seated.length > 1 ? seated.filter(mayPlay) : seated;
  return another ? undefined : last;
}

export function claimWin(match: Match, userId: string, context: ChangeContext): Match | Refusal {
  const person = seatedPerson(match, userId);
  if (isRefusal(person)) return person;
  if (person !== claimantOf(match)) return 'nothing-to-claim';
  return close(withPerson(match, userId, { presence: 'here' }), 'claimed', context);
}
