import { cellAt, FIRST_STRIP_ROW } from '../../../engine/cell.ts';
import { solidRect } from '../../art/backgrounds.ts';
import { CELL } from '../../art/floor.ts';
import { chevron } from '../../art/marks.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, place, type Size } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, floorWidthOf, type Grid } from '../grid.ts';

/** How far the walls stand out from the floor. */
export const WALL = { left: 24, right: 4, top: 8 } as const;
export const wallsWidthOf = (cell: Size): number => WALL.left + floorWidthOf(cell) + WALL.right;
export const WALLS_WIDTH = wallsWidthOf(CELL);

const onLeftWall = (grid: Grid, row: number, down: number) => ({
  x: grid.x - WALL.left / 2 - 1,
  y: centreOf(grid, cellAt(0, row)).y + down,
});

const rowNumber = (grid: Grid, row: number): Placement[] =>
  text(String(row), onLeftWall(grid, row, -3), { size: 20, paint: 'mist', align: 'centre', width: 20 });

/** The frame around the floor, with the rows' numbers, and between them gold arrows once the floor slides. */
export function walls(grid: Grid, isSliding: boolean, paint: Paint = 'wall'): Placement[] {
  const height = (grid.topRow + 1) * grid.cell.height;
  const rows = Array.from({ length: grid.topRow + 1 }, (_, row) => row);
  return [
    place(solidRect(paint, wallsWidthOf(grid.cell), WALL.top + height), grid, -WALL.left, -WALL.top),
    ...rows.flatMap((row) => rowNumber(grid, row)),
    ...(isSliding ? rows.slice(FIRST_STRIP_ROW) : []).map((row) =>
      place(chevron('gold'), onLeftWall(grid, row, grid.cell.height / 2 - 3)),
    ),
  ];
}
