import { type Cell, COLUMNS, columnOf, FIRST_STRIP_ROW, rowOf } from '../../engine/cell.ts';
import type { Board } from '../../engine/position.ts';
import { HOLE } from '../../engine/strip.ts';

/**
 * Whether the visible strips put an open hole under the cell, or a tongue at it, after this many pushes.
 * Pawns may move away, so no frog counts as covered.
 */
export function isTrapAfter({ floor, coins }: Board, cell: Cell, pushes: number): boolean {
  const height = rowOf(cell) - FIRST_STRIP_ROW;
  if (height < 0) return false;
  const strip = floor.length - 1 - height - pushes;
  const column = columnOf(cell);
  if (strip >= -1 && height > 0 && floor[strip + 1]?.face[column] === '^') return true;
  if (strip < 0) return false;
  const face = floor[strip]?.face ?? '';
  return (
    (face[column] === HOLE && !coins.includes(cell)) ||
    (column > 0 && face[column - 1] === '>') ||
    (column < COLUMNS - 1 && face[column + 1] === '<') ||
    (strip > 0 && floor[strip - 1]?.face[column] === 'v')
  );
}
