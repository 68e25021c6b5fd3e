import { LRUCache } from 'lru-cache';
import { canDrawGrapheme } from '../../render/raster/fallback-fonts.ts';
import { advanceOf, hasGlyph } from '../../render/raster/font.ts';
import { graphemesOf } from '../../render/raster/graphemes.ts';
import { textWidth } from '../../render/raster/text.ts';
import type { Words } from './words.ts';

/** The width of a message's text on a phone that is 375 px wide. */
const LINE_WIDTH = 290;

const TEXT = { size: 16, height: 22 } as const;
const SMALL_PRINT = { size: 13, height: 18 } as const;
const LABEL_SIZE = 14;
/** Discord's font is not public, so widths are those of the pictures' font. That is bold, and plain text is narrower. */
const PLAIN_TO_BOLD = 0.97;
const EMOJI_EMS = 1.375;
const UNKNOWN_EMS = 2;
/** Around a mention or a time. */
const PADDING = 6;

const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const ZERO_WIDTH = /^\p{Default_Ignorable_Code_Point}+$/u;
const PIECES = /\\(.)|(\*\*)|<t:\d+:R>|<@(&?\d+)>|[^\\*<]+|./gsu;

function measureEms(text: string): number {
  return graphemesOf(text).reduce((sum, grapheme) => {
    if (ZERO_WIDTH.test(grapheme)) return sum;
    if (EMOJI.test(grapheme)) return sum + EMOJI_EMS;
    if (grapheme.length === 1 && hasGlyph(grapheme)) return sum + advanceOf(grapheme);
    return sum + (canDrawGrapheme(grapheme) ? Math.max(1, textWidth(grapheme, 100) / 100) : UNKNOWN_EMS);
  }, 0);
}

/** Word by word, because splitting into graphemes is slow and boards repeat their words. */
const wordWidths = new LRUCache<string, number>({ max: 5000, memoMethod: measureEms });
const emsOf = (text: string) => text.split(/( )/).reduce((sum, word) => sum + wordWidths.memo(word), 0);

/** What a line's width depends on, apart from its text. */
export interface LineContext {
  readonly words: Words;
  /** Those whom the line may mention. */
  readonly people?: readonly { readonly userId: string; readonly name: string }[];
}

const longestCountdowns = new Map<string, string>();

function longestCountdown({ formats }: Words): string {
  const text = longestCountdowns.get(formats) ?? new Intl.RelativeTimeFormat(formats).format(44, 'second');
  longestCountdowns.set(formats, text);
  return text;
}

const styleOf = (line: string) => (line.startsWith('-# ') ? SMALL_PRINT : TEXT);

/** How many pixels wide a line of Discord's markdown is on a phone. It knows small print, bold, mentions and countdowns. */
function widthOf(line: string, { words, people = [] }: LineContext): number {
  const { size } = styleOf(line);
  let [width, isBold] = [0, false];
  for (const [piece, escaped, stars, userId] of line.replace(/^-# /, '').matchAll(PIECES)) {
    const add = (text: string, padding = 0) => {
      width += emsOf(text) * size * (isBold ? 1 : PLAIN_TO_BOLD) + padding;
    };
    if (stars) isBold = !isBold;
    else if (userId) add(`@${people.find((person) => person.userId === userId)?.name ?? userId}`, PADDING);
    else if (piece.startsWith('<t:')) add(longestCountdown(words), PADDING);
    else add(escaped ?? piece);
  }
  return width;
}

/** How many pixels wide a button's label is. */
export const labelWidth = (label: string): number => emsOf(label) * LABEL_SIZE;

export const fitsLine = (line: string, context: LineContext): boolean => widthOf(line, context) <= LINE_WIDTH;

/** The first of several wordings that fits in one line, or else the last. */
export const firstFitting = (wordings: readonly string[], context: LineContext): string =>
  wordings.find((line) => fitsLine(line, context)) ?? wordings.at(-1) ?? '';

/** A name, not yet escaped, cut to at most `width` pixels of bold text. Its first character always stays. */
export function nameWithin(name: string, width: number): string {
  if (emsOf(name) * TEXT.size <= width) return name;
  const [first = '', ...rest] = graphemesOf(name);
  let kept = first;
  let used = emsOf(first) + emsOf('…');
  for (const grapheme of rest) {
    used += emsOf(grapheme);
    if (used * TEXT.size > width) return `${kept.trimEnd()}…`;
    kept += grapheme;
  }
  return name;
}

/** A name that leaves a phone's line room for a few more words. */
export const phoneName = (name: string): string => nameWithin(name, 130);

/** The line that `write` makes, with the names that it passes through `shorten` cut only as far as it takes to fit, wrapped at most `wraps` times. */
export function withNamesInLine(
  write: (shorten: (name: string) => string) => string,
  context: LineContext,
  wraps = 0,
): string {
  const fits = (line: string) =>
    wraps > 0 ? wrappedLines(line, context) <= 1 + wraps : fitsLine(line, context);
  let line = write((name) => name);
  for (let width = 200; width > 0 && !fits(line); width -= width > 100 ? 20 : 8)
    line = write((name) => nameWithin(name, width));
  return line;
}

function wrappedLines(line: string, context: LineContext): number {
  const prefix = line.startsWith('-# ') ? '-# ' : '';
  let [count, used] = [1, 0];
  for (const word of line.slice(prefix.length).split(' ')) {
    const width = widthOf(`${prefix}${word} `, context);
    if (used > 0 && used + width > LINE_WIDTH) [count, used] = [count + 1, 0];
    count += Math.floor(width / LINE_WIDTH);
    used += width % LINE_WIDTH;
  }
  return count;
}

/** How many pixels high a text is on a phone, once its lines have wrapped. */
export const heightOf = (text: string, context: LineContext): number =>
  text.split('\n').reduce((sum, line) => sum + wrappedLines(line, context) * styleOf(line).height, 0);
