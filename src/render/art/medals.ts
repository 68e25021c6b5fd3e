import type { Paint } from '../raster/palette.ts';
import { centredSprite, type Sprite } from '../raster/picture.ts';
import { fillOutlined, fillShaded, mirrored, oval, stroke } from './shapes.ts';

export interface Metal {
  readonly paint: Paint;
  readonly shade: Paint;
}

/** Gold, silver and bronze. */
export const METALS: readonly Metal[] = [
  { paint: 'gold', shade: 'goldShade' },
  { paint: 'mist', shade: 'floorLight' },
  { paint: 'orangeLight', shade: 'orangeShade' },
];

/** A medal without its number, which the caller draws at the sprite's origin. */
export const medal = ({ paint, shade }: Metal, scale = 1): Sprite =>
  centredSprite(
    `medal:${paint}`,
    28,
    38,
    (ctx) => {
      mirrored(ctx, () => fillOutlined(ctx, 'red', 'M1 14L10 34L14 26L23 27L14 8Z'));
      fillShaded(ctx, oval(0, 0, 21), paint, shade, 3);
      stroke(ctx, 'M-16.5 -5Q-14 -14 -6 -16.5', 'white', 2.4);
    },
    scale,
  );
