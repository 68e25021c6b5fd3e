import { type Match, type Person, personIn, rankedOf } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import type { Db } from '../../platform/store/schema.ts';
import { isAlias } from '../../records/alias.ts';

/** The other person in a ranked game of this user's, unless that is a computer or has been forgotten. */
export function opponentIn(match: Match | null, userId: string): Person | undefined {
  if (!match || !rankedOf(match) || !personIn(match, userId)) return undefined;
  return match.people.find((person) => person.userId !== userId && !isAlias(person.userId));
}

/** Reads a match inside a transaction. Until that ends, neither of its people can be forgotten in it. */
export async function lockedMatch(
  db: Db,
  matches: Pick<Matches, 'changeIn'>,
  id: string,
): Promise<Match | null> {
  return (await matches.changeIn(db, id, null, (match) => match)).match;
}
