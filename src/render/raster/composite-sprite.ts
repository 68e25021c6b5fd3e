import { solidRect } from '../art/backgrounds.ts';
import { type Box, drawPlacement, type Placement, place, RESOLUTION, topLeftSprite } from './picture.ts';

/**
 * Sprites that often appear together, as one opaque rectangle that is composed once and then copied.
 * `key` must include everything that `layOut` depends on, except the size of the box.
 */
export function compositeSprite(
  key: string,
  box: Box,
  layOut: (box: Box) => readonly Placement[],
): Placement {
  const { width, height } = box;
  const parts = () => [
    place(solidRect('night', width, height), { x: 0, y: 0 }),
    ...layOut({ x: 0, y: 0, width, height }),
  ];
  const sprite = topLeftSprite(`composite:${key}`, width, height, (ctx) => {
    ctx.scale(1 / RESOLUTION, 1 / RESOLUTION);
    for (const part of parts()) drawPlacement(ctx, part);
  });
  return place({ key: sprite.key, bounds: sprite.bounds, draw: sprite.draw, parts }, box);
}
