import { memoizeSprite } from '../raster/memoize-sprite.ts';
import type { Paint } from '../raster/palette.ts';
import { type CanvasContext, centredSprite, type Size, type Sprite } from '../raster/picture.ts';
import { clipped, fill, mirrored, oval, rounded, stroke, translated } from './shapes.ts';

/** Cells are wider than tall, as a floor is when seen from its near end. */
export const CELL = { width: 84, height: 68 } as const;

export type StoneKind = keyof typeof STONES;

const STONES = {
  floor: ['floor', 'floorAlt', 'floorShade'],
  floorAlt: ['floorAlt', 'floorLight', 'floorShade'],
  threatened: ['danger', 'danger', 'dangerShade'],
  safe: ['camp', 'campLight', 'campShade'],
  home: ['campShade', 'camp', 'night'],
} satisfies Record<string, readonly [top: Paint, light: Paint, side: Paint]>;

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

/** The stones of a row have thin joints and share a thick edge, so that the row looks like one strip. */
function drawStone(ctx: CanvasContext, kind: StoneKind, { width, height }: Size): void {
  const [top, light, side] = STONES[kind];
  // Straight edges lie on whole pixels, to stay crisp.
  const pixel = 1 / ctx.getTransform().a;
  const band = (paint: Paint, inset: number, from: number, to: number) =>
    fill(
      ctx,
      rounded(
        inset * pixel - width / 2,
        from * pixel - height / 2,
        width - 2 * inset * pixel,
        height - (from + to) * pixel,
        0,
      ),
      paint,
    );
  band(side, 0, 0, 3);
  band(light, 1, 0, 7);
  band(top, 1, 2, 7);
}

/** Any whole number picks the cracks of a stone, or none. */
export function cracks(variant: number): Sprite | null {
  return CRACKS[variant % CRACKS.length] ?? null;
}

/** One cell of floor. */
export const stone = memoizeSprite(
  (kind: StoneKind, width: number = CELL.width, height: number = CELL.height): Sprite =>
    centredSprite(`stone:${kind}:${width}x${height}`, width / 2, height / 2, (ctx) => {
      drawStone(ctx, kind, { width, height });
      const scale = height / CELL.height;
      if (kind === 'safe') translated(ctx, 0, -3, 0.8 * scale, () => fill(ctx, SHIELD, 'campLight'));
      if (kind === 'home') translated(ctx, 0, -2, scale, () => fill(ctx, HOUSE, 'camp'));
    }),
);

/** Worn into the stones of a floor that slides, like the tread of a conveyor belt. */
export const tread = (scale: number): Sprite =>
  centredSprite(
    'tread',
    22,
    20,
    (ctx) => stroke(ctx, 'M-17 -15L0 -5L17 -15M-17 -1L0 9L17 -1', 'tread', 5),
    scale,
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
