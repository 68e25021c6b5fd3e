import { memoizeSprite } from '../raster/memoize-sprite.ts';
import type { Paint } from '../raster/palette.ts';
import { centred, type Point, type Sprite } from '../raster/picture.ts';
import { CELL } from './floor.ts';
import { fill, inked, inkedLine, oval, rounded, star, stroke } from './shapes.ts';

/** The edge of a landing: plain white, or striped like a hazard tape. */
export const landingFrame = memoizeSprite(
  (dangerous: boolean): Sprite =>
    centred(`landing-frame:${dangerous}`, CELL.width / 2, CELL.height / 2, (pen) => {
      const edge = rounded(3.5 - CELL.width / 2, 2.5 - CELL.height / 2, CELL.width - 7, CELL.height - 9, 7);
      stroke(pen, edge, 'white', 5);
      if (!dangerous) return;
      pen.lineCap = 'butt';
      pen.setLineDash([13, 9]);
      stroke(pen, edge, 'tongue', 5);
    }),
);

/** Round, so that the red seat's is never taken for a dangerous cell. */
export const spotlight = (paint: Paint): Sprite =>
  centred(`spotlight:${paint}`, 46, 40, (pen) => {
    inked(pen, paint, oval(0, -2, 41, 34));
    stroke(pen, oval(0, -2, 39, 32), 'white', 4);
  });

/** The spotlight's edge, to lie over a frog, sunstone or hole that would hide it. */
export const spotlightRim = (paint: Paint): Sprite =>
  centred(`spotlight-rim:${paint}`, 49, 43, (pen) => {
    inkedLine(pen, oval(0, -2, 39, 32), paint, 9);
    stroke(pen, oval(0, -2, 41, 34), 'white', 4);
  });

export const arrow = (towards: Point, paint: Paint, scale = 1): Sprite =>
  centred(
    `arrow:${towards.x},${towards.y}:${paint}`,
    21,
    21,
    (pen) => {
      pen.rotate(Math.atan2(towards.y, towards.x));
      inked(pen, paint, 'M-13 -4.5H0V-12L14 0L0 12V4.5H-13Z');
    },
    scale,
  );

export const warning = (scale = 1): Sprite =>
  centred(
    'warning',
    25,
    23,
    (pen) => {
      const sign = 'M0 -16L18 14H-18Z';
      inkedLine(pen, sign, 'white', 6);
      fill(pen, sign, 'tongue');
      stroke(pen, 'M0 -5V3', 'white', 4.6);
      fill(pen, oval(0, 9.5, 2.6), 'white');
    },
    scale,
  );

export const dot = memoizeSprite(
  (paint: Paint, radius: number): Sprite =>
    centred(`dot:${paint}:${radius}`, radius + 3, radius + 3, (pen) => {
      fill(pen, oval(0, 0, radius + 2), 'ink');
      fill(pen, oval(0, 0, radius), paint);
    }),
);

/** Where a pawn stood before it moved. */
export const footprints = (paint: Paint): Sprite =>
  centred(`footprints:${paint}`, 16, 14, (pen) => inked(pen, paint, oval(-7, 2, 4, 7), oval(7, -2, 4, 7)));

export const burst = (paint: Paint, core: Paint, scale = 1): Sprite =>
  centred(
    `burst:${paint}:${core}`,
    48,
    44,
    (pen) => {
      inked(pen, paint, star(0, 0, 9, 44, 29, 0.88));
      fill(pen, star(0, 0, 9, 32, 22, 0.88), core);
    },
    scale,
  );

/** The bubble in which three sun cards keep a pawn. */
export const ward = (): Sprite =>
  centred('ward', 46, 46, (pen) => {
    inkedLine(pen, oval(0, 0, 38, 39), 'sun', 5);
    for (const side of [-1, 1]) inked(pen, 'sunLight', star(side * 33, -20, 4, 9, 3.5));
  });

export const sparkle = (paint: Paint, scale = 1): Sprite =>
  centred(`sparkle:${paint}`, 11, 11, (pen) => fill(pen, star(0, 0, 4, 10, 3.4), paint), scale);

export const dizzyStars = (): Sprite =>
  centred('dizzy-stars', 38, 18, (pen) => {
    for (const [x, y] of [
      [-25, 5],
      [0, -5],
      [25, 5],
    ] as const)
      inked(pen, 'white', star(x, y, 5, 7.5, 3.6));
  });

export const chevron = memoizeSprite(
  (paint: Paint): Sprite =>
    centred(`chevron:${paint}`, 11, 8, (pen) => stroke(pen, 'M-7 -4L0 4L7 -4', paint, 4.5)),
);

export const disc = (paint: Paint, radius: number): Sprite =>
  centred(`disc:${paint}:${radius}`, radius + 3, radius + 3, (pen) => inked(pen, paint, oval(0, 0, radius)));

export const pill = (paint: Paint, width: number, height: number): Sprite =>
  centred(`pill:${paint}:${width}x${height}`, width / 2 + 3, height / 2 + 3, (pen) =>
    inked(pen, paint, rounded(-width / 2, -height / 2, width, height, Math.min(height / 2, 12))),
  );

export const ring = (): Sprite =>
  centred('ring', 17, 17, (pen) => inkedLine(pen, oval(0, 0, 10), 'magic', 5));
