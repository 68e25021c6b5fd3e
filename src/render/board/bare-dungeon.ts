import { topRowOf } from '../../engine/position.ts';
import { CELL } from '../art/floor.ts';
import type { Placement, Point } from '../raster/picture.ts';
import { dungeon } from './dungeon/dungeon.ts';
import { dungeonAtPush } from './dungeon/push.ts';
import { plainStones } from './dungeon/terrain.ts';
import { WALL, walls } from './dungeon/walls.ts';
import type { DungeonScene } from './scene.ts';

/** The dungeon within its walls, with no panel. `corner` is the top left of the walls. */
export function bareDungeon(scene: DungeonScene, corner: Point): Placement[] {
  const { position } = scene;
  const grid = { x: corner.x + WALL.left, y: corner.y + WALL.top, topRow: topRowOf(position), cell: CELL };
  const contents = position.pushes > 0 ? dungeonAtPush : dungeon;
  return [...walls(grid, position.alarm), plainStones(position, grid), ...contents(scene, grid)];
}
