import { type Bitmap, paint } from '../raster/compose.ts';
import { type Area, type Box, type Placement, type Size, toPixels } from '../raster/picture.ts';

/** Sprites from back to front. Nothing of them shows outside `clip`. */
export interface Layer {
  readonly placements: readonly Placement[];
  readonly clip?: Box;
}

/** One picture of an animation. Every frame has the same number of layers. */
export interface Frame extends Size {
  readonly layers: readonly Layer[];
  readonly ms: number;
}

/** The pixels that changed, row by row, with `UNCHANGED` for the others around them. */
export interface Patch extends Area {
  readonly indices: Uint8Array;
}

/** Coarser than a still, since a whole game has to fit in one upload. */
export const REPLAY_RESOLUTION = 0.75;

/** An index that the palette does not use. */
export const UNCHANGED = 255;

const EMPTY_AREA: Area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

const isEmpty = ({ left, top, right, bottom }: Area) => left >= right || top >= bottom;

const union = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

const overlap = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const areaOf = ({ x, y, width, height }: Box): Area => ({
  left: toPixels(x, REPLAY_RESOLUTION),
  top: toPixels(y, REPLAY_RESOLUTION),
  right: toPixels(x + width, REPLAY_RESOLUTION),
  bottom: toPixels(y + height, REPLAY_RESOLUTION),
});

/** With a margin for rounding. */
const boundsOf = ({ sprite: { bounds }, x, y }: Placement): Area =>
  areaOf({ x: x + bounds.x, y: y + bounds.y, width: bounds.width + 3, height: bounds.height + 3 });

const isSame = (a: Placement | undefined, b: Placement | undefined) =>
  a?.x === b?.x && a?.y === b?.y && a?.sprite.key === b?.sprite.key;

/** The area in which two lists of sprites may look different: the bounds of every sprite that they do not share. */
function difference(before: readonly Placement[], after: readonly Placement[]): Area {
  if (before === after) return EMPTY_AREA;
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const [removed, added] = [before.slice(0, before.length - tail), after.slice(0, after.length - tail)];
  return [
    ...removed.filter((one, i) => !isSame(one, added[i])),
    ...added.filter((one, i) => !isSame(one, removed[i])),
  ]
    .map(boundsOf)
    .reduce(union, EMPTY_AREA);
}

const wordsOf = (bytes: Uint8Array) => new DataView(bytes.buffer);

/** The first offset from `start` at which the two differ, or else `end`. Compares four bytes at a time for speed. */
function firstChange(one: DataView, other: DataView, start: number, end: number): number {
  let at = start;
  while (at + 4 <= end && one.getInt32(at, true) === other.getInt32(at, true)) at += 4;
  while (at < end && one.getUint8(at) === other.getUint8(at)) at++;
  return at;
}

/** Paints one frame after another into the same bitmap, repainting only where sprites changed. */
export class FramePainter {
  readonly bitmap: Bitmap;
  readonly #whole: Area;
  readonly #shown: Uint8Array;
  readonly #patch: Uint8Array;
  #layers: readonly Layer[] | null = null;

  constructor(size: Size) {
    this.#whole = areaOf({ x: 0, y: 0, ...size });
    const { right: width, bottom: height } = this.#whole;
    this.bitmap = {
      width,
      height,
      rows: new Uint8Array((width + 1) * height),
      resolution: REPLAY_RESOLUTION,
    };
    this.#shown = new Uint8Array(this.bitmap.rows.length).fill(UNCHANGED);
    this.#patch = new Uint8Array(width * height);
  }

  /** Null if the frame looks like the last. The patch is valid until the next call. */
  show({ layers }: Frame): Patch | null {
    const dirty = this.#dirtyAreas(layers);
    this.#layers = layers;
    for (const area of dirty) {
      for (const { placements, clip } of layers)
        paint(this.bitmap, placements, clip ? overlap(area, areaOf(clip)) : area);
    }
    const changes = dirty.map((area) => this.#changedIn(area)).filter((area) => !isEmpty(area));
    if (changes.length === 0) return null;
    const all = changes.reduce(union);
    const indices = this.#patch.subarray(0, (all.right - all.left) * (all.bottom - all.top)).fill(UNCHANGED);
    const patch = { ...all, indices };
    for (const area of changes) this.#copyChanges(area, patch);
    const stride = this.bitmap.width + 1;
    for (const { top, bottom } of changes)
      this.#shown.set(this.bitmap.rows.subarray(top * stride, bottom * stride), top * stride);
    return patch;
  }

  /** Areas that do not overlap are kept separate, so that what is between them is not painted. */
  #dirtyAreas(layers: readonly Layer[]): Area[] {
    const before = this.#layers;
    if (!before) return [this.#whole];
    let dirty: Area[] = [];
    for (const [index, { placements, clip }] of layers.entries()) {
      const changed = difference(before[index]?.placements ?? [], placements);
      const area = overlap(overlap(changed, this.#whole), clip ? areaOf(clip) : changed);
      if (isEmpty(area)) continue;
      const apart = (other: Area) => isEmpty(overlap(area, other));
      dirty = [...dirty.filter(apart), dirty.filter((other) => !apart(other)).reduce(union, area)];
    }
    return dirty;
  }

  #changedIn(dirty: Area): Area {
    const { width, rows } = this.bitmap;
    const shown = this.#shown;
    const [rowWords, shownWords] = [wordsOf(rows), wordsOf(shown)];
    let [left, top, right, bottom] = [dirty.right, dirty.bottom, dirty.left, dirty.top];
    for (let row = dirty.top; row < dirty.bottom; row++) {
      const start = row * (width + 1) + 1;
      const first = firstChange(rowWords, shownWords, start + dirty.left, start + dirty.right) - start;
      if (first === dirty.right) continue;
      let end = dirty.right;
      while (end > right && rows[start + end - 1] === shown[start + end - 1]) end--;
      left = Math.min(left, first);
      right = end;
      top = Math.min(top, row);
      bottom = row + 1;
    }
    return { left, top, right, bottom };
  }

  #copyChanges({ left, top, right, bottom }: Area, patch: Patch): void {
    const { width, rows } = this.bitmap;
    const shown = this.#shown;
    const [rowWords, shownWords] = [wordsOf(rows), wordsOf(shown)];
    const { indices } = patch;
    for (let row = top; row < bottom; row++) {
      const start = row * (width + 1) + 1 + left;
      const end = start + right - left;
      const shift = (row - patch.top) * (patch.right - patch.left) + left - patch.left - start;
      for (let at = firstChange(rowWords, shownWords, start, end); at < end; ) {
        // A run of one colour compresses better unbroken, even across pixels that already had it.
        for (let last = UNCHANGED; at < end; at++) {
          const index = rows[at] ?? 0;
          if (index !== last && index === shown[at]) break;
          indices[at + shift] = index;
          last = index;
        }
        at = firstChange(rowWords, shownWords, at, end);
      }
    }
  }
}
