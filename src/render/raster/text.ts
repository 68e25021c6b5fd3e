import { advanceOf, fontOfSize, hasGlyph } from './font.ts';
import { memoizeSprite } from './memoize-sprite.ts';
import { PAINT, type Paint } from './palette.ts';
import { type Placement, type Point, place, type Sprite } from './picture.ts';
import { lineSprite, shapedLine, shortened } from './shaped-line.ts';

export interface TextStyle {
  readonly size: number;
  readonly paint: Paint;
  readonly align?: 'left' | 'centre' | 'right';
  /** Wider text shrinks, and then is cut short. */
  readonly width?: number;
}

const MIN_SHRINK = 0.75;
const CAPITAL_HEIGHT = 0.705;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;

const glyph = memoizeSprite((character: string, size: number, paint: Paint): Sprite => {
  const margin = Math.ceil(size * 0.3);
  return {
    key: `glyph:${character}:${size}:${paint}`,
    bounds: {
      x: -margin,
      y: -size - margin,
      width: Math.ceil(advanceOf(character) * size) + 2 * margin,
      height: size + 2 * margin,
    },
    draw(ctx) {
      ctx.font = fontOfSize(size);
      ctx.fillStyle = PAINT[paint];
      ctx.fillText(character, 0, 0);
    },
  };
});

const MARK = /\p{M}/u;

/** Plain text is put together from one cached sprite for each letter, so that a new number or name draws nothing. */
const isPlain = (words: string): boolean => [...words].every(hasGlyph) && !MARK.test(words);

const advanceOfAll = (characters: readonly string[]): number =>
  characters.reduce((sum, character) => sum + advanceOf(character), 0);

export const textWidth = (words: string, size: number): number =>
  (isPlain(words) ? advanceOfAll([...words]) : shapedLine(words).advance) * size;

function fittingSize(advance: number, { size: fullSize, width = Number.POSITIVE_INFINITY }: TextStyle) {
  let size = fullSize;
  while (advance * size > width && size - 2 >= fullSize * MIN_SHRINK) size -= 2;
  return size;
}

function shortenedPlain(characters: readonly string[], maxAdvance: number): string[] {
  let room = maxAdvance - advanceOf('…');
  const kept = characters.filter((character) => {
    room -= advanceOf(character);
    return room >= 0;
  });
  return [...kept.join('').trimEnd(), '…'];
}

function plainText(words: string, at: Point, style: TextStyle): Placement[] {
  const { paint, align = 'left', width = Number.POSITIVE_INFINITY } = style;
  const all = [...words];
  const advance = advanceOfAll(all);
  const size = fittingSize(advance, style);
  const characters = advance * size <= width ? all : shortenedPlain(all, width / size);
  let right = -advanceOfAll(characters) * size * ALIGNMENT[align];
  const placements: Placement[] = [];
  for (const character of characters) {
    if (character !== ' ') {
      placements.push(place(glyph(character, size, paint), at, right, (size * CAPITAL_HEIGHT) / 2));
    }
    right += advanceOf(character) * size;
  }
  return placements;
}

function shapedText(words: string, at: Point, style: TextStyle): Placement[] {
  const { paint, align = 'left', width = Number.POSITIVE_INFINITY } = style;
  const whole = shapedLine(words);
  const size = fittingSize(whole.advance, style);
  const line = whole.advance * size <= width ? whole : shortened(whole, width / size);
  const right = -line.advance * size * ALIGNMENT[align];
  return [place(lineSprite(line, size, paint), at, right, (size * CAPITAL_HEIGHT) / 2)];
}

/** One line, with the middle of its capitals at `at.y`. Characters that no font has are left out. */
export const text = (words: string, at: Point, style: TextStyle): Placement[] =>
  (isPlain(words) ? plainText : shapedText)(words, at, style);

/** Like `text`, but breaks what is too wide into two even lines around `at.y`. */
export function twoLineText(words: string, at: Point, style: TextStyle & { width: number }): Placement[] {
  const spaces = [...words.matchAll(/ /g)].map((match) => match.index);
  const [cut] = spaces.sort((a, b) => Math.abs(2 * a - words.length) - Math.abs(2 * b - words.length));
  if (cut === undefined || textWidth(words, style.size) <= style.width) return text(words, at, style);
  const lines = [words.slice(0, cut), words.slice(cut + 1)];
  const smaller = { ...style, size: 2 * Math.round(style.size * 0.4) };
  const size = Math.min(...lines.map((line) => fittingSize(textWidth(line, 1), smaller)));
  return lines.flatMap((line, index) =>
    text(line, { x: at.x, y: at.y + (index - 0.5) * size * 1.1 }, { ...style, size }),
  );
}
