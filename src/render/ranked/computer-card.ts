import { card, solidRect, sunburstCard } from '../art/backgrounds.ts';
import { type RivalLook, rivalFigure } from '../art/rivals.ts';
import { type Picture, place } from '../raster/picture.ts';
import { text } from '../raster/text.ts';

/** Its three lines must be drawable. */
export interface ComputerCard {
  readonly rival: RivalLook;
  readonly above: string;
  readonly name: string;
  readonly below: string;
}

const SIZE = { width: 720, height: 216 } as const;
const MARGIN = 8;
const CARD = { x: MARGIN, y: MARGIN, width: SIZE.width - 2 * MARGIN, height: SIZE.height - 2 * MARGIN };
const PORTRAIT_WIDTH = 232;

export function layOutComputerCard({ rival, above, name, below }: ComputerCard): Picture {
  const x = (PORTRAIT_WIDTH + SIZE.width) / 2;
  const line = { align: 'centre', width: CARD.width - PORTRAIT_WIDTH - 28 } as const;
  return {
    ...SIZE,
    placements: [
      place(solidRect('night', SIZE.width, SIZE.height), { x: 0, y: 0 }),
      place(card('panel', 'wall', CARD.width, CARD.height), CARD),
      place(sunburstCard('floor', 'gold', PORTRAIT_WIDTH, CARD.height, 100), CARD),
      place(rivalFigure(rival, 'blue', 2), { x: MARGIN + PORTRAIT_WIDTH / 2, y: 124 }),
      ...text(above, { x, y: 46 }, { ...line, size: 30, paint: 'mist' }),
      ...text(name, { x, y: 106 }, { ...line, size: 56, paint: 'white' }),
      ...text(below, { x, y: 168 }, { ...line, size: 32, paint: 'goldLight' }),
    ],
  };
}
