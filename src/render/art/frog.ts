import { centred, type Pen, type Point, type Sprite } from '../raster/picture.ts';
import { fill, inked, mirrored, moved, oval, shadow, stroke, within } from './shapes.ts';

/** Where a frog looks, as one step along an axis of the picture. */
export type Facing = Point;

const BODY = oval(0, 5, 25, 18.5);

function drawBody(pen: Pen, facing: Facing): void {
  shadow(pen, oval(0, 22, 34, 8));
  mirrored(pen, () => inked(pen, 'frogShade', oval(23, 13, 9, 10), oval(27, 22, 8, 3.6)));
  const lean = facing.x * 4;
  inked(pen, 'frog', BODY, oval(lean - 13, -13, 10.5), oval(lean + 13, -13, 10.5));
  within(pen, BODY, () => {
    if (facing.y >= 0) fill(pen, oval(lean, 22, 18, 12), 'frogLight');
    else
      for (const spot of [oval(-12, 14, 4.5, 3.5), oval(1, 18, 5, 3), oval(13, 13, 4, 3)])
        fill(pen, spot, 'frogShade');
  });
  mirrored(pen, () => inked(pen, 'frog', oval(11, 24, 6, 2.6)));
}

function drawEyes(pen: Pen, facing: Facing): void {
  for (const side of [-1, 1]) {
    const x = facing.x * 4 + side * 13;
    fill(pen, oval(x, -13, 7.8), 'white');
    fill(pen, oval(x + facing.x * 3, -13 + facing.y * 3, 4.4), 'ink');
    fill(pen, oval(x + facing.x * 3 - 1.4, -14.6 + facing.y * 3, 1.4), 'white');
  }
}

function mouthOf(facing: Facing): Point {
  return { x: facing.x * 11, y: facing.y < 0 ? 1 : 4 };
}

export const frog = (facing: Facing, scale = 1): Sprite =>
  centred(
    `frog:${facing.x},${facing.y}`,
    40,
    33,
    (pen) => {
      drawBody(pen, facing);
      drawEyes(pen, facing);
      const { x, y } = mouthOf(facing);
      const half = facing.x === 0 ? 16 : 14;
      moved(pen, x, y, 1, () => {
        const mouth = `M${-half} -4Q0 -1 ${half} -4Q${half - 3} 8 0 8Q${3 - half} 8 ${-half} -4Z`;
        fill(pen, mouth, 'ink');
        stroke(pen, mouth, 'ink', 1.5);
      });
    },
    scale,
  );

/** Flat under a pawn, with its eyes out at the sides, still looking the way that it points. */
export const squashedFrog = (facing: Facing): Sprite =>
  centred(`squashed-frog:${facing.x},${facing.y}`, 44, 38, (pen) => {
    mirrored(pen, () => inked(pen, 'frogShade', oval(30, 27, 8, 3.5)));
    inked(pen, 'frog', oval(0, 18, 34, 13), oval(-27, 4, 10), oval(27, 4, 10));
    for (const x of [-27, 27]) {
      fill(pen, oval(x, 4, 7.4), 'white');
      fill(pen, oval(x + facing.x * 3, 4 + facing.y * 3, 3.8), 'ink');
    }
  });

/** From the mouth to a sticky tip that lies `reach` from the middle of the frog's cell. */
export const tongue = (facing: Facing, reach: number, scale = 1): Sprite =>
  centred(
    `tongue:${facing.x},${facing.y}:${reach}`,
    facing.x === 0 ? 18 : reach + 16,
    facing.y === 0 ? 24 : reach + 16,
    (pen) => {
      const mouth = mouthOf(facing);
      pen.translate(mouth.x, mouth.y + 3);
      pen.rotate(Math.atan2(facing.y, facing.x));
      if (facing.x < 0) pen.scale(1, -1);
      const length = reach - mouth.x * facing.x - (mouth.y + 3) * facing.y;
      const wave = Math.min(length / 6, 8);
      const line = `M0 0C${length * 0.4} ${wave} ${length * 0.55} ${-wave} ${length} 0`;
      const tip = length > 30 ? oval(length, 0, 10.5, 9) : oval(length, 0, 7);
      // The pale rim keeps the tongue plain to those who see red as dark. It stays open at the mouth.
      pen.lineCap = 'butt';
      for (const [paint, rim] of [
        ['ink', 8],
        ['skin', 4],
      ] as const) {
        stroke(pen, tip, paint, rim);
        stroke(pen, line, paint, 8.5 + rim);
      }
      pen.lineCap = 'round';
      stroke(pen, line, 'tongue', 8.5);
      fill(pen, tip, 'tongue');
      stroke(pen, `M${length - 3} -3.500Q${length + 1} -5.5 ${length + 3.5} -2.5`, 'blush', 2.6);
    },
    scale,
  );
