import type { Colour } from '../../engine/colours.ts';
import type { Paint } from '../raster/palette.ts';
import { type CanvasContext, centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, oval, rounded, type Shape } from './shapes.ts';

/** The same shapes as the emoji that stand for the seats in text. */
const EMBLEMS: Record<Colour, readonly Shape[]> = {
  red: ['M0 9.500C-15 -1 -9 -12.5 0 -5C9 -12.5 15 -1 0 9.500Z'],
  blue: ['M0 -10.500L10 0L0 10.500L-10 0Z'],
  green: [
    oval(-4.7, -5.2, 4.7),
    oval(4.7, -5.2, 4.7),
    oval(-4.7, 4.2, 4.7),
    oval(4.7, 4.2, 4.7),
    'M-3 -3H3L1 11H-1Z',
  ],
  orange: [rounded(-7.5, -7.5, 15, 15, 2)],
};

/** The text colour that reads best on each seat's colour. */
export const TEXT_ON_COLOUR: Record<Colour, Paint> = {
  red: 'white',
  blue: 'white',
  green: 'ink',
  orange: 'ink',
};

export function drawEmblem(ctx: CanvasContext, colour: Colour, paint: Paint): void {
  for (const shape of EMBLEMS[colour]) fill(ctx, shape, paint);
}

export const emblem = (colour: Colour, scale: number): Sprite =>
  centredSprite(`emblem:${colour}`, 14, 14, (ctx) => fillOutlined(ctx, colour, ...EMBLEMS[colour]), scale);
