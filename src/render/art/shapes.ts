import { Path2D } from '@napi-rs/canvas';
import { PAINT, type Paint, SHADOW } from '../raster/palette.ts';
import type { CanvasContext } from '../raster/picture.ts';

/** A path, or its SVG text. */
export type Shape = Path2D | string;

/** The default width of a line. */
const OUTLINE_WIDTH = 3;

const pathOf = (shape: Shape): Path2D => (typeof shape === 'string' ? new Path2D(shape) : shape);

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  return path;
}

export function rounded(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function star(x: number, y: number, points: number, outer: number, inner: number, squash = 1): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 === 0 ? outer : inner;
    return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - squash * radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}Z`;
}

export function fill(ctx: CanvasContext, shape: Shape, paint: Paint): void {
  ctx.fillStyle = PAINT[paint];
  ctx.fill(pathOf(shape));
}

export function stroke(ctx: CanvasContext, shape: Shape, paint: Paint, width = OUTLINE_WIDTH): void {
  ctx.strokeStyle = PAINT[paint];
  ctx.lineWidth = width;
  ctx.stroke(pathOf(shape));
}

export function shadow(ctx: CanvasContext, shape: Shape): void {
  ctx.fillStyle = SHADOW;
  ctx.fill(pathOf(shape));
}

/** Fills the shapes as one figure, with a dark outline around the whole. */
export function fillOutlined(ctx: CanvasContext, paint: Paint, ...shapes: Shape[]): void {
  for (const shape of shapes) stroke(ctx, shape, 'ink', 1.7 * OUTLINE_WIDTH);
  for (const shape of shapes) fill(ctx, shape, paint);
}

/** A thick line with a dark outline. */
export function strokeOutlined(ctx: CanvasContext, shape: Shape, paint: Paint, width: number): void {
  stroke(ctx, shape, 'ink', width + 1.7 * OUTLINE_WIDTH);
  stroke(ctx, shape, paint, width);
}

export function clipped(ctx: CanvasContext, shape: Shape, draw: () => void): void {
  ctx.save();
  ctx.clip(pathOf(shape));
  draw();
  ctx.restore();
}

export function translated(ctx: CanvasContext, x: number, y: number, scale: number, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}

export function mirrored(ctx: CanvasContext, draw: () => void): void {
  draw();
  ctx.save();
  ctx.scale(-1, 1);
  draw();
  ctx.restore();
}

/** An outlined shape, shaded as if lit from the top left. */
export function fillShaded(ctx: CanvasContext, shape: Shape, paint: Paint, shade: Paint, depth = 4): void {
  fillOutlined(ctx, shade, shape);
  clipped(ctx, shape, () => translated(ctx, -depth * 0.7, -depth, 1, () => fill(ctx, shape, paint)));
}
