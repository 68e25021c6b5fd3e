import type { Paint } from '../raster/palette.ts';
import { type CanvasContext, centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, oval, rounded, star, stroke } from './shapes.ts';

export const pile = (): Sprite =>
  centredSprite('pile', 16, 14, (ctx) => {
    ctx.scale(0.72, 0.72);
    for (const y of [5, -4, -13])
      fillOutlined(ctx, y === -13 ? 'lit' : 'floorLight', rounded(-17, y, 34, 8, 2.5));
    for (const x of [-8, 6]) fill(ctx, oval(x, -9, 3.4, 2.2), 'ink');
  });

const drawDieBody = (ctx: CanvasContext) => fillOutlined(ctx, 'white', rounded(-14, -14, 28, 28, 7));

/** The pips lie along the diagonal, which is enough for faces of 0 to 3. */
export const die = (pips: number, scale = 1): Sprite =>
  centredSprite(
    `die:${pips}`,
    19,
    19,
    (ctx) => {
      drawDieBody(ctx);
      const gap = pips === 2 ? 11 : 7.5;
      for (let pip = 0; pip < pips; pip++) {
        const along = (pip - (pips - 1) / 2) * gap;
        fill(ctx, oval(along, -along, 3.6), 'ink');
      }
      if (pips === 0) stroke(ctx, oval(0, 0, 5, 7), 'ink');
    },
    scale,
  );

export const robot = (): Sprite =>
  centredSprite(
    'robot',
    14,
    16,
    (ctx) => {
      fillOutlined(ctx, 'mist', rounded(-10, -5, 20, 15, 4), rounded(-1, -10, 2, 6, 0), oval(0, -10, 2.4));
      for (const x of [-4.5, 4.5]) fill(ctx, oval(x, 2, 2.5), 'ink');
    },
    0.7,
  );

export const confetti = (paint: Paint, turn: number): Sprite =>
  centredSprite(`confetti:${paint}:${turn}`, 10, 10, (ctx) => {
    ctx.rotate(turn);
    fill(ctx, turn % 2 === 0 ? rounded(-7, -3, 14, 6, 2) : star(0, 0, 5, 8, 4), paint);
  });
