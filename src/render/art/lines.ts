import type { Paint } from '../raster/palette.ts';
import { type Point, type Size, type Sprite, topLeftSprite } from '../raster/picture.ts';
import { fill, fillOutlined, oval, shadow, strokeOutlined } from './shapes.ts';

/** The box around a line from the origin to `end`, with `reach` to spare on every side. */
const boundsOfLine = (end: Point, reach: number) => ({
  x: Math.min(end.x, 0) - reach,
  y: Math.min(end.y, 0) - reach,
  width: Math.abs(end.x) + 2 * reach,
  height: Math.abs(end.y) + 2 * reach,
});

/** An arrow from the sprite's origin to `tip`. */
export function longArrow(tip: Point, paint: Paint, thickness: number): Sprite {
  const half = thickness / 2;
  const wing = half + 9;
  const reach = wing + 8;
  const length = Math.hypot(tip.x, tip.y);
  const neck = length - wing * 1.15;
  const shape = `M0 ${-half}H${neck}V${-wing}L${length} 0L${neck} ${wing}V${half}H0Z`;
  return {
    key: `long-arrow:${tip.x},${tip.y}:${paint}:${thickness}`,
    bounds: boundsOfLine(tip, reach),
    draw(ctx) {
      ctx.rotate(Math.atan2(tip.y, tip.x));
      fillOutlined(ctx, paint, shape);
    },
  };
}

const STRIDE = 15;

/** Pale footprints from the origin to `end`. They stop short of it, where the figure stands. In red they would be blood. */
export function footprints(end: Point): Sprite {
  const reach = 14;
  const steps = Math.floor((Math.hypot(end.x, end.y) - 20) / STRIDE);
  return {
    key: `footprints:${end.x},${end.y}`,
    bounds: boundsOfLine(end, reach),
    draw(ctx) {
      ctx.rotate(Math.atan2(end.y, end.x));
      ctx.globalAlpha = 0.55;
      for (let step = 0; step < steps; step++) {
        const [along, aside] = [step * STRIDE, step % 2 === 0 ? -6 : 6];
        fill(ctx, oval(along + 3, aside, 5.5, 4), 'lit');
        fill(ctx, oval(along - 6, aside, 2.5, 3), 'lit');
      }
    },
  };
}

const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** A line through `points`, which lie within `width` and `height` of the origin. */
export function curve(points: readonly Point[], paint: Paint, thickness: number, size: Size): Sprite {
  const path = pathThrough(points);
  const reach = thickness + 3;
  return {
    key: `curve:${paint}:${thickness}:${size.width}x${size.height}:${path}`,
    bounds: { x: -reach, y: -reach, width: size.width + 2 * reach, height: size.height + 2 * reach },
    draw: (ctx) => strokeOutlined(ctx, path, paint, thickness),
  };
}

/** Darkens all that is under a line that spans the whole width. */
export function shadeUnder(points: readonly Point[], { width, height }: Size): Sprite {
  const path = `${pathThrough(points)}V${height}H0Z`;
  return topLeftSprite(`shade-under:${path}`, width, height, (ctx) => shadow(ctx, path));
}
