import { type Match, type Person, personIn, rankedOf } from '../../matches/match.ts';
import { isAlias } from '../../records/alias.ts';

/** The other person in a ranked game of this user's, unless that is a computer or has been forgotten. */
export function opponentIn(match: Match | null, userId: string): Person | undefined {
  if (!match || !rankedOf(match) || !personIn(match, userId)) return undefined;
  return match.people.find((person) => person.userId !== userId && !isAlias(person.userId));
}
