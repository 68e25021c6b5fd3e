/** Every colour of the art. There are no gradients, which would band in a palette and make the files larger. */
export const PAINT = {
  ink: '#170e2b',
  white: '#ffffff',
  night: '#221641',
  panel: '#33245c',
  wall: '#45337a',
  dim: '#7563ad',
  mist: '#cfc3f2',
  floorShade: '#4c3090',
  floor: '#6c47ba',
  floorAlt: '#7451c3',
  tread: '#5e3ca7',
  floorLight: '#8d6cd8',
  lit: '#b7a0f2',
  dangerShade: '#622460',
  danger: '#8c3884',
  dangerLight: '#b54c86',
  campShade: '#1b5263',
  camp: '#2b7887',
  campLight: '#4a9aa3',
  frogShade: '#3f8a26',
  frog: '#72c232',
  frogLight: '#c6ec7c',
  tongue: '#ff2b36',
  blush: '#ff9d9d',
  sunShade: '#efd52f',
  sun: '#fff45e',
  sunLight: '#fffcd0',
  goldShade: '#bd7410',
  gold: '#ffbe26',
  goldLight: '#ffe38a',
  skin: '#ffe2c2',
  magic: '#8ff0ff',
  redShade: '#9e1434',
  red: '#de2a48',
  redLight: '#ff7080',
  blueShade: '#1c62cf',
  blue: '#3399ff',
  blueLight: '#93cdff',
  greenShade: '#17b079',
  green: '#4debaa',
  greenLight: '#bdffe0',
  orangeShade: '#cf5a0c',
  orange: '#ff8a24',
  orangeLight: '#ffbd7a',
} as const;

export type Paint = keyof typeof PAINT;

/** `ink` at one third opacity. Over any paint it gives a colour that the palette holds exactly. */
export const SHADOW = `${PAINT.ink}55`;

type Rgb = readonly [number, number, number];

const rgbOf = (paint: Paint): Rgb => {
  const value = Number.parseInt(PAINT[paint].slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
};

const mix = (from: Rgb, to: Rgb, fraction: number): Rgb => [
  Math.round(from[0] + (to[0] - from[0]) * fraction),
  Math.round(from[1] + (to[1] - from[1]) * fraction),
  Math.round(from[2] + (to[2] - from[2]) * fraction),
];

const ramp = (from: Paint, to: Paint, steps: number): Rgb[] =>
  Array.from({ length: steps }, (_, step) => mix(rgbOf(from), rgbOf(to), (step + 1) / (steps + 1)));

const PAINTS = Object.keys(PAINT) as Paint[];
const SEAT_PAINTS = ['red', 'blue', 'green', 'orange'] as const;

/** The paints, and the blends along the edges where they meet. Nearly every edge has ink on one side. */
const COLOURS: readonly Rgb[] = [
  ...PAINTS.map(rgbOf),
  ...PAINTS.slice(1).flatMap((paint) => ramp(paint, 'ink', 2)),
  ...ramp('white', 'panel', 10),
  ...ramp('white', 'floor', 5),
  ...ramp('white', 'camp', 4),
  ...ramp('white', 'tongue', 3),
  ...ramp('white', 'danger', 3),
  ...ramp('mist', 'night', 6),
  ...ramp('gold', 'panel', 5),
  ...ramp('sun', 'floor', 4),
  ...ramp('magic', 'floor', 3),
  ...ramp('gold', 'goldShade', 2),
  ...ramp('gold', 'goldLight', 1),
  ...ramp('sun', 'sunLight', 1),
  ...ramp('frog', 'frogLight', 2),
  ...ramp('frog', 'frogShade', 2),
  ...ramp('skin', 'blush', 1),
  ...ramp('floor', 'floorShade', 2),
  ...ramp('danger', 'dangerShade', 1),
  ...ramp('camp', 'campLight', 1),
  ...ramp('camp', 'campShade', 1),
  ...SEAT_PAINTS.flatMap((paint) => [
    ...ramp(paint, 'white', 3),
    ...ramp(paint, 'panel', 5),
    ...ramp(paint, 'floor', 3),
    ...ramp(paint, `${paint}Shade`, 1),
    ...ramp(paint, `${paint}Light`, 1),
  ]),
];

/** Red, green and blue bytes of each index, as PNG and GIF both store them. */
export const PALETTE = Uint8Array.from(COLOURS.flat());

function searchNearest(red: number, green: number, blue: number): number {
  let best = 0;
  let min = Number.POSITIVE_INFINITY;
  for (let at = 0; at < PALETTE.length; at += 3) {
    const r = red - (PALETTE[at] ?? 0);
    const g = green - (PALETTE[at + 1] ?? 0);
    const b = blue - (PALETTE[at + 2] ?? 0);
    const distance = 3 * r * r + 4 * g * g + 2 * b * b;
    if (distance < min) {
      min = distance;
      best = at / 3;
    }
  }
  return best;
}

// A cache of `searchNearest`. Each slot stores its exact colour, so a hash collision never changes a picture.
const SLOT_BITS = 16;
const slotColours = new Int32Array(1 << SLOT_BITS).fill(-1);
const slotIndices = new Uint8Array(1 << SLOT_BITS);

export function nearestIndex(red: number, green: number, blue: number): number {
  const colour = (red << 16) | (green << 8) | blue;
  const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - SLOT_BITS);
  if (slotColours[slot] !== colour) {
    slotColours[slot] = colour;
    slotIndices[slot] = searchNearest(red, green, blue);
  }
  return slotIndices[slot] ?? 0;
}

/** Coverage runs from 0 (clear) to this; it divides by three so that a shadow is exact. */
export const OPAQUE = 6;

/** A cache by coverage, top colour and bottom colour. It holds the blend's index plus one, or 0 if not yet computed. */
const blends = new Uint8Array(OPAQUE << 16);

/** The index of a translucent pixel drawn over the index `under`. `tint` is `coverage << 8 | index`. */
export function blend(tint: number, under: number): number {
  const key = (tint << 8) | under;
  const known = blends[key];
  return known ? known - 1 : computeBlend(tint, under);
}

function computeBlend(tint: number, under: number): number {
  const black: Rgb = [0, 0, 0];
  const index = nearestIndex(
    ...mix(COLOURS[under] ?? black, COLOURS[tint & 255] ?? black, (tint >> 8) / OPAQUE),
  );
  blends[(tint << 8) | under] = index + 1;
  return index;
}
