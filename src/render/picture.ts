import type { SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A drawing that is made once and then copied. Sprites with equal keys must draw the same. */
export interface Sprite {
  readonly key: string;
  /** All that `draw` touches, in whole pixels around the sprite's own origin. */
  readonly bounds: Box;
  readonly draw: (pen: Pen) => void;
}

/** A sprite with its origin on a whole pixel of the picture. */
export interface Placement extends Point {
  readonly sprite: Sprite;
}

/** A picture before it has pixels: sprites from back to front. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly placements: readonly Placement[];
}

export const place = (sprite: Sprite, at: Point, right = 0, down = 0): Placement => ({
  sprite,
  x: Math.round(at.x + right),
  y: Math.round(at.y + down),
});

/** A sprite that reaches `reachX` and `reachY` to each side of its origin, before it is scaled. */
export function centred(
  key: string,
  reachX: number,
  reachY: number,
  draw: Sprite['draw'],
  scale = 1,
): Sprite {
  const x = Math.ceil(reachX * scale);
  const y = Math.ceil(reachY * scale);
  return {
    key: `${key}*${scale}`,
    bounds: { x: -x, y: -y, width: 2 * x, height: 2 * y },
    draw(pen) {
      pen.scale(scale, scale);
      draw(pen);
    },
  };
}

/** A sprite with its origin in its top left corner. */
export const cornered = (key: string, width: number, height: number, draw: Sprite['draw']): Sprite => ({
  key: `${key}:${width}x${height}`,
  bounds: { x: 0, y: 0, width, height },
  draw,
});

/** Draws a sprite straight onto a canvas, and leaves the pen as it was. */
export function drawPlacement(pen: Pen, { sprite, x, y }: Placement): void {
  pen.save();
  pen.translate(x, y);
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  sprite.draw(pen);
  pen.restore();
}
