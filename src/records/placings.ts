import { seatsOf } from '../engine/position.ts';
import { resultOf, standingOf } from '../engine/result.ts';
import type { Person, StartedMatch } from '../matches/match.ts';

export interface Placing {
  readonly person: Person;
  readonly left: boolean;
  readonly won: boolean;
  /** How many people did better. */
  readonly behind: number;
}

const ABOVE_ANY_STANDING = 1000;

/** How each person did, in the order of `match.people`: winners first, then by coins, and leavers last. */
export function placingsOf({ people, game }: StartedMatch): Placing[] {
  const { position, seats } = game;
  const winners = resultOf(position)?.winners ?? [];
  const scores = people.map((person) => {
    const seat = seatsOf(position.rules).find((seat) => seats[seat]?.userId === person.userId);
    if (seat === undefined || person.presence === 'left')
      return { person, left: true, won: false, score: -1 };
    const won = winners.includes(seat);
    return { person, left: false, won, score: standingOf(position, seat) + (won ? ABOVE_ANY_STANDING : 0) };
  });
  return scores.map(({ score, ...placing }) => ({
    ...placing,
    behind: scores.filter((other) => other.score > score).length,
  }));
}
