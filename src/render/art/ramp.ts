import { centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, stroke } from './shapes.ts';

const HALF_WIDTH = { top: 22, foot: 36 } as const;
const PLANK = 22;

/** The wooden ramp under the floor, as if the floor were cut away. Its origin is the middle of its length. */
export const ramp = (length: number): Sprite =>
  centredSprite(`ramp:${length}`, HALF_WIDTH.foot + 8, length / 2 + 8, (ctx) => {
    const { top, foot } = HALF_WIDTH;
    const end = length / 2;
    const boards = (inset: number) =>
      `M${inset - top} ${-end}H${top - inset}L${foot - inset} ${end}H${inset - foot}Z`;
    fillOutlined(ctx, 'orangeShade', boards(0));
    fill(ctx, boards(6), 'orangeLight');
    for (let y = PLANK; y < length; y += PLANK) {
      const half = top - 7 + ((foot - top) * y) / length;
      stroke(ctx, `M${-half} ${y - end}H${half}`, 'goldShade', 2);
    }
  });
