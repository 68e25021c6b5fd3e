import { memoizeSprite } from '../raster/memoize-sprite.ts';
import { type CanvasContext, centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, oval, rounded, shadow, star, stroke } from './shapes.ts';

/** Round, thick and deep gold, so that it is not mistaken for a sunstone. */
export function drawCoin(ctx: CanvasContext): void {
  fillOutlined(ctx, 'goldShade', oval(0, 2.5, 15.5, 14.5), oval(0, -1.5, 15.5, 14.5));
  fill(ctx, oval(0, -1.5, 15.5, 14.5), 'gold');
  stroke(ctx, oval(0, -1.5, 10.5, 9.7), 'goldShade', 1.8);
  fill(ctx, rounded(-2.2, -7, 4.4, 11, 2), 'goldShade');
  stroke(ctx, 'M-12.6 -5Q-11 -11.5 -4.5 -13.4', 'sunLight', 2.4);
}

export const coin = memoizeSprite(
  (scale: number = 1): Sprite => centredSprite('coin', 20, 21, drawCoin, scale),
);

/** Lying at a pawn's feet, where an upright coin would seem to be carried. */
export const flatCoin = (): Sprite =>
  centredSprite('flat-coin', 20, 13, (ctx) => {
    ctx.scale(0.72, 0.5);
    drawCoin(ctx);
  });

export const coinSlot = (scale: number): Sprite =>
  centredSprite(
    'coin-slot',
    20,
    20,
    (ctx) => {
      shadow(ctx, oval(0, 0, 16));
      stroke(ctx, oval(0, 0, 15.5), 'dim');
    },
    scale,
  );

/** An arrow down in the slot, for a coin that is on its way home. */
export const coinInSlot = (scale: number): Sprite =>
  centredSprite(
    'coin-in-slot',
    20,
    20,
    (ctx) => {
      shadow(ctx, oval(0, 0, 16));
      stroke(ctx, oval(0, 0, 15.5), 'gold');
      fill(ctx, 'M-4 -10H4V-1H10L0 11L-10 -1H-4Z', 'gold');
    },
    scale,
  );

export const sunstone = memoizeSprite(
  (scale: number = 1): Sprite =>
    centredSprite(
      'sunstone',
      40,
      34,
      (ctx) => {
        const rays = star(0, 0, 12, 35, 21, 0.8);
        stroke(ctx, rays, 'floorShade', 4);
        fill(ctx, rays, 'sun');
        fill(ctx, oval(0, 0, 18.5, 15.5), 'sunShade');
        fill(ctx, oval(0, 0, 16, 13), 'sunLight');
        stroke(ctx, 'M-9.5 -2Q-6.5 -6 -3.5 -2M3.5 -2Q6.5 -6 9.5 -2M-5 4Q0 8.5 5 4', 'goldShade', 2.2);
      },
      scale,
    ),
);

/** A tilted playing card, blue with a white border, so that neither its shape nor its colour is a coin's. */
export const sunCard = (scale = 1): Sprite =>
  centredSprite(
    'sun-card',
    17,
    20,
    (ctx) => {
      ctx.rotate(-0.2);
      fillOutlined(ctx, 'white', rounded(-10.5, -14.5, 21, 29, 2.5));
      fill(ctx, rounded(-8.2, -12.2, 16.4, 24.4, 1), 'blueShade');
      fill(ctx, star(0, 0, 8, 8, 3.8), 'sunLight');
    },
    scale,
  );

export const crown = (scale: number): Sprite =>
  centredSprite(
    'crown',
    22,
    18,
    (ctx) => {
      fillOutlined(ctx, 'gold', 'M-14 11L-17 -8L-8 0L0 -13L8 0L17 -8L14 11Z');
      fill(ctx, 'M-14.7 6.500H14.700L14 11H-14Z', 'goldShade');
      fill(ctx, oval(0, 0.5, 3), 'white');
    },
    scale,
  );
