import { centred, type Sprite } from '../raster/picture.ts';
import { fill, inked, inkedLine, mirrored, oval, rounded, star, stroke } from './shapes.ts';

/** Dashed, because it is not there yet: the rim of a hole, or the reach of a tongue. */
export const comingOutline = (kind: 'hole' | 'tongue'): Sprite =>
  centred(`coming-outline:${kind}`, 38, 30, (pen) => {
    const outline = kind === 'hole' ? oval(0, -2, 31, 22) : rounded(-33, -26, 66, 48, 4);
    pen.setLineDash([7, 10]);
    stroke(pen, outline, 'ink', 8);
    stroke(pen, outline, 'gold', 4);
  });

/** A road sign for what lies ahead. */
export const comingSign = (kind: 'hole' | 'tongue'): Sprite =>
  centred(`coming-sign:${kind}`, 25, 25, (pen) => {
    inked(pen, 'gold', 'M0 -21L21 0L0 21L-21 0Z');
    if (kind === 'hole') return fill(pen, oval(0, 0, 11.5, 8.5), 'ink');
    fill(pen, oval(0, 1, 12, 7.5), 'ink');
    mirrored(pen, () => {
      fill(pen, oval(5.5, -6, 5), 'ink');
      fill(pen, oval(5.5, -6, 2.6), 'white');
    });
    inked(pen, 'tongue', rounded(-3, 3, 6, 16, 3));
  });

export const hintStar = (): Sprite =>
  centred('hint-star', 26, 26, (pen) => {
    const shape = star(0, 1, 5, 19, 9.5);
    stroke(pen, shape, 'white', 11);
    inked(pen, 'gold', shape);
  });

export const hintRing = (): Sprite =>
  centred('hint-ring', 54, 48, (pen) => {
    stroke(pen, oval(0, -2, 43, 36), 'white', 18);
    inkedLine(pen, oval(0, -2, 43, 36), 'gold', 7);
  });
