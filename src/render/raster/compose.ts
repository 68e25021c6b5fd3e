import { LRUCache } from 'lru-cache';
import { blend } from './palette.ts';
import { type Picture, type Placement, RESOLUTION, type Sprite, toPixels } from './picture.ts';
import { LONG_RUN, opaqueStamp, rasterStamp, type Stamp } from './rasterise.ts';

/** Palette indices. Each row follows one zero byte, which is how PNG stores an unfiltered row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
}

/** In pixels. `right` and `bottom` are just outside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const CACHE_BYTES = 24 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 600;
const VIEW_BYTES = 100;

const stamps = new LRUCache<string, Stamp>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ indices, runs, longRuns, edges }) =>
    indices.byteLength +
    runs.byteLength +
    longRuns.length * VIEW_BYTES +
    edges.byteLength +
    ENTRY_OVERHEAD_BYTES,
});

function makeStamp(sprite: Sprite): Stamp {
  const width = Math.ceil(sprite.bounds.width * RESOLUTION);
  const height = Math.ceil(sprite.bounds.height * RESOLUTION);
  if (!sprite.parts) return rasterStamp(sprite, width, height);
  const rows = new Uint8Array((width + 1) * height);
  paint({ width, height, rows }, sprite.parts(), { left: 0, top: 0, right: width, bottom: height });
  return opaqueStamp(rows, width, height);
}

function stampOf(sprite: Sprite): Stamp {
  let stamp = stamps.get(sprite.key);
  if (!stamp) {
    stamp = makeStamp(sprite);
    stamps.set(sprite.key, stamp);
  }
  return stamp;
}

/** Memory for one bitmap at a time, which grows to fit. */
export interface Easel {
  pixels: Uint8Array;
}

export const newEasel = (): Easel => ({ pixels: new Uint8Array() });
const sharedEasel = newEasel();

/** Whether the first sprite is a plate that covers all that was on the easel. */
function isBackdrop(first: Placement | undefined, { width, height }: Bitmap): boolean {
  if (!first?.sprite.parts || first.x !== 0 || first.y !== 0) return false;
  const stamp = stampOf(first.sprite);
  return stamp.width === width && stamp.height === height;
}

/** The bitmap is good until the easel is used again. */
export function compose(picture: Picture, easel = sharedEasel): Bitmap {
  const width = toPixels(picture.width);
  const height = toPixels(picture.height);
  const length = (width + 1) * height;
  if (easel.pixels.length < length) easel.pixels = new Uint8Array(length);
  const bitmap = { width, height, rows: easel.pixels.subarray(0, length) };
  if (!isBackdrop(picture.placements[0], bitmap)) bitmap.rows.fill(0);
  paint(bitmap, picture.placements, { left: 0, top: 0, right: width, bottom: height });
  return bitmap;
}

/** Lays sprites over the bitmap, touching nothing outside `area`, which must lie within it. */
export function paint({ width, rows }: Bitmap, placements: readonly Placement[], area: Area): void {
  const words = new DataView(rows.buffer, rows.byteOffset);
  const stride = width + 1;
  for (const { sprite, x, y } of placements) {
    const { bounds } = sprite;
    const left = toPixels(x + bounds.x) | 0;
    const top = toPixels(y + bounds.y) | 0;
    if (left >= area.right || left + toPixels(bounds.width) < area.left) continue;
    if (top >= area.bottom || top + toPixels(bounds.height) < area.top) continue;
    const stamp = stampOf(sprite);
    const inside =
      left >= area.left &&
      top >= area.top &&
      left + stamp.width <= area.right &&
      top + stamp.height <= area.bottom;
    if (!inside) stampClipped(rows, words, stride, stamp, left, top, area);
    else if (sprite.parts && stamp.width === width) rows.set(stamp.indices, top * stride);
    else stampWhole(rows, words, stride, stamp, top * stride + 1 + left);
  }
}

function copyRun(rows: Uint8Array, words: DataView, to: number, stamp: Stamp, from: number, length: number) {
  if (length >= LONG_RUN) rows.set(stamp.indices.subarray(from, from + length), to);
  else if (length < 4)
    for (let step = 0; step < length; step++) rows[to + step] = stamp.indices[from + step] ?? 0;
  else {
    const source = stamp.words;
    const last = length - 4;
    for (let step = 0; step < last; step += 4)
      words.setInt32(to + step, source.getInt32(from + step, true), true);
    words.setInt32(to + last, source.getInt32(from + last, true), true);
  }
}

function stampWhole(rows: Uint8Array, words: DataView, stride: number, stamp: Stamp, corner: number): void {
  const { runs, longRuns, edges, width } = stamp;
  for (let at = 0, long = 0; at < runs.length; at += 3) {
    const column = runs[at] ?? 0;
    const row = runs[at + 1] ?? 0;
    const length = runs[at + 2] ?? 0;
    const to = corner + row * stride + column;
    const view = length >= LONG_RUN && longRuns[long++];
    if (view) rows.set(view, to);
    else copyRun(rows, words, to, stamp, row * (width + 1) + 1 + column, length);
  }
  for (let at = 0; at < edges.length; at += 3) {
    const to = corner + (edges[at + 1] ?? 0) * stride + (edges[at] ?? 0);
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}

function stampClipped(
  rows: Uint8Array,
  words: DataView,
  stride: number,
  stamp: Stamp,
  left: number,
  top: number,
  area: Area,
): void {
  const { runs, edges, width } = stamp;
  for (let at = 0; at < runs.length; at += 3) {
    const row = top + (runs[at + 1] ?? 0);
    if (row < area.top) continue;
    if (row >= area.bottom) break;
    const runLeft = left + (runs[at] ?? 0);
    const column = Math.max(runLeft, area.left);
    const length = Math.min(runLeft + (runs[at + 2] ?? 0), area.right) - column;
    copyRun(
      rows,
      words,
      row * stride + 1 + column,
      stamp,
      (row - top) * (width + 1) + 1 + column - left,
      length,
    );
  }
  for (let at = 0; at < edges.length; at += 3) {
    const column = left + (edges[at] ?? 0);
    const row = top + (edges[at + 1] ?? 0);
    if (column < area.left || column >= area.right || row < area.top || row >= area.bottom) continue;
    const to = row * stride + 1 + column;
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}
