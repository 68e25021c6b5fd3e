import type { CanvasContext } from '../raster/picture.ts';
import { fill, fillOutlined, fillShaded, oval, rounded, star, stroke } from './shapes.ts';

const HEAD = oval(0, -14, 19, 17.5);
/** The ends of his headband, which give him a silhouette of his own. */
const RIBBONS = ['M16 -24Q25 -34 34 -31Q29 -23 18 -20Z', 'M17 -22Q28 -22 33 -14Q23 -12 16 -18Z'] as const;
export const NINJA_HEAD = [HEAD, ...RIBBONS] as const;

/** `squash` lays it flat, for him to stand on. */
export function drawShuriken(ctx: CanvasContext, x: number, y: number, radius: number, squash = 1): void {
  fillOutlined(ctx, 'magic', star(x, y, 4, radius, 0.42 * radius, squash));
  fill(ctx, oval(x, y, 0.17 * radius, 0.17 * radius * squash), 'ink');
}

/** All in white, with a dark sash and headband. `drawEyes` draws into the slit of his mask. */
export function drawNinjaBody(ctx: CanvasContext, cloak: string, drawEyes: () => void): void {
  fillShaded(ctx, cloak, 'white', 'mist', 3.5);
  stroke(ctx, 'M-9 3L6 14M9 3L0 9', 'lit', 2);
  stroke(ctx, 'M-18 15Q0 21 18 15M3 18L7 25M3 18L-1 26', 'panel', 4);
  fillOutlined(ctx, 'panel', ...RIBBONS);
  fillShaded(ctx, HEAD, 'white', 'mist', 2.5);
  stroke(ctx, 'M-16 -23Q0 -27 16 -23', 'panel', 4.5);
  fillOutlined(ctx, 'skin', rounded(-12.5, -17, 25, 9, 4.5));
  drawEyes();
}
