import { advanceOf, fontOfSize, hasGlyph } from './font.ts';
import { memoizeSprite } from './memoize-sprite.ts';
import { PAINT, type Paint } from './palette.ts';
import { type Placement, type Point, place, type Sprite } from './picture.ts';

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

const charactersOf = (words: string): string[] => [...words].filter(hasGlyph);

const advanceOfAll = (characters: readonly string[]): number =>
  characters.reduce((sum, character) => sum + advanceOf(character), 0);

export const textWidth = (words: string, size: number): number => advanceOfAll(charactersOf(words)) * size;

function fit(words: string, { size: fullSize, width = Number.POSITIVE_INFINITY }: TextStyle) {
  const all = charactersOf(words);
  const advance = advanceOfAll(all);
  let size = fullSize;
  while (advance * size > width && size - 2 >= fullSize * MIN_SHRINK) size -= 2;
  if (advance * size <= width) return { characters: all, size };
  let room = width / size - advanceOf('…');
  const kept = all.filter((character) => {
    room -= advanceOf(character);
    return room >= 0;
  });
  return { characters: [...kept.join('').trimEnd(), '…'], size };
}

/** One line, with the middle of its capitals at `at.y`. Characters that the font lacks are left out. */
export function text(words: string, at: Point, style: TextStyle): Placement[] {
  const { characters, size } = fit(words, style);
  let right = -advanceOfAll(characters) * size * ALIGNMENT[style.align ?? 'left'];
  const placements: Placement[] = [];
  for (const character of characters) {
    if (character !== ' ') {
      placements.push(place(glyph(character, size, style.paint), at, right, (size * CAPITAL_HEIGHT) / 2));
    }
    right += advanceOf(character) * size;
  }
  return placements;
}

/** Like `text`, but breaks what is too wide into two even lines around `at.y`. */
export function twoLineText(words: string, at: Point, style: TextStyle & { width: number }): Placement[] {
  const spaces = [...words.matchAll(/ /g)].map((match) => match.index);
  const [cut] = spaces.sort((a, b) => Math.abs(2 * a - words.length) - Math.abs(2 * b - words.length));
  if (cut === undefined || textWidth(words, style.size) <= style.width) return text(words, at, style);
  const lines = [words.slice(0, cut), words.slice(cut + 1)];
  const smaller = { ...style, size: 2 * Math.round(style.size * 0.4) };
  const size = Math.min(...lines.map((line) => fit(line, smaller).size));
  return lines.flatMap((line, index) =>
    text(line, { x: at.x, y: at.y + (index - 0.5) * size * 1.1 }, { ...style, size }),
  );
}
