import { blend } from './palette.ts';
import { type Picture, toPixels } from './picture.ts';
import { type Stamp, stampOf } from './stamps.ts';

/** Palette indices. Each row follows one zero byte, which is how PNG stores an unfiltered row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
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
  const words = new DataView(pixels.buffer);
  for (const { sprite, x, y } of picture.placements) {
    const stamp = stampOf(sprite);
    const left = toPixels(x + sprite.bounds.x);
    const top = toPixels(y + sprite.bounds.y);
    copyRuns(bitmap, words, stamp, left, top);
    blendEdges(bitmap, stamp, left, top);
  }
  return bitmap;
}

function copyRuns(
  { width, height, rows }: Bitmap,
  words: DataView,
  stamp: Stamp,
  left: number,
  top: number,
): void {
  const { indices, words: source, runs, width: stampWidth } = stamp;
  for (let at = 0; at < runs.length; at += 3) {
    const runLeft = left + (runs[at] ?? 0);
    const row = top + (runs[at + 1] ?? 0);
    if (row < 0 || row >= height) continue;
    const column = Math.max(runLeft, 0);
    const length = Math.min(runLeft + (runs[at + 2] ?? 0), width) - column;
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

function blendEdges({ width, height, rows }: Bitmap, { edges }: Stamp, left: number, top: number): void {
  for (let at = 0; at < edges.length; at += 3) {
    const column = left + (edges[at] ?? 0);
    const row = top + (edges[at + 1] ?? 0);
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const to = row * (width + 1) + 1 + column;
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}
