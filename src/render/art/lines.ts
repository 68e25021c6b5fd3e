import type { Paint } from '../raster/palette.ts';
import { type Point, type Size, type Sprite, topLeftSprite } from '../raster/picture.ts';
import { fill, fillOutlined, shadow, strokeOutlined } from './shapes.ts';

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
    bounds: {
      x: Math.min(tip.x, 0) - reach,
      y: Math.min(tip.y, 0) - reach,
      width: Math.abs(tip.x) + 2 * reach,
      height: Math.abs(tip.y) + 2 * reach,
    },
    draw(ctx) {
      ctx.rotate(Math.atan2(tip.y, tip.x));
      fillOutlined(ctx, paint, shape);
    },
  };
}

/** The wake of a move: half clear, with no outline, and widening from the origin to `end`. */
export function streak(end: Point, paint: Paint): Sprite {
  const reach = 14;
  const length = Math.hypot(end.x, end.y);
  return {
    key: `streak:${paint}:${end.x},${end.y}`,
    bounds: {
      x: Math.min(end.x, 0) - reach,
      y: Math.min(end.y, 0) - reach,
      width: Math.abs(end.x) + 2 * reach,
      height: Math.abs(end.y) + 2 * reach,
    },
    draw(ctx) {
      ctx.rotate(Math.atan2(end.y, end.x));
      ctx.globalAlpha = 0.5;
      fill(ctx, `M0 -3L${length} -12A12 12 0 0 1 ${length} 12L0 3A3 3 0 0 1 0 -3Z`, paint);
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
