import { memoizeSprite } from '../raster/memoize-sprite.ts';
import type { Paint } from '../raster/palette.ts';
import { type CanvasContext, centredSprite, RESOLUTION, type Sprite } from '../raster/picture.ts';
import { clipped, fill, mirrored, oval, rounded, stroke, translated } from './shapes.ts';

/** Cells are wider than tall, as a floor is when seen from its near end. */
export const CELL = { width: 84, height: 68 } as const;

export type StoneKind = 'floor' | 'floorAlt' | 'danger' | 'lit' | 'safe' | 'home';

const STONES: Record<StoneKind, readonly [top: Paint, light: Paint, side: Paint]> = {
  floor: ['floor', 'floorLight', 'floorShade'],
  floorAlt: ['floorAlt', 'floorLight', 'floorShade'],
  danger: ['danger', 'dangerLight', 'dangerShade'],
  lit: ['lit', 'mist', 'floorLight'],
  safe: ['camp', 'campLight', 'campShade'],
  home: ['campShade', 'camp', 'night'],
};

/** Straight edges lie on whole pixels, to stay crisp. */
const PIXEL = 1 / RESOLUTION;

const CRACK_PATHS = [
  '',
  'M-41 12L-33 14L-30 20M-33 14L-28 11',
  '',
  'M22 -32L24 -25L31 -22M-31 20H-25',
  'M27 20H33M31 15H34',
] as const;

const CRACKS = CRACK_PATHS.map((path, variant) =>
  path
    ? centredSprite(`cracks:${variant}`, CELL.width / 2, CELL.height / 2, (ctx) =>
        stroke(ctx, path, 'floorShade', 2),
      )
    : null,
);

const SHIELD = 'M0 -15Q7 -10 14 -10Q15 8 0 16Q-15 8 -14 -10Q-7 -10 0 -15Z';
const HOUSE = 'M0 -17L19 0H13V14H4V4H-4V14H-13V0H-19Z';

function drawStone(ctx: CanvasContext, kind: StoneKind): void {
  const [top, light, side] = STONES[kind];
  const { width, height } = CELL;
  ctx.translate(-width / 2, -height / 2);
  fill(ctx, rounded(0, 0, width, height - 2 * PIXEL, 0), side);
  fill(ctx, rounded(PIXEL, 0, width - 2 * PIXEL, height - 5 * PIXEL, 5), light);
  fill(ctx, rounded(PIXEL, 2 * PIXEL, width - 2 * PIXEL, height - 7 * PIXEL, 5), top);
  ctx.translate(width / 2, height / 2);
}

/** Marks danger by pattern as well as by colour. */
function drawStripes(ctx: CanvasContext): void {
  clipped(ctx, rounded(-40, -31, 80, 58, 4), () => {
    for (let x = -60; x < 80; x += 28) stroke(ctx, `M${x} -40l-50 80`, 'dangerShade', 10);
  });
}

/** Any whole number picks the cracks of a stone, or none. */
export function cracks(variant: number): Sprite | null {
  return CRACKS[variant % CRACKS.length] ?? null;
}

/** One cell of floor. */
export const stone = memoizeSprite(
  (kind: StoneKind): Sprite =>
    centredSprite(`stone:${kind}`, CELL.width / 2, CELL.height / 2, (ctx) => {
      drawStone(ctx, kind);
      if (kind === 'danger') drawStripes(ctx);
      if (kind === 'safe') translated(ctx, 0, -3, 0.9, () => fill(ctx, SHIELD, 'campLight'));
      if (kind === 'home') translated(ctx, 0, -2, 1, () => fill(ctx, HOUSE, 'campLight'));
    }),
);

export const hole = memoizeSprite(
  (scale: number = 1): Sprite =>
    centredSprite(
      'hole',
      40,
      32,
      (ctx) => {
        const mouth = oval(0, -2, 34, 24.5);
        fill(ctx, oval(0, 0, 35.5, 25.5), 'floorLight');
        fill(ctx, mouth, 'wall');
        clipped(ctx, mouth, () => {
          fill(ctx, oval(0, 6, 34, 24), 'panel');
          mirrored(ctx, () => stroke(ctx, 'M11 -26V-17M27 -18V-9', 'night', 2));
          stroke(ctx, oval(0, 6, 34, 24), 'night', 1.5);
          stroke(ctx, 'M0 -18V-10', 'night', 2);
          fill(ctx, oval(0, 13, 33, 23), 'night');
          fill(ctx, oval(0, 17, 31, 22), 'ink');
        });
        stroke(ctx, mouth, 'ink');
      },
      scale,
    ),
);
