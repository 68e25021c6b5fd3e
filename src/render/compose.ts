import { blend } from './palette.ts';
import { type Picture, type Placement, toPixels } from './picture.ts';
import { type Stamp, stampOf } from './stamps.ts';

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

/** Below this length, copying four bytes at a time is quicker than making a view to copy from. */
const LONG_RUN = 160;

let pixels = new Uint8Array();

/** The bitmap is good until the next call, which reuses its memory. */
export function compose(picture: Picture): Bitmap {
  const width = toPixels(picture.width);
  const height = toPixels(picture.height);
  const length = (width + 1) * height;
  if (pixels.length < length) pixels = new Uint8Array(length);
  const bitmap = { width, height, rows: pixels.subarray(0, length).fill(0) };
  paint(bitmap, picture.placements, { left: 0, top: 0, right: width, bottom: height });
  return bitmap;
}

/** Lays sprites over the bitmap, touching nothing outside `area`, which must lie within it. */
export function paint(bitmap: Bitmap, placements: readonly Placement[], area: Area): void {
  const words = new DataView(bitmap.rows.buffer, bitmap.rows.byteOffset);
  for (const { sprite, x, y } of placements) {
    const { bounds } = sprite;
    const left = toPixels(x + bounds.x);
    const top = toPixels(y + bounds.y);
    if (left >= area.right || left + toPixels(bounds.width) < area.left) continue;
    if (top >= area.bottom || top + toPixels(bounds.height) < area.top) continue;
    const stamp = stampOf(sprite);
    copyRuns(bitmap, words, stamp, left, top, area);
    blendEdges(bitmap, stamp, left, top, area);
  }
}

function copyRuns(
  { width, rows }: Bitmap,
  words: DataView,
  stamp: Stamp,
  left: number,
  top: number,
  area: Area,
): void {
  const { indices, words: source, runs, width: stampWidth } = stamp;
  for (let at = 0; at < runs.length; at += 3) {
    const row = top + (runs[at + 1] ?? 0);
    if (row < area.top) continue;
    if (row >= area.bottom) return;
    const runLeft = left + (runs[at] ?? 0);
    const column = Math.max(runLeft, area.left);
    const length = Math.min(runLeft + (runs[at + 2] ?? 0), area.right) - column;
    const from = (row - top) * stampWidth + column - left;
    const to = row * (width + 1) + 1 + column;
    if (length >= LONG_RUN) {
      rows.set(indices.subarray(from, from + length), to);
      continue;
    }
    let step = 0;
    for (; step + 4 <= length; step += 4) words.setInt32(to + step, source.getInt32(from + step, true), true);
    for (; step < length; step++) rows[to + step] = indices[from + step] ?? 0;
  }
}

function blendEdges({ width, rows }: Bitmap, { edges }: Stamp, left: number, top: number, area: Area): void {
  for (let at = 0; at < edges.length; at += 3) {
    const column = left + (edges[at] ?? 0);
    const row = top + (edges[at + 1] ?? 0);
    if (column < area.left || column >= area.right || row < area.top || row >= area.bottom) continue;
    const to = row * (width + 1) + 1 + column;
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}
