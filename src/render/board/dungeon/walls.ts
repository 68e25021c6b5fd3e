import { COLUMNS, cellAt, FIRST_STRIP_ROW, makeCell } from '../../../engine/cell.ts';
import { card, solidRect } from '../../art/backgrounds.ts';
import { CELL } from '../../art/floor.ts';
import { chevron } from '../../art/marks.ts';
import { type Placement, place } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, type Grid } from '../grid.ts';
import type { DungeonScene } from '../scene.ts';

/** How far the walls stand out from the floor. */
export const WALL = { left: 32, right: 28, top: 10, bottom: 28 } as const;
export const FLOOR_WIDTH = COLUMNS * CELL.width;

const LABEL = { size: 22, paint: 'mist', align: 'centre' } as const;

/** Arrows down the right wall: faint while the floor is still, and white beside strips that just came in. */
function slideArrowsAt({ position, events }: DungeonScene, row: number, grid: Grid): Placement[] {
  const fresh = grid.topRow - row < events.filter(({ type }) => type === 'pushed').length;
  const sliding = fresh ? 'white' : 'gold';
  const sprite = chevron(position.alarm ? sliding : 'dim');
  const at = { x: grid.x + FLOOR_WIDTH + WALL.right / 2 + 1, y: centreOf(grid, cellAt(0, row)).y };
  return (fresh ? [-16, -3, 10] : [-3]).map((down) => place(sprite, at, 0, down));
}

export function slideArrows(scene: DungeonScene, grid: Grid): Placement[] {
  const arrows: Placement[] = [];
  for (let row = FIRST_STRIP_ROW; row <= grid.topRow; row++) arrows.push(...slideArrowsAt(scene, row, grid));
  return arrows;
}

/** The frame around the floor, with its coordinates. `spare` thickens both ends. */
export function walls(grid: Grid, spare = 0): Placement[] {
  const height = (grid.topRow + 1) * CELL.height;
  const rows = Array.from({ length: grid.topRow + 1 }, (_, row) => row);
  const columns = Array.from({ length: COLUMNS }, (_, column) => column);
  const frame = card(
    'wall',
    'wall',
    WALL.left + FLOOR_WIDTH + WALL.right,
    WALL.top + height + WALL.bottom + 2 * spare,
  );
  return [
    place(frame, grid, -WALL.left, -WALL.top - spare),
    place(solidRect('ink', FLOOR_WIDTH + 8, height + 4), grid, -4, -4),
    ...rows.flatMap((row) =>
      text(String(row), { x: grid.x - 17, y: centreOf(grid, cellAt(0, row)).y - 3 }, LABEL),
    ),
    ...columns.flatMap((cell) =>
      text(makeCell(cell).charAt(0), { x: centreOf(grid, cell).x, y: grid.y + height + 13 }, LABEL),
    ),
  ];
}
