import { type Cell, columnOf, type Heading, rowOf } from '../../engine/cell.ts';
import { CELL } from '../art/floor.ts';
import type { Point } from '../raster/picture.ts';

/** Where a dungeon lies in a picture: the top left corner of its top row. */
export interface Grid extends Point {
  readonly topRow: number;
}

export const centreOf = (grid: Grid, cell: Cell): Point => ({
  x: grid.x + (columnOf(cell) + 0.5) * CELL.width,
  y: grid.y + (grid.topRow - rowOf(cell) + 0.5) * CELL.height,
});

/** Rows count upward, and pixels downward. */
export const facingOf = ({ columns, rows }: Heading): Point => ({ x: columns, y: 0 - rows });
