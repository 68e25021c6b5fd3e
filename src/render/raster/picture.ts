import type { SKRSContext2D } from '@napi-rs/canvas';

export type CanvasContext = SKRSContext2D;

/**
 * Pixels per layout unit. A board comes out 800 pixels wide, which a phone shows on about 900. Four units come to
 * whole pixels, so straight edges at multiples of four are crisp.
 */
export const RESOLUTION = 1.25;

export const toPixels = (units: number, resolution = RESOLUTION): number =>
  Math.round(units * resolution) | 0;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** In pixels. `right` and `bottom` are just outside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A drawing that is made once and then copied. Sprites with equal keys must draw the same. */
export interface Sprite {
  readonly key: string;
  /** The area that `draw` may touch, relative to the sprite's origin. */
  readonly bounds: Box;
  readonly draw: (ctx: CanvasContext) => void;
  /** Set only on a composite sprite: the sprites that it is made of. */
  readonly parts?: () => readonly Placement[];
}

/** A sprite, and where its origin lies in the picture. */
export interface Placement extends Point {
  readonly sprite: Sprite;
}

/** A column of tiles, from `x` to the next column. The first begins at 0, and so does each one's first tile. */
export interface TileColumn {
  readonly x: number;
  /** Where one tile ends and the next begins, from the top down. */
  readonly cuts: readonly number[];
}

/** A picture before it has pixels: sprites from back to front. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly placements: readonly Placement[];
  /** `RESOLUTION`, unless given. */
  readonly resolution?: number;
  /**
   * Cuts the picture into tiles that are likely to recur in others, which makes it cheaper to encode and changes no
   * pixel. The first sprite must then be a composite that fills the picture.
   */
  readonly tiles?: readonly TileColumn[];
}

export const place = (sprite: Sprite, at: Point, right = 0, down = 0): Placement => ({
  sprite,
  x: at.x + right,
  y: at.y + down,
});

/** A sprite that reaches `reachX` and `reachY` to each side of its origin, before it is scaled. */
export function centredSprite(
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
    draw(ctx) {
      ctx.scale(scale, scale);
      draw(ctx);
    },
  };
}

/** A sprite with its origin in its top left corner. */
export const topLeftSprite = (key: string, width: number, height: number, draw: Sprite['draw']): Sprite => ({
  key: `${key}:${width}x${height}`,
  bounds: { x: 0, y: 0, width, height },
  draw,
});

/** The placements as if seen from further away: smaller, and nearer to `origin`. */
export const shrunk = (placements: readonly Placement[], origin: Point, scale: number): Placement[] =>
  placements.map(({ sprite: { key, bounds, draw }, x, y }) => ({
    x: origin.x + (x - origin.x) * scale,
    y: origin.y + (y - origin.y) * scale,
    sprite: {
      key: `${key}*${scale}`,
      bounds: {
        x: bounds.x * scale,
        y: bounds.y * scale,
        width: bounds.width * scale,
        height: bounds.height * scale,
      },
      draw(ctx) {
        ctx.scale(scale, scale);
        draw(ctx);
      },
    },
  }));

/** Draws a sprite straight onto a canvas, with the corner of its bounds on a whole pixel. */
export function drawPlacement(
  ctx: CanvasContext,
  { sprite, x, y }: Placement,
  resolution = RESOLUTION,
): void {
  const { bounds } = sprite;
  ctx.save();
  ctx.translate(toPixels(x + bounds.x, resolution), toPixels(y + bounds.y, resolution));
  ctx.scale(resolution, resolution);
  ctx.translate(-bounds.x, -bounds.y);
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  sprite.draw(ctx);
  ctx.restore();
}
