// Boards are made of the same few things: a frog on a stone, a seat's card. So each tile of a picture is known by
// the sprites that touch it, and is painted and deflated only if no recent picture had one like it.
import { copyClipped, coversBitmap, rasterOf } from './compose.ts';
import { type DeflatedTile, deflateTile, joinTiles, type PlacedTile } from './deflate.ts';
import { type Picture, RESOLUTION, type TileColumn, toPixels } from './picture.ts';
import type { RasterSprite } from './rasterise.ts';
import { cachedTile, offerTile } from './tile-cache.ts';
import { type Tile, type Tiling, tilingOf } from './tiling.ts';

/** A raster, and where its corner lies in the picture. */
interface Stamp {
  readonly raster: RasterSprite;
  readonly left: number;
  readonly top: number;
}

interface StampedTile {
  readonly tile: Tile;
  /** From back to front. */
  readonly stamps: Stamp[];
}

function stampTiles(
  { tiles, columnAt, tileAt }: Tiling,
  stamps: readonly Stamp[],
  height: number,
): StampedTile[] {
  const stamped = tiles.map((tile): StampedTile => ({ tile, stamps: [] }));
  for (const stamp of stamps) {
    const { inked } = stamp.raster;
    const left = Math.max(stamp.left + inked.left, 0);
    const top = Math.max(stamp.top + inked.top, 0);
    const right = Math.min(stamp.left + inked.right, columnAt.length);
    const bottom = Math.min(stamp.top + inked.bottom, height);
    if (left >= right || top >= bottom) continue;
    for (let column = columnAt[left] ?? 0; column <= (columnAt[right - 1] ?? 0); column++) {
      const last = tileAt[column]?.[bottom - 1] ?? 0;
      for (let index = tileAt[column]?.[top] ?? 0; index <= last; index++) {
        stamped[index]?.stamps.push(stamp);
      }
    }
  }
  return stamped;
}

/** Tiles with equal keys have the same pixels. It is made in one piece, since a joined string is slow to look up. */
function keyOf({ tile, stamps }: StampedTile): string {
  const codes = [...tile.ground];
  for (const { raster, left, top } of stamps)
    codes.push(raster.id & 0xffff, (raster.id / 2 ** 16) | 0, left - tile.left, top - tile.top);
  return String.fromCharCode(...codes);
}

let rows = new Uint8Array();
let words = new DataView(rows.buffer);

function drawTile({ tile, stamps }: StampedTile, backdrop: RasterSprite): DeflatedTile {
  const [width, height] = [tile.right - tile.left, tile.bottom - tile.top];
  const pitch = width + 1;
  if (rows.length < pitch * height + 4) {
    rows = new Uint8Array(pitch * height + 4);
    words = new DataView(rows.buffer);
  }
  const area = { left: 0, top: 0, right: width, bottom: height };
  rows.fill(0, 0, pitch * height);
  copyClipped(rows, words, pitch, backdrop, 0 - tile.left, 0 - tile.top, area);
  for (const { raster, left, top } of stamps)
    copyClipped(rows, words, pitch, raster, left - tile.left, top - tile.top, area);
  // The zero before each row of a PNG goes with the tiles on the left.
  const first = tile.left === 0 ? 0 : 1;
  return deflateTile(words, { first, pitch, width: pitch - first, height }, backdrop.width + 1);
}

/** The zlib stream of the rows that `compose` would give. It is valid until the next call. */
export function deflateTiled(picture: Picture, columns: readonly TileColumn[]): Uint8Array {
  const { resolution = RESOLUTION } = picture;
  const [first, ...others] = picture.placements;
  const size = { width: toPixels(picture.width, resolution), height: toPixels(picture.height, resolution) };
  if (!first || !coversBitmap(first, { ...size, resolution }))
    throw new Error('A picture with tiles must begin with a composite sprite that fills it.');
  const backdrop = rasterOf(first.sprite, resolution);
  const stamps = others.map(({ sprite, x, y }) => ({
    raster: rasterOf(sprite, resolution),
    left: toPixels(x + sprite.bounds.x, resolution),
    top: toPixels(y + sprite.bounds.y, resolution),
  }));
  const stride = backdrop.width + 1;
  const placed: PlacedTile[][] = [];
  for (const stamped of stampTiles(tilingOf(backdrop, columns, resolution), stamps, backdrop.height)) {
    const key = keyOf(stamped);
    let tile = cachedTile(key);
    if (!tile) {
      tile = drawTile(stamped, backdrop);
      offerTile(key, tile);
    }
    const { left, top } = stamped.tile;
    if (top === 0) placed.push([]);
    placed.at(-1)?.push({ tile, offset: top * stride + (left === 0 ? 0 : left + 1) });
  }
  return joinTiles(placed, stride, backdrop.height);
}
