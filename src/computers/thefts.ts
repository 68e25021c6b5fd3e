import { type Cell, columnOf, DIRECTIONS, type Direction, HEADINGS, rowOf } from '../engine/cell.ts';
import { type Board, type ColouredPawn, type Pawn, WIZARD } from '../engine/position.ts';
import { isRoute, planMove } from '../engine/route.ts';
import type { Bearings } from './atlas.ts';
import { slotOf } from './routes.ts';

/** The chance that a threatened theft comes off, in this round or after a roll. */
const THEFT_NOW = 0.7;
const THEFT_LATER = 0.5;
/** The chance that a rival between a carrier and home robs it in the end, and the rounds spent lying in wait. */
const AMBUSH = 0.05;
const AMBUSH_WAIT = 1;

/** Shares each carried coin with the rivals who may yet steal it. `waiting` has a bit for each pawn yet to move. */
export function weighThefts(board: Board, bearings: Bearings, waiting: number, rounds: Float64Array): void {
  const { atlas, chart, pushes } = bearings;
  const { pawns, carrying, rules } = board;
  for (let victim = 0 as ColouredPawn; victim < WIZARD; victim++) {
    if (!carrying[victim]) continue;
    const cell = pawns[victim] ?? 0;
    for (let thief = 0 as ColouredPawn; thief < WIZARD; thief++) {
      if (carrying[thief] || (thief - victim) % rules.seats === 0) continue;
      const lair = pawns[thief] ?? 0;
      const waits = (waiting >> thief) & 1;
      const first = waits === ((waiting >> victim) & 1) ? thief < victim : waits === 1;
      const landing = first ? landingAfterTheft(board, thief, victim) : null;
      if (landing === null && rowOf(lair) > rowOf(cell)) continue;

      const chance = landing === null ? AMBUSH : waits ? THEFT_NOW : THEFT_LATER;
      const scene = landing ?? lair;
      const wait = landing === null ? AMBUSH_WAIT + (rowOf(cell) - rowOf(lair)) / 2 : 0;
      const getaway = atlas.routesOf(chart, board, thief).after[slotOf(atlas, pushes, true, scene)] ?? 0;
      const rich = wait + 1 - waits + (rowOf(scene) === 0 ? 0 : getaway);
      const robbed =
        atlas.routesOf(chart.hoard ?? chart, board, victim).before[slotOf(atlas, pushes, false, cell)] ?? 0;
      rounds[thief] = (rounds[thief] ?? 0) + chance * Math.min(0, rich - (rounds[thief] ?? 0));
      rounds[victim] = (1 - chance) * (rounds[victim] ?? 0) + chance * (robbed + wait);
    }
  }
}

/** Where the thief would land after jumping the victim, if it can. */
function landingAfterTheft(board: Board, thief: Pawn, victim: Pawn): Cell | null {
  const direction = directionTo(board.pawns[thief] ?? 0, board.pawns[victim] ?? 0);
  if (!direction) return null;
  const route = planMove(board, thief, direction);
  return isRoute(route) && route.hops.some((hop) => hop.pawn === victim) ? route.to : null;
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
