import { PAINT, type Paint } from '../raster/palette.ts';
import { type Sprite, topLeftSprite } from '../raster/picture.ts';
import { clipped, fill, rounded, shadow, translated } from './shapes.ts';

export const solidRect = (paint: Paint, width: number, height: number): Sprite =>
  topLeftSprite(`rect:${paint}`, width, height, (ctx) => {
    ctx.fillStyle = PAINT[paint];
    ctx.fillRect(0, 0, width, height);
  });

export const card = (paint: Paint, edge: Paint, width: number, height: number): Sprite =>
  topLeftSprite(`card:${paint}:${edge}`, width, height, (ctx) => {
    fill(ctx, rounded(0, 0, width, height, 14), edge);
    fill(ctx, rounded(4, 4, width - 8, height - 8, 10), paint);
  });

/** A card with rays that spread from a point `focus` units below the middle of its top edge. */
export const sunburstCard = (
  paint: Paint,
  edge: Paint,
  width: number,
  height: number,
  focus: number,
): Sprite =>
  topLeftSprite(`sunburst:${paint}:${edge}:${focus}`, width, height, (ctx) => {
    const inside = rounded(4, 4, width - 8, height - 8, 10);
    fill(ctx, rounded(0, 0, width, height, 14), edge);
    fill(ctx, inside, paint);
    clipped(ctx, inside, () =>
      translated(ctx, width / 2, focus, 1, () => {
        for (let ray = 0; ray < 10; ray++) {
          shadow(ctx, 'M0 0L800 -126V126Z');
          ctx.rotate(Math.PI / 5);
        }
      }),
    );
  });
