import { rowOf } from '../../engine/cell.ts';
import { ALARM_ROW } from '../../engine/play.ts';
import { type Board, COLOURED_PAWNS, type Pawn, WIZARD } from '../../engine/position.ts';
import type { EvaluationContext } from './route-cache.ts';
import { movesAfterFall, type Routes, roundTripFrom, routeIndex } from './routes.ts';
import { adjustForThefts } from './thefts.ts';

/** How likely the wizard is to be on his present cell when the next push comes. */
const WIZARD_STAYS_IF_MOVED = 1;
const WIZARD_STAYS_IF_TO_MOVE = 0.5;
/** The chance of getting a dropped coin although another pawn is nearer to it. */
const CONTESTED_COIN_CHANCE = 0.15;

/**
 * Fills `rounds` with how many more rounds each pawn is expected to need to bank a coin; 0 if it needs no
 * coin.
 */
export function estimateRoundsToBank(board: Board, context: EvaluationContext, rounds: Float64Array): void {
  const { routeCache, layout, pushes } = context;
  const isCoop = board.rules.mode === 'coop';
  // Sets of pawns are bit masks here, since this runs for every board that a search evaluates.
  let waiting = 0;
  for (const pawn of board.toMove) waiting |= 1 << pawn;
  const noRoll = expectsNoRoll(board, waiting);
  let mayFall = 0;
  let emptyHanded = 0;

  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    const cell = board.pawns[pawn];
    rounds[pawn] = 0;
    if (cell === null || (pawn === WIZARD && (!isCoop || board.banked[WIZARD] > 0))) continue;
    const routes = routeCache.routesOf(layout, board, pawn);
    const hasMoveLeft = (waiting >> pawn) & 1;
    rounds[pawn] = roundsAt(
      routes,
      routeIndex(routeCache, pushes, board.carrying[pawn], cell),
      hasMoveLeft,
      noRoll,
    );
    if (!hasMoveLeft && !noRoll && routes.fallChance[routeIndex(routeCache, pushes, false, cell)])
      mayFall |= 1 << pawn;
    if (!board.carrying[pawn]) emptyHanded |= 1 << pawn;
  }
  if (layout.withoutDropped) assignDroppedCoins(board, context, emptyHanded, waiting, noRoll, rounds);
  if (mayFall) adjustForRescues(board, context, mayFall, waiting, rounds);
  if (!isCoop) adjustForThefts(board, context, waiting, rounds);
}

const roundsAt = (
  { beforeMove, afterMove }: Routes,
  index: number,
  hasMoveLeft: number,
  noRoll: boolean,
): number => (hasMoveLeft || noRoll ? (beforeMove[index] ?? 0) - hasMoveLeft : (afterMove[index] ?? 0));

/**
 * Gives each dropped coin to the nearest pawn, and sends the others to the top rows. If every pawn counted on
 * the same coin, a team would score best by never picking it up.
 */
function assignDroppedCoins(
  board: Board,
  context: EvaluationContext,
  emptyHanded: number,
  waiting: number,
  noRoll: boolean,
  rounds: Float64Array,
): void {
  const {
    routeCache,
    layout: { coins, withoutDropped },
    pushes,
  } = context;
  if (!withoutDropped) return;
  let unassigned = emptyHanded;
  for (let dropped = coins.length - withoutDropped.coins.length; dropped > 0 && unassigned; dropped--) {
    let nearest = -1;
    for (let pawn = 0; pawn <= WIZARD; pawn++) {
      if (unassigned & (1 << pawn) && (nearest < 0 || (rounds[pawn] ?? 0) < (rounds[nearest] ?? 0)))
        nearest = pawn;
    }
    unassigned ^= 1 << nearest;
  }
  const contestChance = board.rules.mode === 'ffa' ? CONTESTED_COIN_CHANCE : 0;
  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    if (!(unassigned & (1 << pawn))) continue;
    const index = routeIndex(routeCache, pushes, false, board.pawns[pawn] ?? 0);
    const roundsToTopCoin = roundsAt(
      routeCache.routesOf(withoutDropped, board, pawn),
      index,
      (waiting >> pawn) & 1,
      noRoll,
    );
    rounds[pawn] = contestChance * (rounds[pawn] ?? 0) + (1 - contestChance) * roundsToTopCoin;
  }
}

/** Whether this round will probably end with no roll. */
function expectsNoRoll(board: Board, waiting: number): boolean {
  if (board.alarm) return false;
  let belowAlarmRow = 0;
  for (const pawn of COLOURED_PAWNS) {
    if (rowOf(board.pawns[pawn] ?? 0) + ((waiting >> pawn) & 1) < ALARM_ROW) belowAlarmRow++;
  }
  return belowAlarmRow > 1;
}

/**
 * A pawn that falls alone takes the wizard's cell, which may be a short cut. If several fall, they go back to
 * start.
 */
function adjustForRescues(
  board: Board,
  context: EvaluationContext,
  mayFall: number,
  waiting: number,
  rounds: Float64Array,
) {
  const { routeCache, layout, pushes } = context;
  const alone = (mayFall & (mayFall - 1)) === 0;
  const wizardStays = waiting & (1 << WIZARD) ? WIZARD_STAYS_IF_TO_MOVE : WIZARD_STAYS_IF_MOVED;
  for (const pawn of COLOURED_PAWNS) {
    if (!(mayFall & (1 << pawn))) continue;
    const { fallChance } = routeCache.routesOf(layout, board, pawn);
    const chance = fallChance[routeIndex(routeCache, pushes, false, board.pawns[pawn] ?? 0)] ?? 0;
    const rescued =
      routeCache.routesOf(layout.withoutDropped ?? layout, board, pawn).beforeMove[
        routeIndex(routeCache, pushes + 1, false, board.pawns[WIZARD] ?? 0)
      ] ?? 0;
    const afterFall = alone ? rescued : roundTripFrom(0, routeCache.topRow);
    rounds[pawn] =
      (rounds[pawn] ?? 0) + wizardStays * chance * (afterFall - movesAfterFall(routeCache.topRow));
  }
}
