import { HEADINGS } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { WIZARD } from '../../engine/position.ts';
import type { Face } from '../../engine/strip.ts';
import { type Endgame, roundsUsed, type Trick } from '../puzzle.ts';
import type { Restraint } from './solver.ts';

function pawnMoveIn([first]: readonly GameEvent[]) {
  return first?.type === 'moved' && first.pawn !== WIZARD ? first : null;
}

/** For each trick, the lines that do without it. */
export const WITHOUT: Readonly<Record<Trick, Restraint>> = {
  hop: ({ events }) => !pawnMoveIn(events)?.hops.some(({ pawn }) => pawn === null),
  strip: ({ events: [first] }, { pile }) => first?.type !== 'pushed' || first.strip.face === pile[0]?.face,
  rescue: ({ events }) => !events.some(({ type }) => type === 'rescued'),
};

/** The pawn moves only toward row 0 and is never rescued. The wizard and the strips may do anything. */
export const homeward: Restraint = (outcome, before) => {
  const move = pawnMoveIn(outcome.events);
  return move ? HEADINGS[move.direction].rows < 0 : WITHOUT.rescue(outcome, before);
};

/** Running straight home: homeward, by plain steps alone. */
export const straightHome: Restraint = (outcome, before) =>
  homeward(outcome, before) && !pawnMoveIn(outcome.events)?.hops.length;

/** A win that needs somebody to be eaten is too far-fetched to find in a minute. */
export const uneaten: Restraint = ({ events }) => !events.some(({ type }) => type === 'eaten');

/** The first strip of the pile goes in with this face up. */
export const firstStripAs =
  ({ start }: Endgame, face: Face): Restraint =>
  ({ events: [first] }, { pile }) =>
    first?.type !== 'pushed' || pile.length < start.pile.length || first.strip.face === face;

export const both =
  (first: Restraint, second: Restraint): Restraint =>
  (outcome, before) =>
    first(outcome, before) && second(outcome, before);

/** The few lines among which a win by each trick is usually found. Searching them alone sifts candidates quickly. */
export function likelyLines(trick: Trick, endgame: Endgame, par: number): Restraint {
  if (trick === 'strip') return homeward;
  if (trick === 'hop') return both(homeward, WITHOUT.strip);
  // A rescued pawn has dropped its coin, and needs about two rounds to bring another home.
  const dropsInTime: Restraint = ({ position }) =>
    roundsUsed(endgame, position) <= par - 2 || position.coins !== endgame.start.coins;
  return both(dropsInTime, WITHOUT.strip);
}
