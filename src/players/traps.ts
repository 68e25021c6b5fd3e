import { type Cell, COLUMNS, columnOf, FIRST_STRIP_ROW, rowOf } from '../engine/cell.ts';
import type { Board } from '../engine/position.ts';
import { HOLE } from '../engine/strip.ts';

/** Rough chances for a strip that nobody has seen yet. */
const UNSEEN_HOLE = 0.2;
const UNSEEN_TONGUE = 0.03;

/** The chance that the next roll brings at least this many pushes. */
export function chanceOfPushes({ rules: { die } }: Board, pushes: number): number {
  let faces = 0;
  for (const face of die) if (face >= pushes) faces++;
  return faces / die.length;
}

/** Which of today's strips will lie under the cell after some pushes; negative for one not yet in. */
const stripUnder = (board: Board, cell: Cell, pushes: number): number =>
  board.floor.length - 1 - (rowOf(cell) - FIRST_STRIP_ROW) - pushes;

/** The chance that an open hole lies under the cell after some pushes. */
export function holeChance(board: Board, cell: Cell, pushes: number): number {
  if (cell < FIRST_STRIP_ROW * COLUMNS || board.coins.includes(cell)) return 0;
  const strip = stripUnder(board, cell, pushes);
  if (strip < 0) return UNSEEN_HOLE;
  return board.floor[strip]?.face[columnOf(cell)] === HOLE ? 1 : 0;
}

/** The chance that a tongue points at the cell after some pushes. Pawns may move, so none counts as cover. */
export function tongueChance(board: Board, cell: Cell, pushes: number): number {
  if (cell < FIRST_STRIP_ROW * COLUMNS) return 0;
  const { floor } = board;
  const strip = stripUnder(board, cell, pushes);
  const column = columnOf(cell);
  if (strip >= -1 && rowOf(cell) > FIRST_STRIP_ROW && floor[strip + 1]?.face[column] === '^') return 1;
  if (strip < 0) return UNSEEN_TONGUE;
  const face = floor[strip]?.face ?? '';
  if (column > 0 && face[column - 1] === '>') return 1;
  if (column < COLUMNS - 1 && face[column + 1] === '<') return 1;
  return strip > 0 && floor[strip - 1]?.face[column] === 'v' ? 1 : 0;
}
