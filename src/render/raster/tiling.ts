import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Area, type TileColumn, toPixels } from './picture.ts';
import type { RasterSprite } from './rasterise.ts';

export interface Tile extends Area {
  /** A digest, in 16-bit parts. Equal for tiles of one shape over the same pixels, in any backdrop of this width. */
  readonly ground: readonly number[];
}

/** A backdrop, cut into tiles. */
export interface Tiling {
  /** Column by column, from the top down. */
  readonly tiles: readonly Tile[];
  /** The column of each x. */
  readonly columnAt: Uint16Array;
  /** For each column, the index in `tiles` of each y. */
  readonly tileAt: readonly Uint16Array[];
}

/** One takes about 30 KiB. */
const CACHED_TILINGS = 100;
const GROUND_BYTES = 16;

function groundOf({ indices, width }: RasterSprite, { left, top, right, bottom }: Area): number[] {
  const hash = createHash('sha256').update(`${width}:${left === 0}:${right - left}x${bottom - top}:`);
  for (let start = top * (width + 1) + 1; start < bottom * (width + 1); start += width + 1)
    hash.update(indices.subarray(start + left, start + right));
  const digest = hash.digest();
  return Array.from({ length: GROUND_BYTES / 2 }, (_, at) => digest.readUInt16LE(2 * at));
}

/** From 0 to `size`, without the cuts that would leave nothing between two edges. */
function edgesOf(cuts: readonly number[], size: number): number[] {
  const edges = [0];
  for (const cut of cuts) if (cut > (edges.at(-1) ?? 0) && cut < size) edges.push(cut);
  return [...edges, size];
}

function cutUp(backdrop: RasterSprite, columns: readonly TileColumn[], resolution: number): Tiling {
  const { width, height } = backdrop;
  const inPixels = (units: number) => toPixels(units, resolution);
  const tiles: Tile[] = [];
  const columnAt = new Uint16Array(width);
  const sides = edgesOf(
    columns.map(({ x }) => inPixels(x)),
    width,
  );
  const tileAt = sides.slice(1).map((right, column) => {
    const left = sides[column] ?? 0;
    const cuts = columns.findLast(({ x }) => inPixels(x) <= left)?.cuts ?? [];
    const edges = edgesOf(cuts.map(inPixels), height);
    const indices = new Uint16Array(height);
    columnAt.fill(column, left, right);
    for (const [row, bottom] of edges.slice(1).entries()) {
      const top = edges[row] ?? 0;
      indices.fill(tiles.length, top, bottom);
      tiles.push({ left, top, right, bottom, ground: groundOf(backdrop, { left, top, right, bottom }) });
    }
    return indices;
  });
  return { tiles, columnAt, tileAt };
}

const tilings = new LRUCache<string, Tiling>({ max: CACHED_TILINGS });

export function tilingOf(backdrop: RasterSprite, columns: readonly TileColumn[], resolution: number): Tiling {
  const codes: number[] = [];
  for (const { x, cuts } of columns) {
    codes.push(toPixels(x, resolution), cuts.length);
    for (const y of cuts) codes.push(toPixels(y, resolution));
  }
  const key = `${backdrop.id}:${String.fromCharCode(...codes)}`;
  let tiling = tilings.get(key);
  if (!tiling) {
    tiling = cutUp(backdrop, columns, resolution);
    tilings.set(key, tiling);
  }
  return tiling;
}
