import type { Paint } from '../raster/palette.ts';
import { centred, type Sprite } from '../raster/picture.ts';
import { inked, mirrored, oval, solid, stroke } from './shapes.ts';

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

/** Blank, with its origin where the number goes. */
export const medal = ({ paint, shade }: Metal, scale = 1): Sprite =>
  centred(
    `medal:${paint}`,
    28,
    38,
    (pen) => {
      mirrored(pen, () => inked(pen, 'red', 'M1 14L10 34L14 26L23 27L14 8Z'));
      solid(pen, oval(0, 0, 21), paint, shade, 3);
      stroke(pen, 'M-16.5 -5Q-14 -14 -6 -16.5', 'white', 2.4);
    },
    scale,
  );
