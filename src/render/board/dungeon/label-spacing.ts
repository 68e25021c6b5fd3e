import type { Point } from '../../raster/picture.ts';

/** A label's preferred centre, and how far it reaches from there. */
export interface Label extends Point {
  readonly halfWidth: number;
  readonly above: number;
  readonly below: number;
}

const STEP = 6;
const MAX_STEPS = 10;

/** Nearest first. */
const SHIFTS = Array.from({ length: (2 * MAX_STEPS + 1) ** 2 }, (_, index) => ({
  x: STEP * ((index % (2 * MAX_STEPS + 1)) - MAX_STEPS),
  y: STEP * (Math.floor(index / (2 * MAX_STEPS + 1)) - MAX_STEPS),
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

const touches = (one: Label, shift: Point, other: Label): boolean =>
  Math.abs(one.x + shift.x - other.x) < one.halfWidth + other.halfWidth &&
  one.y + shift.y - one.above < other.y + other.below &&
  other.y - other.above < one.y + shift.y + one.below;

/** Moves each label as little as it takes to clear those before it. */
export function spaceLabels<T extends Label>(labels: readonly T[]): T[] {
  const settled: T[] = [];
  for (const label of labels) {
    const shift = SHIFTS.find((step) => !settled.some((other) => touches(label, step, other)));
    settled.push({ ...label, x: label.x + (shift?.x ?? 0), y: label.y + (shift?.y ?? 0) });
  }
  return settled;
}
