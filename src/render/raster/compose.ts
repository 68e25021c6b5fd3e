import { LRUCache } from 'lru-cache';
import { blend } from './palette.ts';
import { type Area, type Picture, type Placement, RESOLUTION, type Sprite, toPixels } from './picture.ts';
import { LONG_RUN, opaqueRaster, type RasterSprite, rasterise } from './rasterise.ts';

/** Palette indices. Each row follows one zero byte, which is how PNG stores an unfiltered row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
  readonly resolution: number;
}

const CACHE_BYTES = 24 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 600;
const VIEW_BYTES = 100;
/** A shorter run is copied by hand in less time than it takes to make a view of it. */
const WORTH_A_VIEW = 200;

const rasterCache = new LRUCache<string, RasterSprite>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ indices, runs, longRuns, edges }) =>
    indices.byteLength +
    runs.byteLength +
    longRuns.length * VIEW_BYTES +
    edges.byteLength +
    ENTRY_OVERHEAD_BYTES,
});

function makeRaster(sprite: Sprite, resolution: number): RasterSprite {
  const width = Math.ceil(sprite.bounds.width * resolution) | 0;
  const height = Math.ceil(sprite.bounds.height * resolution) | 0;
  if (!sprite.parts) return rasterise(sprite, width, height, resolution);
  const rows = new Uint8Array((width + 1) * height);
  const whole = { left: 0, top: 0, right: width, bottom: height };
  // A part that fills much of the composite, such as its background, would only crowd the cache.
  const isLarge = ({ bounds }: Sprite) =>
    4 * bounds.width * bounds.height > sprite.bounds.width * sprite.bounds.height;
  paint({ width, height, rows, resolution }, sprite.parts(), whole, (part) =>
    (isLarge(part) ? makeRaster : rasterOf)(part, resolution),
  );
  return opaqueRaster(rows, width, height);
}

export function rasterOf(sprite: Sprite, resolution: number): RasterSprite {
  const key = resolution === RESOLUTION ? sprite.key : `${sprite.key}@${resolution}`;
  let raster = rasterCache.get(key);
  if (!raster) {
    raster = makeRaster(sprite, resolution);
    rasterCache.set(key, raster);
  }
  return raster;
}

/** Memory for one bitmap at a time, which grows to fit. */
export interface PixelBuffer {
  pixels: Uint8Array;
}

export const newPixelBuffer = (): PixelBuffer => ({ pixels: new Uint8Array() });
const sharedBuffer = newPixelBuffer();

/** Whether the first sprite is opaque and fills the bitmap, so that the old pixels need no clearing. */
export function coversBitmap(
  first: Placement | undefined,
  { width, height, resolution }: Omit<Bitmap, 'rows'>,
): boolean {
  if (!first?.sprite.parts || first.x !== 0 || first.y !== 0) return false;
  const raster = rasterOf(first.sprite, resolution);
  return raster.width === width && raster.height === height;
}

/** The bitmap shares the buffer's memory, so it is valid only until the buffer is used again. */
export function compose(picture: Picture, buffer = sharedBuffer): Bitmap {
  const { resolution = RESOLUTION } = picture;
  const width = toPixels(picture.width, resolution);
  const height = toPixels(picture.height, resolution);
  const length = (width + 1) * height;
  if (buffer.pixels.length < length) buffer.pixels = new Uint8Array(length);
  const bitmap = { width, height, rows: buffer.pixels.subarray(0, length), resolution };
  if (!coversBitmap(picture.placements[0], bitmap)) bitmap.rows.fill(0);
  paint(bitmap, picture.placements, { left: 0, top: 0, right: width, bottom: height });
  return bitmap;
}

/** Lays sprites over the bitmap, touching nothing outside `area`, which must lie within it. */
export function paint(
  { width, rows, resolution }: Bitmap,
  placements: readonly Placement[],
  area: Area,
  rasterFor = rasterOf,
): void {
  const words = new DataView(rows.buffer, rows.byteOffset);
  const stride = width + 1;
  for (const { sprite, x, y } of placements) {
    const { bounds } = sprite;
    const left = toPixels(x + bounds.x, resolution);
    const top = toPixels(y + bounds.y, resolution);
    if (left >= area.right || left + toPixels(bounds.width, resolution) < area.left) continue;
    if (top >= area.bottom || top + toPixels(bounds.height, resolution) < area.top) continue;
    const raster = rasterFor(sprite, resolution);
    const inside =
      left >= area.left &&
      top >= area.top &&
      left + raster.width <= area.right &&
      top + raster.height <= area.bottom;
    if (!inside) copyClipped(rows, words, stride, raster, left, top, area);
    else if (sprite.parts && raster.width === width) rows.set(raster.indices, top * stride);
    else copyWhole(rows, words, stride, raster, top * stride + 1 + left);
  }
}

function copyRun(
  rows: Uint8Array,
  words: DataView,
  to: number,
  raster: RasterSprite,
  from: number,
  length: number,
) {
  if (length >= WORTH_A_VIEW) rows.set(raster.indices.subarray(from, from + length), to);
  else if (length < 4)
    for (let step = 0; step < length; step++) rows[to + step] = raster.indices[from + step] ?? 0;
  else {
    const source = raster.words;
    const last = length - 4;
    for (let step = 0; step < last; step += 4)
      words.setInt32(to + step, source.getInt32(from + step, true), true);
    words.setInt32(to + last, source.getInt32(from + last, true), true);
  }
}

function copyWhole(
  rows: Uint8Array,
  words: DataView,
  stride: number,
  raster: RasterSprite,
  corner: number,
): void {
  const { runs, longRuns, edges, width } = raster;
  for (let at = 0, long = 0; at < runs.length; at += 3) {
    const column = runs[at] ?? 0;
    const row = runs[at + 1] ?? 0;
    const length = runs[at + 2] ?? 0;
    const to = corner + row * stride + column;
    const view = length >= LONG_RUN && longRuns[long++];
    if (view) rows.set(view, to);
    else copyRun(rows, words, to, raster, row * (width + 1) + 1 + column, length);
  }
  for (let at = 0; at < edges.length; at += 3) {
    const to = corner + (edges[at + 1] ?? 0) * stride + (edges[at] ?? 0);
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}

/** Where the triples of `row` and those below it begin, in a raster's runs or edges. */
function firstFrom(triples: Uint16Array, row: number): number {
  let low = 0;
  for (let high = (triples.length / 3) | 0; low < high; ) {
    const middle = (low + high) >> 1;
    if ((triples[3 * middle + 1] ?? 0) < row) low = middle + 1;
    else high = middle;
  }
  return 3 * low;
}

/** Lays the part of a raster that falls within `area` over a bitmap's rows. `words` views the same memory. */
export function copyClipped(
  rows: Uint8Array,
  words: DataView,
  stride: number,
  raster: RasterSprite,
  left: number,
  top: number,
  area: Area,
): void {
  const { runs, edges, width } = raster;
  for (let at = firstFrom(runs, area.top - top); at < runs.length; at += 3) {
    const row = top + (runs[at + 1] ?? 0);
    if (row >= area.bottom) break;
    const runLeft = left + (runs[at] ?? 0);
    const column = Math.max(runLeft, area.left);
    const length = Math.min(runLeft + (runs[at + 2] ?? 0), area.right) - column;
    copyRun(
      rows,
      words,
      row * stride + 1 + column,
      raster,
      (row - top) * (width + 1) + 1 + column - left,
      length,
    );
  }
  for (let at = firstFrom(edges, area.top - top); at < edges.length; at += 3) {
    const column = left + (edges[at] ?? 0);
    const row = top + (edges[at + 1] ?? 0);
    if (row >= area.bottom) break;
    if (column < area.left || column >= area.right) continue;
    const to = row * stride + 1 + column;
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}
