import { Path2D } from '@napi-rs/canvas';
import { PAINT, type Paint, SHADOW } from '../raster/palette.ts';
import type { Pen } from '../raster/picture.ts';

/** A path, or its SVG text. */
export type Shape = Path2D | string;

/** The one line of the art: this wide, in ink, with round ends. */
export const LINE = 3;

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

export function fill(pen: Pen, shape: Shape, paint: Paint): void {
  pen.fillStyle = PAINT[paint];
  pen.fill(pathOf(shape));
}

export function stroke(pen: Pen, shape: Shape, paint: Paint, width = LINE): void {
  pen.strokeStyle = PAINT[paint];
  pen.lineWidth = width;
  pen.stroke(pathOf(shape));
}

export function shadow(pen: Pen, shape: Shape): void {
  pen.fillStyle = SHADOW;
  pen.fill(pathOf(shape));
}

/** Fills the shapes as one figure, with the ink line around its outside. */
export function inked(pen: Pen, paint: Paint, ...shapes: Shape[]): void {
  for (const shape of shapes) stroke(pen, shape, 'ink', 1.7 * LINE);
  for (const shape of shapes) fill(pen, shape, paint);
}

/** A thick line with the ink line around it. */
export function inkedLine(pen: Pen, shape: Shape, paint: Paint, width: number): void {
  stroke(pen, shape, 'ink', width + 1.7 * LINE);
  stroke(pen, shape, paint, width);
}

export function within(pen: Pen, shape: Shape, draw: () => void): void {
  pen.save();
  pen.clip(pathOf(shape));
  draw();
  pen.restore();
}

export function moved(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function mirrored(pen: Pen, draw: () => void): void {
  draw();
  pen.save();
  pen.scale(-1, 1);
  draw();
  pen.restore();
}

/** An inked shape lit from the top left. */
export function solid(pen: Pen, shape: Shape, paint: Paint, shade: Paint, depth = 4): void {
  inked(pen, shade, shape);
  within(pen, shape, () => moved(pen, -depth * 0.7, -depth, 1, () => fill(pen, shape, paint)));
}
