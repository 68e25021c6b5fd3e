import { COLUMNS } from '../../../engine/cell.ts';
import { type Face, type Tile, tongueOf } from '../../../engine/strip.ts';
import { tongue } from '../../art/frog.ts';
import { slab } from '../../art/backgrounds.ts';
import { type Placement, type Point, place, type Size } from '../../raster/picture.ts';
import { facingOf } from '../grid.ts';
import { featureOf } from '../dungeon/terrain.ts';

/** The tile that full-sized art would fill. */
const FULL_TILE = { width: 72, height: 62 } as const;
const LARGEST_SCALE = 0.8;
/** Tongues are drawn large, since they tell the ways apart. */
const TONGUE_GROWTH = 1.125;

/** One face in tiles of the given size, from the middle of its left end. */
export function smallStrip(face: Face, left: Point, { width, height }: Size): Placement[] {
  const scale = Math.min(width / FULL_TILE.width, height / FULL_TILE.height, LARGEST_SCALE);
  const tiles = [...face].map((tile, column) => ({
    tile: tile as Tile,
    at: { x: left.x + (column + 0.5) * width, y: left.y },
  }));
  return [
    place(slab('ink', COLUMNS * width + 4, height + 4), left, -2, -height / 2 - 2),
    ...tiles.map(({ at }) => place(slab('floorLight', width - 2, height), at, 1 - width / 2, -height / 2)),
    ...tiles.flatMap(({ tile, at }) => {
      const sprite = featureOf(tile, scale);
      return sprite ? place(sprite, at, 0, -1) : [];
    }),
    ...tiles.flatMap(({ tile, at }) => {
      const heading = tongueOf(tile);
      if (!heading) return [];
      return place(tongue(facingOf(heading), heading.rows === 0 ? 38 : 32, scale * TONGUE_GROWTH), at, 0, -1);
    }),
  ];
}
