import { slab } from '../art/backgrounds.ts';
import { type Box, cornered, drawPlacement, type Placement, place, RESOLUTION } from './picture.ts';

/**
 * Sprites that often appear together, as one opaque rectangle that is composed once and then copied.
 * `key` must name all that `layOut` depends on, beside the size of the box that it is given.
 */
export function plate(key: string, box: Box, layOut: (box: Box) => readonly Placement[]): Placement {
  const { width, height } = box;
  const parts = () => [
    place(slab('night', width, height), { x: 0, y: 0 }),
    ...layOut({ x: 0, y: 0, width, height }),
  ];
  const sprite = cornered(`plate:${key}`, width, height, (pen) => {
    pen.scale(1 / RESOLUTION, 1 / RESOLUTION);
    for (const part of parts()) drawPlacement(pen, part);
  });
  return place({ key: sprite.key, bounds: sprite.bounds, draw: sprite.draw, parts }, box);
}
