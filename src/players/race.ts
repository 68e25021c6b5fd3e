import { type Cell, columnOf, DIRECTIONS, type Direction, HEADINGS, rowOf } from '../engine/cell.ts';
import {
  type Board,
  COLOURED_PAWNS,
  type ColouredPawn,
  cardsOf,
  type Pawn,
  WARD_COST,
  WIZARD,
} from '../engine/position.ts';
import { isRoute, planMove } from '../engine/route.ts';
import type { Atlas, Chart } from './atlas.ts';
import { afterFall, type Routes, slotOf, tripFrom } from './routes.ts';

/** How far to count on the wizard being where he is when the push comes. */
const WIZARD_MOVED = 1;
const WIZARD_TO_MOVE = 0.4;
/** The chance that a threatened theft comes off, in this round or after a roll. */
const THEFT_NOW = 0.8;
const THEFT_LATER = 0.5;

/** Where a board lies in an atlas. */
export interface Bearings {
  readonly atlas: Atlas;
  chart: Chart;
  /** Pushes since the atlas was drawn. */
  pushes: number;
  stripsLeft: number;
}

const ALARM_ROW = 3;

const routesFor = (board: Board, pawn: Pawn, { atlas, chart }: Bearings): Routes =>
  atlas.routesOf(chart, pawn === WIZARD ? 'wizard' : cardsOf(board, pawn) >= WARD_COST ? 'warded' : 'pawn');

/** Writes how many rounds after this one each pawn can expect to need to bank a coin; 0 if it needs none. */
export function timeRace(board: Board, bearings: Bearings, rounds: Float64Array): void {
  const { atlas, pushes } = bearings;
  const together = board.rules.mode === 'coop';
  let waiting = 0;
  for (const pawn of board.toMove) waiting |= 1 << pawn;
  const calm = isCalm(board, waiting);
  let fallers = 0;

  for (let pawn = 0 as Pawn; pawn <= WIZARD; pawn++) {
    const cell = board.pawns[pawn];
    rounds[pawn] = 0;
    if (cell === null || (pawn === WIZARD && (!together || board.banked[WIZARD] > 0))) continue;
    const routes = routesFor(board, pawn, bearings);
    const slot = slotOf(atlas, pushes, board.carrying[pawn], cell);
    if (waiting & (1 << pawn)) rounds[pawn] = (routes.before[slot] ?? 0) - 1;
    else if (calm) rounds[pawn] = routes.before[slot] ?? 0;
    else {
      rounds[pawn] = routes.after[slot] ?? 0;
      if (routes.falls[slotOf(atlas, pushes, false, cell)]) fallers |= 1 << pawn;
    }
  }
  if (fallers) weighRescues(board, bearings, fallers, waiting, rounds);
  if (!together) weighThefts(board, bearings, waiting, rounds);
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
  const { atlas, pushes } = bearings;
  const alone = (fallers & (fallers - 1)) === 0;
  const sure = waiting & (1 << WIZARD) ? WIZARD_TO_MOVE : WIZARD_MOVED;
  for (const pawn of COLOURED_PAWNS) {
    if (!(fallers & (1 << pawn))) continue;
    const { before, falls } = routesFor(board, pawn, bearings);
    const chance = falls[slotOf(atlas, pushes, false, board.pawns[pawn] ?? 0)] ?? 0;
    const rescued = before[slotOf(atlas, pushes + 1, false, board.pawns[WIZARD] ?? 0)] ?? 0;
    const then = alone ? rescued : tripFrom(0, atlas.topRow);
    rounds[pawn] = (rounds[pawn] ?? 0) + sure * chance * (then - afterFall(atlas.topRow));
  }
}

/** Shares a carried coin with a rival who stands ready to jump its carrier. */
function weighThefts(board: Board, bearings: Bearings, waiting: number, rounds: Float64Array): void {
  const { atlas, pushes } = bearings;
  const { pawns, carrying, rules } = board;
  for (let victim = 0 as ColouredPawn; victim < WIZARD; victim++) {
    if (!carrying[victim]) continue;
    const cell = pawns[victim] ?? 0;
    for (let thief = 0 as ColouredPawn; thief < WIZARD; thief++) {
      if (carrying[thief] || (thief - victim) % rules.seats === 0) continue;
      const direction = directionTo(pawns[thief] ?? 0, cell);
      if (!direction) continue;
      const thiefWaits = (waiting >> thief) & 1;
      const victimWaits = (waiting >> victim) & 1;
      if (thiefWaits === victimWaits ? thief > victim : victimWaits) continue;
      const route = planMove(board, thief, direction);
      if (!isRoute(route) || !route.hops.some((hop) => hop.pawn === victim)) continue;

      const chance = thiefWaits ? THEFT_NOW : THEFT_LATER;
      const home = rowOf(route.to) === 0;
      const away = home
        ? 0
        : (routesFor(board, thief, bearings).after[slotOf(atlas, pushes, true, route.to)] ?? 0);
      const robbed = routesFor(board, victim, bearings).before[slotOf(atlas, pushes, false, cell)] ?? 0;
      const own = rounds[thief] ?? 0;
      rounds[thief] = own + chance * Math.min(0, away + 1 - thiefWaits - own);
      rounds[victim] = (1 - chance) * (rounds[victim] ?? 0) + chance * robbed;
      break;
    }
  }
}

/** Thieves further off than this are left to the search. */
const REACH = 2;
const SPAN = 2 * REACH + 1;
const LINES = Array.from({ length: SPAN * SPAN }, (_, i) =>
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
  return LINES[(rows + REACH) * SPAN + columns + REACH];
}
