import { type Cell, COLUMNS, columnOf, type Heading, rowOf } from '../../engine/cell.ts';
import type { Point, Size } from '../raster/picture.ts';

/** Where a dungeon lies in a picture: the top left corner of its top row. */
export interface Grid extends Point {
  readonly topRow: number;
  readonly cell: Size;
}

export const floorWidthOf = (cell: Size): number => COLUMNS * cell.width;

export const centreOf = (grid: Grid, cell: Cell): Point => ({
  x: grid.x + (columnOf(cell) + 0.5) * grid.cell.width,
  y: grid.y + (grid.topRow - rowOf(cell) + 0.5) * grid.cell.height,
});

/** Rows count upward, and pixels downward. */
export const facingOf = ({ columns, rows }: Heading): Point => ({ x: columns, y: 0 - rows });
