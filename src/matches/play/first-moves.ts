import { SECOND } from '../../platform/clock.ts';
import { type Match, type Person, personToAct, rankedOf } from '../match.ts';

/** How long each person in a ranked game has to show that they are there. */
export const FIRST_MOVE_TIME = 30 * SECOND;

/** A game that has outgrown its recent actions is some rounds old, so everybody has moved in it. */
export function hasMoved({ game }: Match, { userId }: Person): boolean {
  if (!game) return false;
  const { plies, recent, seats } = game;
  return (
    plies > recent.length ||
    recent.some(
      ({ seat, cause }) => seats[seat]?.userId === userId && (cause === 'person' || cause === 'plan'),
    )
  );
}

/** A ranked game counts only once each of its people has moved. */
export const mayBeVoid = (match: Match): boolean =>
  rankedOf(match) !== undefined && !match.people.every((person) => hasMoved(match, person));

/** Whether a person has only `FIRST_MOVE_TIME` to act. That goes for the wizard's move too, which can come before a seat's first. */
export const owesFirstMove = (match: Match): boolean => mayBeVoid(match) && personToAct(match) !== undefined;
