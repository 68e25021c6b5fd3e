import type { Hazard } from '../../engine/danger.ts';
import { memoizeSprite } from '../raster/memoize-sprite.ts';
import type { Paint } from '../raster/palette.ts';
import { centredSprite, type Point, type Sprite } from '../raster/picture.ts';
import { CELL } from './floor.ts';
import { clipped, fill, fillOutlined, oval, rounded, star, stroke, strokeOutlined } from './shapes.ts';

const KEYS = {
  safe: ['lit', 'floorLight', 'mist'],
  warned: ['gold', 'goldShade', 'sunLight'],
  struck: ['tongue', 'redShade', 'white'],
} satisfies Record<string, readonly [top: Paint, side: Paint, rim: Paint]>;

export type LandingKind = keyof typeof KEYS;

/** A cell that a move can end on, raised like the button that plays it. What the next push brings shows at its top edge. */
export const landingKey = memoizeSprite(
  (kind: LandingKind, width: number, coming?: Hazard): Sprite =>
    centredSprite(`landing-key:${kind}:${width}:${coming}`, width / 2, CELL.height / 2, (ctx) => {
      const [top, side, rim] = KEYS[kind];
      const shape = (height: number) => rounded(4 - width / 2, 3 - CELL.height / 2, width - 8, height, 10);
      fillOutlined(ctx, side, shape(CELL.height - 7));
      fill(ctx, shape(CELL.height - 13), top);
      clipped(ctx, shape(CELL.height - 13), () => {
        const edge = 3 - CELL.height / 2;
        stroke(ctx, shape(CELL.height - 13), rim, 5);
        if (coming === 'hole') fill(ctx, oval(0, edge - 6, 33, 20), 'ink');
        if (coming === 'tongue')
          fillOutlined(ctx, 'tongue', rounded(-4, edge - 6, 8, 14, 2), oval(0, edge + 11, 7.5));
      });
    }),
);

const SPOT = oval(0, -2, 42, 33);

/** Marks the pawn to move: the one white patch of the floor, and round, so that it is not mistaken for a landing. */
export const spotlight = (paint: Paint): Sprite =>
  centredSprite(`spotlight:${paint}`, 52, 45, (ctx) => {
    stroke(ctx, SPOT, 'white', 17);
    fill(ctx, SPOT, 'white');
    strokeOutlined(ctx, SPOT, paint, 6);
  });

export const arrow = (towards: Point, paint: Paint, scale = 1): Sprite =>
  centredSprite(
    `arrow:${towards.x},${towards.y}:${paint}`,
    21,
    21,
    (ctx) => {
      ctx.rotate(Math.atan2(towards.y, towards.x));
      fillOutlined(ctx, paint, 'M-13 -4.5H0V-12L14 0L0 12V4.5H-13Z');
    },
    scale,
  );

/** The ⚠ of a button: the next push would drop or strike a figure here. */
export const warning = (scale = 1): Sprite =>
  centredSprite(
    'warning',
    25,
    23,
    (ctx) => {
      const sign = 'M0 -16L18 15H-18Z';
      stroke(ctx, sign, 'ink', 11);
      stroke(ctx, sign, 'sun', 4);
      fill(ctx, sign, 'sun');
      stroke(ctx, 'M0 -6V3', 'ink', 5);
      fill(ctx, oval(0, 10.5, 2.9), 'ink');
    },
    scale,
  );

/** A frog strikes here at once. It is jagged, so that it differs from a warning by more than its colour. */
export const strike = (scale = 1): Sprite =>
  centredSprite(
    'strike',
    27,
    27,
    (ctx) => {
      fillOutlined(ctx, 'white', star(0, 0, 9, 23, 15));
      stroke(ctx, 'M-7 -7L7 7M7 -7L-7 7', 'redShade', 5.5);
    },
    scale,
  );

export const dot = memoizeSprite(
  (paint: Paint, radius: number): Sprite =>
    centredSprite(`dot:${paint}:${radius}`, radius + 3, radius + 3, (ctx) => {
      fill(ctx, oval(0, 0, radius + 2), 'ink');
      fill(ctx, oval(0, 0, radius), paint);
    }),
);

export const burst = (paint: Paint, core: Paint, scale = 1): Sprite =>
  centredSprite(
    `burst:${paint}:${core}`,
    48,
    44,
    (ctx) => {
      fillOutlined(ctx, paint, star(0, 0, 9, 44, 29, 0.88));
      fill(ctx, star(0, 0, 9, 32, 22, 0.88), core);
    },
    scale,
  );

/** The bubble around a pawn that spent three sun cards to ward off a frog. */
export const ward = (scale = 1): Sprite =>
  centredSprite(
    'ward',
    46,
    46,
    (ctx) => {
      strokeOutlined(ctx, oval(0, 0, 38, 39), 'sun', 5);
      for (const side of [-1, 1]) fillOutlined(ctx, 'sunLight', star(side * 33, -20, 4, 9, 3.5));
    },
    scale,
  );

export const sparkle = (paint: Paint, scale = 1): Sprite =>
  centredSprite(`sparkle:${paint}`, 11, 11, (ctx) => fill(ctx, star(0, 0, 4, 10, 3.4), paint), scale);

export const dizzyStars = (): Sprite =>
  centredSprite('dizzy-stars', 38, 18, (ctx) => {
    for (const [x, y] of [
      [-25, 5],
      [0, -5],
      [25, 5],
    ] as const)
      fillOutlined(ctx, 'white', star(x, y, 5, 7.5, 3.6));
  });

export const chevron = memoizeSprite(
  (paint: Paint): Sprite =>
    centredSprite(`chevron:${paint}`, 11, 8, (ctx) => stroke(ctx, 'M-7 -4L0 4L7 -4', paint, 4.5)),
);

export const disc = (paint: Paint, radius: number): Sprite =>
  centredSprite(`disc:${paint}:${radius}`, radius + 3, radius + 3, (ctx) =>
    fillOutlined(ctx, paint, oval(0, 0, radius)),
  );

export const pill = (paint: Paint, width: number, height: number): Sprite =>
  centredSprite(`pill:${paint}:${width}x${height}`, width / 2 + 3, height / 2 + 3, (ctx) =>
    fillOutlined(ctx, paint, rounded(-width / 2, -height / 2, width, height, Math.min(height / 2, 12))),
  );

export const ring = (): Sprite =>
  centredSprite('ring', 17, 17, (ctx) => strokeOutlined(ctx, oval(0, 0, 10), 'magic', 5));

/** Points from the card of the seat to act towards the dungeon. Its origin is the middle of its base. */
export const pointer = (): Sprite =>
  centredSprite('pointer', 12, 14, (ctx) => fill(ctx, 'M1 -12L-10 0L1 12Z', 'white'));
