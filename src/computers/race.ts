import { rowOf } from '../engine/cell.ts';
import { ALARM_ROW } from '../engine/play.ts';
import { type Board, COLOURED_PAWNS, type Pawn, WIZARD } from '../engine/position.ts';
import type { Bearings } from './atlas.ts';
import { afterFall, type Routes, slotOf, tripFrom } from './routes.ts';
import { weighThefts } from './thefts.ts';

/** How far to count on the wizard being where he is when the push comes. */
const WIZARD_MOVED = 1;
const WIZARD_TO_MOVE = 0.5;
/** The chance of getting a dropped coin although another pawn is nearer to it. */
const CONTESTED_COIN = 0.15;

/** Writes how many rounds after this one each pawn can expect to need to bank a coin; 0 if it needs none. */
export function timeRace(board: Board, bearings: Bearings, rounds: Float64Array): void {
  const { atlas, chart, pushes } = bearings;
  const together = board.rules.mode === 'coop';
  // Sets of pawns are bit masks here, since this runs for every board that a search judges.
  let waiting = 0;
  for (const pawn of board.toMove) waiting |= 1 << pawn;
  const calm = isCalm(board, waiting);
  let fallers = 0;
  let fetchers = 0;

  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    const cell = board.pawns[pawn];
    rounds[pawn] = 0;
    if (cell === null || (pawn === WIZARD && (!together || board.banked[WIZARD] > 0))) continue;
    const routes = atlas.routesOf(chart, board, pawn);
    const waits = (waiting >> pawn) & 1;
    rounds[pawn] = timeOf(routes, slotOf(atlas, pushes, board.carrying[pawn], cell), waits, calm);
    if (!waits && !calm && routes.falls[slotOf(atlas, pushes, false, cell)]) fallers |= 1 << pawn;
    if (!board.carrying[pawn]) fetchers |= 1 << pawn;
  }
  if (chart.hoard) shareStrays(board, bearings, fetchers, waiting, calm, rounds);
  if (fallers) weighRescues(board, bearings, fallers, waiting, rounds);
  if (!together) weighThefts(board, bearings, waiting, rounds);
}

const timeOf = ({ before, after }: Routes, slot: number, waits: number, calm: boolean): number =>
  waits || calm ? (before[slot] ?? 0) - waits : (after[slot] ?? 0);

/** A dropped coin serves only one pawn. If all counted on it, a team would do best never to pick it up. */
function shareStrays(
  board: Board,
  bearings: Bearings,
  fetchers: number,
  waiting: number,
  calm: boolean,
  rounds: Float64Array,
): void {
  const {
    atlas,
    chart: { coins, hoard },
    pushes,
  } = bearings;
  if (!hoard) return;
  let unserved = fetchers;
  for (let strays = coins.length - hoard.coins.length; strays > 0 && unserved; strays--) {
    let nearest = -1;
    for (let pawn = 0; pawn <= WIZARD; pawn++) {
      if (unserved & (1 << pawn) && (nearest < 0 || (rounds[pawn] ?? 0) < (rounds[nearest] ?? 0)))
        nearest = pawn;
    }
    unserved ^= 1 << nearest;
  }
  const hope = board.rules.mode === 'ffa' ? CONTESTED_COIN : 0;
  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    if (!(unserved & (1 << pawn))) continue;
    const slot = slotOf(atlas, pushes, false, board.pawns[pawn] ?? 0);
    const far = timeOf(atlas.routesOf(hoard, board, pawn), slot, (waiting >> pawn) & 1, calm);
    rounds[pawn] = hope * (rounds[pawn] ?? 0) + (1 - hope) * far;
  }
}

/** Whether this round will probably end with no roll. */
function isCalm(board: Board, waiting: number): boolean {
  if (board.alarm) return false;
  let outside = 0;
  for (const pawn of COLOURED_PAWNS) {
    if (rowOf(board.pawns[pawn] ?? 0) + ((waiting >> pawn) & 1) < ALARM_ROW) outside++;
  }
  return outside > 1;
}

/** A pawn that falls alone takes the wizard's cell, which may be a short cut; several go to start. */
function weighRescues(
  board: Board,
  bearings: Bearings,
  fallers: number,
  waiting: number,
  rounds: Float64Array,
) {
  const { atlas, chart, pushes } = bearings;
  const alone = (fallers & (fallers - 1)) === 0;
  const sure = waiting & (1 << WIZARD) ? WIZARD_TO_MOVE : WIZARD_MOVED;
  for (const pawn of COLOURED_PAWNS) {
    if (!(fallers & (1 << pawn))) continue;
    const { falls } = atlas.routesOf(chart, board, pawn);
    const chance = falls[slotOf(atlas, pushes, false, board.pawns[pawn] ?? 0)] ?? 0;
    const rescued =
      atlas.routesOf(chart.hoard ?? chart, board, pawn).before[
        slotOf(atlas, pushes + 1, false, board.pawns[WIZARD] ?? 0)
      ] ?? 0;
    const then = alone ? rescued : tripFrom(0, atlas.topRow);
    rounds[pawn] = (rounds[pawn] ?? 0) + sure * chance * (then - afterFall(atlas.topRow));
  }
}
