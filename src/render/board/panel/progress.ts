import { pile } from '../../art/icons.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text, textWidth } from '../../raster/text.ts';
import type { Scene } from '../scene.ts';
import type { Block } from './stack.ts';

const LINE = 26;
const SIZE = 22;
const FEW_STRIPS = 5;

const roundLine = (words: string, at: Point, width: number): Placement[] =>
  text(words, at, { size: SIZE, paint: 'mist', width });

/** The words are left out where there is room only for the pile and its number. */
function stripsLine({ position, words }: Scene, at: Point, width: number): Placement[] {
  const count = String(position.pile.length);
  const indent = 38 + textWidth(count, SIZE);
  const paint = position.pile.length <= FEW_STRIPS ? 'redLight' : 'white';
  const label = width > 150 ? words.stripsLeft : '';
  return [
    place(pile(), at, 14),
    ...text(count, { x: at.x + 32, y: at.y }, { size: SIZE, paint }),
    ...text(label, { x: at.x + indent, y: at.y }, { size: SIZE, paint: 'mist', width: width - indent }),
  ];
}

/** The round, over the strips left. */
export const progressBlock = (scene: Scene): Block => ({
  height: 2 * LINE,
  draw: ({ x, y, width }) => [
    ...roundLine(scene.words.round, { x: x + 4, y: y + LINE / 2 }, width - 6),
    ...stripsLine(scene, { x: x + 4, y: y + 1.5 * LINE }, width - 6),
  ],
});

/** The round and the strips left, side by side, or else a puzzle's own count of its rounds. */
export function progressRow(scene: Scene, { x, y, width, height }: Box): Placement[] {
  const left = { x: x + 8, y: y + height / 2 };
  if (scene.forecast?.heading) return roundLine(scene.forecast.heading, left, width - 16);
  return [
    ...roundLine(scene.words.round, left, width / 2 - 32),
    ...stripsLine(scene, { ...left, x: x + width / 2 }, width / 2),
  ];
}
