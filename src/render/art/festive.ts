import { centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, mirrored, oval, rounded, shadow, stroke, translated } from './shapes.ts';
import { drawCoin } from './treasure.ts';

/** A gold band with folded red tails. The caller writes on it, around the sprite's origin. */
export function ribbon(width: number, height: number): Sprite {
  const [x, y] = [width / 2, height / 2];
  return centredSprite(`ribbon:${width}x${height}`, x + 48, y + 18, (ctx) => {
    mirrored(ctx, () => {
      fillOutlined(ctx, 'red', `M${x - 22} ${12 - y}H${x + 42}L${x + 24} 12L${x + 42} ${y + 12}H${x - 22}Z`);
      fill(ctx, `M${x - 22} ${y}H${x + 2}L${x - 22} ${y + 12}Z`, 'dangerShade');
    });
    fillOutlined(ctx, 'goldShade', rounded(-x, -y, width, height, 8));
    fill(ctx, rounded(-x, -y, width, height - 5, 8), 'gold');
    stroke(ctx, `M${12 - x} ${6 - y}H${x - 12}`, 'goldLight');
  });
}

/** From back to front. */
const HEAP = [
  [0, -38],
  [-16, -21],
  [17, -20],
  [-33, -3],
  [33, -2],
  [0, -4],
  [-48, 14],
  [49, 14],
  [-17, 15],
  [16, 16],
] as const;

export const coinHeap = (scale: number): Sprite =>
  centredSprite(
    'coin-heap',
    76,
    60,
    (ctx) => {
      shadow(ctx, oval(0, 28, 72, 11));
      for (const [x, y] of HEAP)
        translated(ctx, x, y, 1, () => {
          ctx.rotate(x / 90);
          drawCoin(ctx);
        });
    },
    scale,
  );

export const CONFETTI_PAINTS = ['sun', 'magic', 'redLight', 'green', 'orange'] as const;
