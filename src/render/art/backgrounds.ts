import { PAINT, type Paint } from '../raster/palette.ts';
import { centred, cornered, type Sprite } from '../raster/picture.ts';
import { fill, inked, moved, oval, rounded, shadow, star, stroke, within } from './shapes.ts';

export const slab = (paint: Paint, width: number, height: number): Sprite =>
  cornered(`slab:${paint}`, width, height, (pen) => {
    pen.fillStyle = PAINT[paint];
    pen.fillRect(0, 0, width, height);
  });

export const card = (paint: Paint, edge: Paint, width: number, height: number): Sprite =>
  cornered(`card:${paint}:${edge}`, width, height, (pen) => {
    fill(pen, rounded(0, 0, width, height, 14), edge);
    fill(pen, rounded(4, 4, width - 8, height - 8, 10), paint);
  });

/** A card with rays that spread from `focus`, a height within it. */
export const stage = (paint: Paint, edge: Paint, width: number, height: number, focus: number): Sprite =>
  cornered(`stage:${paint}:${edge}:${focus}`, width, height, (pen) => {
    const inside = rounded(4, 4, width - 8, height - 8, 10);
    fill(pen, rounded(0, 0, width, height, 14), edge);
    fill(pen, inside, paint);
    within(pen, inside, () =>
      moved(pen, width / 2, focus, 1, () => {
        for (let ray = 0; ray < 10; ray++) {
          shadow(pen, 'M0 0L800 -126V126Z');
          pen.rotate(Math.PI / 5);
        }
      }),
    );
  });

export const pile = (): Sprite =>
  centred('pile', 22, 18, (pen) => {
    for (const y of [5, -4, -13]) inked(pen, y === -13 ? 'lit' : 'floorLight', rounded(-17, y, 34, 8, 2.5));
    for (const x of [-8, 6]) fill(pen, oval(x, -9, 3.4, 2.2), 'ink');
  });

/** Along the diagonal, which is all that a die of 0 to 3 needs. */
export const die = (pips: number, scale = 1): Sprite =>
  centred(
    `die:${pips}`,
    19,
    19,
    (pen) => {
      inked(pen, 'white', rounded(-14, -14, 28, 28, 7));
      const gap = pips === 2 ? 11 : 7.5;
      for (let pip = 0; pip < pips; pip++) {
        const along = (pip - (pips - 1) / 2) * gap;
        fill(pen, oval(along, -along, 3.6), 'ink');
      }
      if (pips === 0) stroke(pen, oval(0, 0, 5, 7), 'ink');
    },
    scale,
  );

export const robot = (): Sprite =>
  centred('robot', 13, 14, (pen) => {
    stroke(pen, 'M0 -5V-10', 'mist', 2);
    fill(pen, oval(0, -10, 2.4), 'mist');
    fill(pen, rounded(-10, -5, 20, 15, 4), 'mist');
    for (const x of [-4.5, 4.5]) fill(pen, oval(x, 2, 2.5), 'ink');
  });

export const confetti = (paint: Paint, turn: number): Sprite =>
  centred(`confetti:${paint}:${turn}`, 10, 10, (pen) => {
    pen.rotate(turn);
    fill(pen, turn % 2 === 0 ? rounded(-7, -3, 14, 6, 2) : star(0, 0, 5, 8, 4), paint);
  });
