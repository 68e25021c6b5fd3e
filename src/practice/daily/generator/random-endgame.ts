import { type Cell, COLUMNS, cellAt, FIRST_STRIP_ROW } from '../../../engine/cell.ts';
import { COLOURED_PAWNS, type Position, STANDARD_GOAL, tileAt, WIZARD } from '../../../engine/position.ts';
import { pick, type Random, shuffled } from '../../../engine/random.ts';
import { draftOf, replaced } from '../../../engine/resolve/draft.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { DICE, TOP_ROWS } from '../../../engine/setup.ts';
import { distinctOrientations, HOLE, isFrog, orientations } from '../../../engine/strip.ts';
import { PATTERNED_STRIPS, PLAIN_STRIPS } from '../../../engine/strip-set.ts';
import type { Endgame, Trick } from '../puzzle.ts';

const TOP_ROW = TOP_ROWS.short;
const FLOOR_ROWS = TOP_ROW - FIRST_STRIP_ROW + 1;
/** Late in a game, and easy to count from. */
const FIRST_ROUND = 21;
/** With four coins banked, one carried and one dropped lower down, this makes the game's ten. */
const COINS_AT_TOP = 4;
/** These have only one orientation, so they are pushed without a tap. */
const SYMMETRIC_STRIPS = PLAIN_STRIPS.filter((strip) => distinctOrientations(strip).length === 1);

/** The rows, and the first roll, with which each trick most often turns out to be needed. */
const SETTINGS = {
  hop: { pawn: [5, 6, 7], wizard: [2, 3, 4, 5], coin: [2, 3, 4], roll: [1, 2] },
  strip: { pawn: [7], wizard: [3, 4, 5, 6], coin: [2, 3, 4], roll: [2] },
  rescue: { pawn: [5, 6, 7], wizard: [1, 2, 3, 4], coin: [2, 2, 3], roll: [1, 2] },
} as const satisfies Record<Trick, unknown>;

function randomRolls(first: number, rounds: number, random: Random): number[] {
  const rolls = [first, ...Array.from({ length: rounds - 2 }, () => pick(DICE.gentle, random))];
  return sum(rolls) > SYMMETRIC_STRIPS.length + 1 ? randomRolls(first, rounds, random) : [...rolls, 1];
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

const isSafe = (position: Position, cell: Cell) =>
  tileAt(position, cell) !== HOLE && !isFrog(tileAt(position, cell)) && threatAt(position, cell) === null;

/**
 * A random endgame, which may not be winnable. Null when the pawn or the wizard would start on a hole, on a
 * frog or at a tongue, or when they and the dropped coin are not on three different cells.
 */
export function randomEndgame(trick: Trick, rounds: number, random: Random): Endgame | null {
  const setting = SETTINGS[trick];
  const cellIn = (rows: readonly number[]) => cellAt(random(COLUMNS), pick(rows, random));
  const rolls = randomRolls(pick(setting.roll, random), rounds, random);
  const strips = shuffled(PATTERNED_STRIPS, random)
    .slice(0, FLOOR_ROWS + 2)
    .map((strip) => pick(orientations(strip), random));
  const pile = [
    ...strips.slice(-1),
    ...shuffled(SYMMETRIC_STRIPS, random).slice(0, sum(rolls) - 2),
    ...strips.slice(-2, -1),
  ];
  const topCells = Array.from({ length: COLUMNS }, (_, column) => cellAt(column, TOP_ROW));
  const pawn = pick(COLOURED_PAWNS, random);
  const cells = [cellIn(setting.pawn), cellIn(setting.wizard), cellIn(setting.coin)] as const;
  const [pawnCell, wizardCell, coinCell] = cells;

  const start = draftOf({
    rules: { mode: 'coop', seats: 4, die: DICE.gentle, recycle: false, goal: STANDARD_GOAL },
    floor: strips.slice(0, FLOOR_ROWS),
    pile,
    pawns: replaced<Position['pawns']>([null, null, null, null, wizardCell], pawn, pawnCell),
    coins: [coinCell, ...shuffled(topCells, random).slice(0, COINS_AT_TOP)],
    carrying: replaced<Position['carrying']>([false, false, false, false, false], pawn, true),
    cards: [0, 0, 0, 0],
    banked: replaced<Position['banked']>([1, 1, 1, 1, 1], pawn, 0),
    round: FIRST_ROUND,
    alarm: true,
    hindmost: pawn,
    toMove: [pawn, WIZARD],
    roller: pawn,
    rolled: 0,
    pushes: 0,
  });
  const isValid =
    new Set(cells).size === cells.length && isSafe(start, pawnCell) && isSafe(start, wizardCell);
  return isValid ? { start, rolls } : null;
}
