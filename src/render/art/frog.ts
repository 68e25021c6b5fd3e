import { type CanvasContext, centredSprite, type Point, type Sprite } from '../raster/picture.ts';
import { clipped, fill, fillOutlined, mirrored, oval, shadow, stroke, translated } from './shapes.ts';

/** Where a frog looks, as one step along an axis of the picture. */
export type Facing = Point;

const BODY = oval(0, 5, 25, 18.5);

function drawBody(ctx: CanvasContext, facing: Facing): void {
  shadow(ctx, oval(0, 22, 34, 8));
  mirrored(ctx, () => fillOutlined(ctx, 'frogShade', oval(23, 13, 9, 10), oval(27, 22, 8, 3.6)));
  const lean = facing.x * 4;
  fillOutlined(ctx, 'frog', BODY, oval(lean - 13, -13, 10.5), oval(lean + 13, -13, 10.5));
  clipped(ctx, BODY, () => {
    if (facing.y >= 0) fill(ctx, oval(lean, 22, 18, 12), 'frogLight');
    else
      for (const spot of [oval(-12, 14, 4.5, 3.5), oval(1, 18, 5, 3), oval(13, 13, 4, 3)])
        fill(ctx, spot, 'frogShade');
  });
  mirrored(ctx, () => fillOutlined(ctx, 'frog', oval(11, 24, 6, 2.6)));
}

function drawEyes(ctx: CanvasContext, facing: Facing): void {
  for (const side of [-1, 1]) {
    const x = facing.x * 4 + side * 13;
    fill(ctx, oval(x, -13, 7.8), 'white');
    fill(ctx, oval(x + facing.x * 3, -13 + facing.y * 3, 4.4), 'ink');
    fill(ctx, oval(x + facing.x * 3 - 1.4, -14.6 + facing.y * 3, 1.4), 'white');
  }
}

function mouthOf(facing: Facing): Point {
  return { x: facing.x * 11, y: facing.y < 0 ? 1 : 4 };
}

export const frog = (facing: Facing, scale = 1): Sprite =>
  centredSprite(
    `frog:${facing.x},${facing.y}`,
    40,
    33,
    (ctx) => {
      drawBody(ctx, facing);
      drawEyes(ctx, facing);
      const { x, y } = mouthOf(facing);
      const half = facing.x === 0 ? 16 : 14;
      translated(ctx, x, y, 1, () => {
        const mouth = `M${-half} -4Q0 -1 ${half} -4Q${half - 3} 8 0 8Q${3 - half} 8 ${-half} -4Z`;
        fill(ctx, mouth, 'ink');
        stroke(ctx, mouth, 'ink', 1.5);
      });
    },
    scale,
  );

/** A frog that a pawn stands on: flat, with its eyes out at the sides, still looking the way that it points. */
export const squashedFrog = (facing: Facing): Sprite =>
  centredSprite(`squashed-frog:${facing.x},${facing.y}`, 44, 38, (ctx) => {
    mirrored(ctx, () => fillOutlined(ctx, 'frogShade', oval(30, 27, 8, 3.5)));
    fillOutlined(ctx, 'frog', oval(0, 18, 34, 13), oval(-27, 4, 10), oval(27, 4, 10));
    for (const x of [-27, 27]) {
      fill(ctx, oval(x, 4, 7.4), 'white');
      fill(ctx, oval(x + facing.x * 3, 4 + facing.y * 3, 3.8), 'ink');
    }
  });

/** From the mouth to a sticky tip that lies `reach` from the middle of the frog's cell. */
export const tongue = (facing: Facing, reach: number, scale = 1): Sprite =>
  centredSprite(
    `tongue:${facing.x},${facing.y}:${reach}`,
    facing.x === 0 ? 18 : reach + 16,
    facing.y === 0 ? 24 : reach + 16,
    (ctx) => {
      const mouth = mouthOf(facing);
      ctx.translate(mouth.x, mouth.y + 3);
      ctx.rotate(Math.atan2(facing.y, facing.x));
      if (facing.x < 0) ctx.scale(1, -1);
      const length = reach - mouth.x * facing.x - (mouth.y + 3) * facing.y;
      const wave = Math.min(length / 6, 8);
      const line = `M0 0C${length * 0.4} ${wave} ${length * 0.55} ${-wave} ${length} 0`;
      const tip = length > 30 ? oval(length, 0, 10.5, 9) : oval(length, 0, 7);
      // The pale rim keeps the tongue visible to colour-blind players who see red as dark. It stays open at the mouth.
      ctx.lineCap = 'butt';
      for (const [paint, rim] of [
        ['ink', 8],
        ['skin', 4],
      ] as const) {
        stroke(ctx, tip, paint, rim);
        stroke(ctx, line, paint, 8.5 + rim);
      }
      ctx.lineCap = 'round';
      stroke(ctx, line, 'tongue', 8.5);
      fill(ctx, tip, 'tongue');
      stroke(ctx, `M${length - 3} -3.500Q${length + 1} -5.5 ${length + 3.5} -2.5`, 'blush', 2.6);
    },
    scale,
  );
