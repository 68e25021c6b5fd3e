import { card } from '../art/backgrounds.ts';
import { type Box, type Placement, place } from '../raster/picture.ts';
import { text } from '../raster/text.ts';

export interface Award {
  readonly title: string;
  readonly value: string;
}

export function plaque({ title, value }: Award, box: Box): Placement[] {
  const x = box.x + box.width / 2;
  const line = { align: 'centre', width: box.width - 24 } as const;
  return [
    place(card('wall', 'gold', box.width, box.height), box),
    ...text(title, { x, y: box.y + 26 }, { ...line, size: 26, paint: 'mist' }),
    ...text(value, { x, y: box.y + 60 }, { ...line, size: 36, paint: 'gold' }),
  ];
}
