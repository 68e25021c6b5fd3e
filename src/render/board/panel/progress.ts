import { pile } from '../../art/icons.ts';
import { type Box, type Placement, type Point, place } from '../../raster/picture.ts';
import { text, textWidth } from '../../raster/text.ts';
import type { Scene } from '../scene.ts';
import type { Block } from './stack.ts';

const LINE = 26;
const SIZE = 22;
/** The size to which a text of that size shrinks before it is cut. */
const SMALLEST = 18;
const FEW_STRIPS = 5;

const roundLine = (words: string, at: Point, width: number): Placement[] =>
  text(words, at, { size: SIZE, paint: 'mist', width });

/** A narrow column has room for one word, in place of the pile. */
function stripsLine({ position, words }: Scene, at: Point, width: number): Placement[] {
  const count = String(position.pile.length);
  const isWide = width > 150;
  const left = isWide ? 32 : 0;
  const indent = left + 6 + textWidth(count, SIZE);
  const paint = position.pile.length <= FEW_STRIPS ? 'redLight' : 'white';
  const label =
    isWide && textWidth(words.stripsLeft, SMALLEST) <= width - indent ? words.stripsLeft : words.strips;
  return [
    ...(isWide ? [place(pile(), at, 14)] : []),
    ...text(count, { x: at.x + left, y: at.y }, { size: SIZE, paint }),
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
