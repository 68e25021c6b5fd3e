import { memoizeSprite } from '../raster/memoize-sprite.ts';
import { centred, type Pen, type Sprite } from '../raster/picture.ts';
import { fill, inked, oval, rounded, shadow, star, stroke, within } from './shapes.ts';

/** Round, thick and deep gold, where a sunstone is spiky, flat and lemon. */
export function drawCoin(pen: Pen): void {
  inked(pen, 'goldShade', oval(0, 2.5, 15.5, 14.5), oval(0, -1.5, 15.5, 14.5));
  fill(pen, oval(0, -1.5, 15.5, 14.5), 'gold');
  stroke(pen, oval(0, -1.5, 10.5, 9.7), 'goldShade', 1.8);
  fill(pen, rounded(-2.2, -7, 4.4, 11, 2), 'goldShade');
  stroke(pen, 'M-12.6 -5Q-11 -11.5 -4.5 -13.4', 'sunLight', 2.4);
}

export const coin = memoizeSprite((scale: number = 1): Sprite => centred('coin', 20, 21, drawCoin, scale));

export const coinSlot = (scale: number): Sprite =>
  centred(
    'coin-slot',
    20,
    20,
    (pen) => {
      shadow(pen, oval(0, 0, 16));
      stroke(pen, oval(0, 0, 15.5), 'dim');
    },
    scale,
  );

/** A coin that is on its way home. */
export const coinInSlot = (scale: number): Sprite =>
  centred(
    'coin-in-slot',
    20,
    20,
    (pen) => {
      shadow(pen, oval(0, 0, 16));
      within(pen, 'M-20 -20H0V20H-20Z', () => fill(pen, oval(0, 0, 16), 'gold'));
      stroke(pen, oval(0, 0, 15.5), 'gold');
    },
    scale,
  );

export const sunstone = memoizeSprite(
  (scale: number = 1): Sprite =>
    centred(
      'sunstone',
      40,
      34,
      (pen) => {
        const rays = star(0, 0, 12, 35, 21, 0.8);
        stroke(pen, rays, 'floorShade', 4);
        fill(pen, rays, 'sun');
        fill(pen, oval(0, 0, 18.5, 15.5), 'sunShade');
        fill(pen, oval(0, 0, 16, 13), 'sunLight');
        stroke(pen, 'M-9.5 -2Q-6.5 -6 -3.5 -2M3.5 -2Q6.5 -6 9.5 -2M-5 4Q0 8.5 5 4', 'goldShade', 2.2);
      },
      scale,
    ),
);

export const sunCard = (held: boolean, scale = 1): Sprite =>
  centred(
    `sun-card:${held}`,
    14,
    17,
    (pen) => {
      const card = rounded(-9.5, -12.5, 19, 25, 4);
      if (!held) {
        shadow(pen, card);
        stroke(pen, card, 'dim', 2.2);
        return;
      }
      inked(pen, 'sun', card);
      fill(pen, star(0, 0, 8, 8.6, 4.8), 'orangeShade');
      fill(pen, oval(0, 0, 3.2), 'sunLight');
    },
    scale,
  );

export const crown = (scale: number): Sprite =>
  centred(
    'crown',
    22,
    18,
    (pen) => {
      inked(pen, 'gold', 'M-14 11L-17 -8L-8 0L0 -13L8 0L17 -8L14 11Z');
      fill(pen, 'M-14.7 6.500H14.700L14 11H-14Z', 'goldShade');
      fill(pen, oval(0, 0.5, 3), 'white');
    },
    scale,
  );
