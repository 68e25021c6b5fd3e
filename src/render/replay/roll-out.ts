import { type Cell, cellAt, columnOf } from '../../engine/cell.ts';
import type { Pawn } from '../../engine/position.ts';
import { tumbling } from '../art/figures.ts';
import { CELL, hole } from '../art/floor.ts';
import { ramp } from '../art/ramp.ts';
import { looseCoins } from '../board/dungeon/terrain.ts';
import { figureOf } from '../board/scene.ts';
import { place } from '../raster/picture.ts';
import type { ActionAnimation } from './action-animation.ts';

const ROLL_MS = 80;
/** The pawn turns by this much from frame to frame. With few angles, few sprites need drawing. */
const QUARTER_TURN = Math.PI / 2;
/** The ramp ends at the dungeon's near wall, below the middle of row 0. */
const FOOT_BELOW = 0.4 * CELL.height;

/** As in the game's box, a pawn that has fallen rolls down a ramp and out at the near end, where it waits to be put back. */
export function rollOut(animation: ActionAnimation, pawn: Pawn, cell: Cell): void {
  const { position, grid } = animation;
  const top = animation.at(cell);
  const foot = { x: top.x, y: animation.at(cellAt(columnOf(cell), 0)).y + FOOT_BELOW };
  const length = Math.round(foot.y - top.y);
  const scenery = [
    place(ramp(length + 20), top, 0, length / 2 + 10),
    place(hole(), top, 0, -2),
    ...looseCoins({ ...position, coins: position.coins.filter((coin) => coin === cell) }, grid),
  ];
  const who = figureOf(animation.scene, pawn);
  // It gathers speed on the way.
  const frames = [...animation.fractions(2 * animation.inBetweens), 1].map((time, index) => [
    ...scenery,
    place(
      tumbling(who, 0.7 + (index % 4) * QUARTER_TURN, 1.1),
      top,
      0,
      (0.5 * time + 0.5 * time ** 2) * length,
    ),
  ]);
  animation.addFrames(ROLL_MS, ...frames);
  // Another pawn may have fallen in the same column.
  const neighbours = [...animation.rolledOut.values()].filter(
    ({ x }) => Math.abs(x - foot.x) < CELL.width / 2,
  );
  animation.rolledOut.set(pawn, place(tumbling(who, 2.4, 1.1), foot, 12 * neighbours.length));
}
