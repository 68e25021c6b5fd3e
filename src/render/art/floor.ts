import { memoizeSprite } from '../raster/memoize-sprite.ts';
import type { Paint } from '../raster/palette.ts';
import { centred, type Pen, RESOLUTION, type Sprite } from '../raster/picture.ts';
import { fill, mirrored, moved, oval, rounded, stroke, within } from './shapes.ts';

/** Cells are wider than tall, as a floor is when seen from its near end. */
export const CELL = { width: 84, height: 68 } as const;

export type Ground = 'floor' | 'floorAlt' | 'peril' | 'lit' | 'safe' | 'home';

const STONES: Record<Ground, readonly [top: Paint, light: Paint, side: Paint]> = {
  floor: ['floor', 'floorLight', 'floorShade'],
  floorAlt: ['floorAlt', 'floorLight', 'floorShade'],
  peril: ['peril', 'perilLight', 'perilShade'],
  lit: ['lit', 'mist', 'floorLight'],
  safe: ['camp', 'campLight', 'campShade'],
  home: ['campShade', 'camp', 'night'],
};

/** Straight edges lie on whole pixels, to stay crisp. */
const PIXEL = 1 / RESOLUTION;

const WEAR = [
  '',
  'M-41 12L-33 14L-30 20M-33 14L-28 11',
  '',
  'M22 -32L24 -25L31 -22M-31 20H-25',
  'M27 20H33M31 15H34',
] as const;

const CRACKS = WEAR.map((path, wear) =>
  path
    ? centred(`cracks:${wear}`, CELL.width / 2, CELL.height / 2, (pen) => stroke(pen, path, 'floorShade', 2))
    : null,
);

const SHIELD = 'M0 -15Q7 -10 14 -10Q15 8 0 16Q-15 8 -14 -10Q-7 -10 0 -15Z';
const HOUSE = 'M0 -17L19 0H13V14H4V4H-4V14H-13V0H-19Z';

function drawStone(pen: Pen, ground: Ground): void {
  const [top, light, side] = STONES[ground];
  const { width, height } = CELL;
  pen.translate(-width / 2, -height / 2);
  fill(pen, rounded(0, 0, width, height - 2 * PIXEL, 0), side);
  fill(pen, rounded(PIXEL, 0, width - 2 * PIXEL, height - 5 * PIXEL, 5), light);
  fill(pen, rounded(PIXEL, 2 * PIXEL, width - 2 * PIXEL, height - 7 * PIXEL, 5), top);
  pen.translate(width / 2, height / 2);
}

/** Marks danger by pattern as well as by colour. */
function drawStripes(pen: Pen): void {
  within(pen, rounded(-40, -31, 80, 58, 4), () => {
    for (let x = -60; x < 80; x += 28) stroke(pen, `M${x} -40l-50 80`, 'perilShade', 10);
  });
}

/** Any whole number picks the cracks of a stone, or none. */
export function cracks(wear: number): Sprite | null {
  return CRACKS[wear % CRACKS.length] ?? null;
}

/** One cell of floor. */
export const stone = memoizeSprite(
  (ground: Ground): Sprite =>
    centred(`stone:${ground}`, CELL.width / 2, CELL.height / 2, (pen) => {
      drawStone(pen, ground);
      if (ground === 'peril') drawStripes(pen);
      if (ground === 'safe') moved(pen, 0, -3, 0.9, () => fill(pen, SHIELD, 'campLight'));
      if (ground === 'home') moved(pen, 0, -2, 1, () => fill(pen, HOUSE, 'campLight'));
    }),
);

export const hole = memoizeSprite(
  (scale: number = 1): Sprite =>
    centred(
      'hole',
      40,
      32,
      (pen) => {
        const mouth = oval(0, -2, 34, 24.5);
        fill(pen, oval(0, 0, 35.5, 25.5), 'floorLight');
        fill(pen, mouth, 'wall');
        within(pen, mouth, () => {
          fill(pen, oval(0, 6, 34, 24), 'panel');
          mirrored(pen, () => stroke(pen, 'M11 -26V-17M27 -18V-9', 'night', 2));
          stroke(pen, oval(0, 6, 34, 24), 'night', 1.5);
          stroke(pen, 'M0 -18V-10', 'night', 2);
          fill(pen, oval(0, 13, 33, 23), 'night');
          fill(pen, oval(0, 17, 31, 22), 'ink');
        });
        stroke(pen, mouth, 'ink');
      },
      scale,
    ),
);
