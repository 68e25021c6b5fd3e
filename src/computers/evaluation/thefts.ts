import { type Cell, columnOf, DIRECTIONS, type Direction, HEADINGS, rowOf } from '../../engine/cell.ts';
import { type Board, type ColouredPawn, type Pawn, WIZARD } from '../../engine/position.ts';
import { isRoute, planMove } from '../../engine/route.ts';
import type { EvaluationContext } from './route-cache.ts';
import { routeIndex } from './routes.ts';

/** The chance that a theft which is possible with the next move succeeds: in this round, or after a roll. */
const THEFT_NOW_CHANCE = 0.7;
const THEFT_LATER_CHANCE = 0.5;
/**
 * For an opponent between a carrier and home: the chance that it steals the coin, and the rounds that it
 * waits.
 */
const AMBUSH_CHANCE = 0.05;
const AMBUSH_ROUNDS = 1;

/**
 * Adjusts `rounds` for the chance that each carried coin is stolen. `waiting` has a bit for each pawn yet to
 * move.
 */
export function adjustForThefts(
  board: Board,
  context: EvaluationContext,
  waiting: number,
  rounds: Float64Array,
): void {
  const { routeCache, layout, pushes } = context;
  const { pawns, carrying, rules } = board;
  for (let victim = 0 as ColouredPawn; victim < WIZARD; victim++) {
    if (!carrying[victim]) continue;
    const victimCell = pawns[victim] ?? 0;
    for (let thief = 0 as ColouredPawn; thief < WIZARD; thief++) {
      if (carrying[thief] || (thief - victim) % rules.seats === 0) continue;
      const thiefCell = pawns[thief] ?? 0;
      const hasMoveLeft = (waiting >> thief) & 1;
      const thiefMovesFirst = hasMoveLeft === ((waiting >> victim) & 1) ? thief < victim : hasMoveLeft === 1;
      const landing = thiefMovesFirst ? landingAfterTheft(board, thief, victim) : null;
      if (landing === null && rowOf(thiefCell) > rowOf(victimCell)) continue;

      const chance = landing === null ? AMBUSH_CHANCE : hasMoveLeft ? THEFT_NOW_CHANCE : THEFT_LATER_CHANCE;
      const theftCell = landing ?? thiefCell;
      const wait = landing === null ? AMBUSH_ROUNDS + (rowOf(victimCell) - rowOf(thiefCell)) / 2 : 0;
      const roundsHome =
        routeCache.routesOf(layout, board, thief).afterMove[
          routeIndex(routeCache, pushes, true, theftCell)
        ] ?? 0;
      const thiefRounds = wait + 1 - hasMoveLeft + (rowOf(theftCell) === 0 ? 0 : roundsHome);
      const victimRounds =
        routeCache.routesOf(layout.withoutDropped ?? layout, board, victim).beforeMove[
          routeIndex(routeCache, pushes, false, victimCell)
        ] ?? 0;
      rounds[thief] = (rounds[thief] ?? 0) + chance * Math.min(0, thiefRounds - (rounds[thief] ?? 0));
      rounds[victim] = (1 - chance) * (rounds[victim] ?? 0) + chance * (victimRounds + wait);
    }
  }
}

/** Where the thief would land after jumping the victim, if it can. */
export function landingAfterTheft(board: Board, thief: Pawn, victim: Pawn): Cell | null {
  const direction = directionTo(board.pawns[thief] ?? 0, board.pawns[victim] ?? 0);
  if (!direction) return null;
  const route = planMove(board, thief, direction);
  return isRoute(route) && route.hops.some((hop) => hop.pawn === victim) ? route.to : null;
}

/** Thefts from more cells away than this are not estimated. The search finds them by playing. */
const REACH = 2;
const SPAN = 2 * REACH + 1;
const DIRECTION_BY_OFFSET = Array.from({ length: SPAN * SPAN }, (_, i) =>
  DIRECTIONS.find((direction) => {
    const [columns, rows] = [(i % SPAN) - REACH, Math.floor(i / SPAN) - REACH];
    const steps = Math.max(Math.abs(columns), Math.abs(rows));
    return (
      steps > 0 &&
      HEADINGS[direction].columns * steps === columns &&
      HEADINGS[direction].rows * steps === rows
    );
  }),
);

function directionTo(from: Cell, to: Cell): Direction | undefined {
  const columns = columnOf(to) - columnOf(from);
  const rows = rowOf(to) - rowOf(from);
  if (Math.abs(columns) > REACH || Math.abs(rows) > REACH) return undefined;
  return DIRECTION_BY_OFFSET[(rows + REACH) * SPAN + columns + REACH];
}
