import { COLUMNS } from '../../../engine/cell.ts';
import { type Face, type Tile, tongueOf } from '../../../engine/strip.ts';
import { solidRect } from '../../art/backgrounds.ts';
import { tongue } from '../../art/frog.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, type Point, place, type Size } from '../../raster/picture.ts';
import { featureOf } from '../dungeon/terrain.ts';
import { facingOf } from '../grid.ts';

/** The tile that full-sized art would fill. */
const FULL_TILE = { width: 62, height: 56 } as const;
const MAX_SCALE = 1.2;
/** Tongues are drawn large, since their direction is what tells push options apart. */
const TONGUE_GROWTH = 1.125;

/** One face of a strip, in tiles of the given size. `left` is the middle of its left edge. */
export function smallStrip(
  face: Face,
  left: Point,
  { width, height }: Size,
  paint: Paint = 'floorLight',
): Placement[] {
  const scale = Math.min(width / FULL_TILE.width, height / FULL_TILE.height, MAX_SCALE);
  const tiles = [...face].map((tile, column) => ({
    tile: tile as Tile,
    at: { x: left.x + (column + 0.5) * width, y: left.y },
  }));
  return [
    place(solidRect('ink', COLUMNS * width + 4, height + 4), left, -2, -height / 2 - 2),
    ...tiles.map(({ at }) => place(solidRect(paint, width - 2, height), at, 1 - width / 2, -height / 2)),
    ...tiles.flatMap(({ tile, at }) => {
      const sprite = featureOf(tile, scale);
      return sprite ? place(sprite, at, 0, -1) : [];
    }),
    ...tiles.flatMap(({ tile, at }) => {
      const heading = tongueOf(tile);
      if (!heading) return [];
      const across = Math.max(38, Math.round(width / 2 / scale / TONGUE_GROWTH));
      return place(
        tongue(facingOf(heading), heading.rows === 0 ? across : 32, scale * TONGUE_GROWTH),
        at,
        0,
        -1,
      );
    }),
  ];
}
