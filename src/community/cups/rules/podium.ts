import { type CallOffReason, type Cup, finalOf, MEDALS, type Podium, placedAt } from '../cup.ts';
import { hasWonAt, isSmall, placeAt, placedComputers } from './computers.ts';
import { contendersOf, type Standing, standingsOf } from './standings.ts';

/** The places of a cup that has no more rounds to play, or why it has no champion. */
export function podiumOf(cup: Cup): Podium | CallOffReason {
  const standings = standingsOf(cup).filter(({ played }) => played > 0);
  const ranked = standings.map(({ userId }) => userId);
  const heldTables = cup.rounds.flatMap(({ tables }) =>
    tables.filter(({ result }) => result?.by !== 'unplayed' && !result?.isWalkover),
  );
  const players = new Set(heldTables.flatMap(placedAt).filter((userId) => ranked.includes(userId)));
  const final = finalOf(cup);
  const wonBy = final?.result?.by ?? 'no-final';
  const top = final ? placedAt(final) : ranked.slice(0, isSmall(cup) ? 1 : undefined);
  const [champion] = top;

  if (final && !champion) return 'final-missed';
  // The standings give a title only where they are what people played for, and only to somebody who has played.
  // In a small cup they must have won a match, since the standings leave out the computers.
  const isEarned =
    cup.system === 'points' &&
    players.has(champion ?? '') &&
    (!isSmall(cup) || heldTables.some((table) => hasWonAt(table, champion ?? '')));
  if (wonBy === 'unplayed' && !isEarned) return 'final-unplayed';
  // Losers cannot take a title away by leaving before the end.
  const hadRival = heldTables.some(({ result }) =>
    result?.scores.some(({ userId, wasRival }) => wasRival && !players.has(userId)),
  );
  if (players.size + Number(hadRival) < 2) return 'no-rival';
  if (!final && !(isEarned && contendersOf(cup)[0]?.userId === champion)) return 'no-final';

  const reached = ({ lastRound }: Standing) =>
    cup.system === 'knockout' ? lastRound : Number(lastRound === cup.rounds.length);
  const others = standings
    .filter(({ userId }) => !top.includes(userId))
    .sort((a, b) => reached(b) - reached(a));
  // Medals are won in the final. One that nobody played for goes to nobody.
  const firstOther = 1 + Math.max(MEDALS, top.length + placedComputers(cup).length);
  return {
    wonBy,
    places: [
      ...top.map((userId, index) => ({ userId, place: final ? placeAt(final, index) : 1 + index })),
      ...others.map(({ userId }, index) => ({ userId, place: firstOther + index })),
    ],
  };
}
