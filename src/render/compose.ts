import { blend } from './palette.ts';
import type { Picture, Placement } from './picture.ts';
import { stampOf } from './stamps.ts';

/** Palette indices. Each row follows one zero byte, which is how PNG stores an unfiltered row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
}

/** Below this length, a loop is quicker than making a view to copy from. */
const LONG_RUN = 40;

export function compose({ width, height, placements }: Picture): Bitmap {
  const bitmap = { width, height, rows: new Uint8Array((width + 1) * height) };
  for (const placement of placements) press(bitmap, placement);
  return bitmap;
}

function press({ width, height, rows }: Bitmap, { sprite, x, y }: Placement): void {
  const { indices, runs, edges } = stampOf(sprite);
  const left = x + sprite.bounds.x;
  const top = y + sprite.bounds.y;
  const stampWidth = sprite.bounds.width;
  for (let at = 0; at < runs.length; at += 3) {
    const runLeft = left + (runs[at] ?? 0);
    const row = top + (runs[at + 1] ?? 0);
    if (row < 0 || row >= height) continue;
    const column = Math.max(runLeft, 0);
    const length = Math.min(runLeft + (runs[at + 2] ?? 0), width) - column;
    const from = (row - top) * stampWidth + column - left;
    const to = row * (width + 1) + 1 + column;
    if (length >= LONG_RUN) rows.set(indices.subarray(from, from + length), to);
    else for (let step = 0; step < length; step++) rows[to + step] = indices[from + step] ?? 0;
  }
  for (let at = 0; at < edges.length; at += 3) {
    const column = left + (edges[at] ?? 0);
    const row = top + (edges[at + 1] ?? 0);
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const to = row * (width + 1) + 1 + column;
    rows[to] = blend(edges[at + 2] ?? 0, rows[to] ?? 0);
  }
}
