import { createCanvas } from '@napi-rs/canvas';
import { nearestIndex, OPAQUE } from './palette.ts';
import { type Area, type CanvasContext, drawPlacement, type Sprite } from './picture.ts';

/** A sprite as palette indices, split into what is copied and what is blended. */
export interface RasterSprite {
  /** The same for no two rasters. */
  readonly id: number;
  /** The smallest area that holds all that is not clear. */
  readonly inked: Area;
  readonly width: number;
  readonly height: number;
  /** Laid out as a bitmap's rows are. */
  readonly indices: Uint8Array;
  /** The same bytes, to be read four at a time. */
  readonly words: DataView;
  /** Column, row and length of each opaque run. */
  readonly runs: Uint16Array;
  /** A view of each long run, in their order. */
  readonly longRuns: readonly Uint8Array[];
  /** Column, row and tint (see `blend`) of each translucent pixel. */
  readonly edges: Uint16Array;
}

/** Below this length, copying four bytes at a time is quicker than a call that copies them all. */
export const LONG_RUN = 60;

let rastersMade = 0;

function inkedArea(width: number, height: number, runs: Uint16Array, edges: Uint16Array): Area {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const triples of [runs, edges]) {
    for (let at = 0; at < triples.length; at += 3) {
      const column = triples[at] ?? 0;
      const row = triples[at + 1] ?? 0;
      left = Math.min(left, column);
      top = Math.min(top, row);
      right = Math.max(right, column + (triples === runs ? (runs[at + 2] ?? 0) : 1));
      bottom = Math.max(bottom, row + 1);
    }
  }
  return { left, top, right, bottom };
}

function withViews(
  width: number,
  height: number,
  indices: Uint8Array,
  runs: Uint16Array,
  edges: Uint16Array,
): RasterSprite {
  const longRuns: Uint8Array[] = [];
  for (let at = 0; at < runs.length; at += 3) {
    const [from, length] = [(runs[at + 1] ?? 0) * (width + 1) + 1 + (runs[at] ?? 0), runs[at + 2] ?? 0];
    if (length >= LONG_RUN) longRuns.push(indices.subarray(from, from + length));
  }
  const inked = inkedArea(width, height, runs, edges);
  const words = new DataView(indices.buffer);
  return { id: ++rastersMade, inked, width, height, indices, words, runs, longRuns, edges };
}

/** Draws the sprite on a canvas, and converts the result to palette indices. */
export const rasterise = (sprite: Sprite, width: number, height: number, resolution: number): RasterSprite =>
  fromRgba(drawOnCanvas(sprite, width, height, resolution), width, height);

export function opaqueRaster(indices: Uint8Array, width: number, height: number): RasterSprite {
  const runs = new Uint16Array(3 * height);
  for (let row = 0; row < height; row++) runs.set([0, row, width], 3 * row);
  return withViews(width, height, indices, runs, new Uint16Array());
}

let scratch: CanvasContext | undefined;

/** One canvas serves every sprite, since the garbage collector cannot see a canvas's native memory. */
function drawOnCanvas(sprite: Sprite, width: number, height: number, resolution: number): Uint8ClampedArray {
  const { x, y } = sprite.bounds;
  scratch ??= createCanvas(width, height).getContext('2d');
  // Setting the size also clears the canvas and drops its record of earlier drawing.
  scratch.canvas.width = width;
  scratch.canvas.height = height;
  drawPlacement(scratch, { sprite, x: -x, y: -y }, resolution);
  return scratch.getImageData(0, 0, width, height).data;
}

function fromRgba(rgba: Uint8ClampedArray, width: number, height: number): RasterSprite {
  const indices = new Uint8Array((width + 1) * height);
  const runs: number[] = [];
  const edges: number[] = [];
  for (let row = 0; row < height; row++) {
    let run = 0;
    for (let column = 0; column < width; column++) {
      const at = (row * width + column) * 4;
      const coverage = Math.round(((rgba[at + 3] ?? 0) * OPAQUE) / 255);
      const index = coverage && nearestIndex(rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0);
      indices[at / 4 + row + 1] = index;
      if (coverage === OPAQUE) {
        run++;
        continue;
      }
      if (run > 0) runs.push(column - run, row, run);
      run = 0;
      if (coverage > 0) edges.push(column, row, (coverage << 8) | index);
    }
    if (run > 0) runs.push(width - run, row, run);
  }
  return withViews(width, height, indices, Uint16Array.from(runs), Uint16Array.from(edges));
}
