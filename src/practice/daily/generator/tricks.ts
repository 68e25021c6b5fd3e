import { HEADINGS } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { WIZARD } from '../../../engine/position.ts';
import type { Face } from '../../../engine/strip.ts';
import { type Endgame, roundsUsed, type Trick } from '../puzzle.ts';
import type { LineFilter } from './solver.ts';

function pawnMoveIn([first]: readonly GameEvent[]) {
  return first?.type === 'moved' && first.pawn !== WIZARD ? first : null;
}

/** For each trick, allows only the lines that do not use it. */
export const WITHOUT_TRICK: Readonly<Record<Trick, LineFilter>> = {
  hop: ({ events }) => !pawnMoveIn(events)?.hops.some(({ pawn }) => pawn === null),
  strip: ({ events: [first] }, { pile }) => first?.type !== 'pushed' || first.strip.face === pile[0]?.face,
  rescue: ({ events }) => !events.some(({ type }) => type === 'rescued'),
};

/** The pawn moves only toward row 0 and is never rescued. The wizard and the strips may do anything. */
export const homeward: LineFilter = (outcome, before) => {
  const move = pawnMoveIn(outcome.events);
  return move ? HEADINGS[move.direction].rows < 0 : WITHOUT_TRICK.rescue(outcome, before);
};

/** Like `homeward`, but with no jumps or bounces either. */
export const straightHome: LineFilter = (outcome, before) =>
  homeward(outcome, before) && !pawnMoveIn(outcome.events)?.hops.length;

/** A player would not think of a win that depends on being eaten. */
export const nobodyEaten: LineFilter = ({ events }) => !events.some(({ type }) => type === 'eaten');

/** The first strip of the pile goes in with this face up. */
export const firstStripAs =
  ({ start }: Endgame, face: Face): LineFilter =>
  ({ events: [first] }, { pile }) =>
    first?.type !== 'pushed' || pile.length < start.pile.length || first.strip.face === face;

export const both =
  (first: LineFilter, second: LineFilter): LineFilter =>
  (outcome, before) =>
    first(outcome, before) && second(outcome, before);

/**
 * The few lines in which a win by each trick is usually found. Searching only these rejects candidates
 * quickly.
 */
export function likelyLines(trick: Trick, endgame: Endgame, par: number): LineFilter {
  if (trick === 'strip') return homeward;
  if (trick === 'hop') return both(homeward, WITHOUT_TRICK.strip);
  // A rescued pawn has dropped its coin, and needs about two rounds to bring another home.
  const dropsInTime: LineFilter = ({ position }) =>
    roundsUsed(endgame, position) <= par - 2 || position.coins !== endgame.start.coins;
  return both(dropsInTime, WITHOUT_TRICK.strip);
}
