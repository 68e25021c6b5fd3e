import { COLUMNS } from '../engine/cell.ts';
import { type Face, type Strip, type Tile, tongueOf } from '../engine/strip.ts';

import { tongue } from './art/frog.ts';
import { slab } from './art/furniture.ts';
import { pill } from './art/marks.ts';
import { facingOf } from './grid.ts';
import { type Placement, type Point, place } from './picture.ts';
import { featureOf } from './terrain.ts';
import { text } from './text.ts';

const WIDTH = 48;
const HEIGHT = 48;
const SCALE = 0.64;
const LETTER_WIDTH = 36;
const LETTERS = 'ABCD';

export const WAY_WIDTH = LETTER_WIDTH + COLUMNS * WIDTH;
export const WAY_HEIGHT = 58;

function smallStrip(face: Face, left: Point): Placement[] {
  const tiles = [...face].map((tile, column) => ({
    tile: tile as Tile,
    at: { x: left.x + (column + 0.5) * WIDTH, y: left.y },
  }));
  return [
    place(slab('ink', COLUMNS * WIDTH + 4, HEIGHT + 4), left, -2, -HEIGHT / 2 - 2),
    ...tiles.map(({ at }) => place(slab('floorLight', WIDTH - 2, HEIGHT), at, 1 - WIDTH / 2, -HEIGHT / 2)),
    ...tiles.flatMap(({ tile, at }) => {
      const sprite = featureOf(tile, SCALE);
      return sprite ? place(sprite, at, 0, -1) : [];
    }),
    ...tiles.flatMap(({ tile, at }) => {
      const heading = tongueOf(tile);
      return heading ? place(tongue(facingOf(heading), heading.rows === 0 ? 38 : 32, 0.76), at, 0, -1) : [];
    }),
  ];
}

/** The ways that a strip can lie, lettered, one under another from `corner`. */
export function letteredWays(ways: readonly Strip[], corner: Point): Placement[] {
  return ways.flatMap(({ face }, index) => {
    const letter = { x: corner.x + 15, y: corner.y + (index + 0.5) * WAY_HEIGHT };
    return [
      place(pill('white', 28, 36), letter),
      ...text(LETTERS.charAt(index), letter, { size: 28, paint: 'ink', align: 'centre' }),
      ...smallStrip(face, { x: corner.x + LETTER_WIDTH, y: letter.y }),
    ];
  });
}
