import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { canDrawGrapheme, familiesFor } from './fallback-fonts.ts';
import { fontOfSize } from './font.ts';
import { graphemesOf } from './graphemes.ts';
import { PAINT, type Paint } from './palette.ts';
import type { CanvasContext, Sprite } from './picture.ts';

/** Text that the canvas lays out as a whole, because its letters may join, stack, or run from right to left. */
export interface ShapedLine {
  readonly graphemes: readonly string[];
  readonly families: readonly string[];
  readonly direction: 'ltr' | 'rtl';
  /** The width, as a multiple of the font size. */
  readonly advance: number;
}

const MEASURING_SIZE = 200;
const CACHED_LINES = 1000;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}]/u;

let ruler: CanvasContext | undefined;

function measured(line: Omit<ShapedLine, 'advance'>): ShapedLine {
  ruler ??= createCanvas(1, 1).getContext('2d');
  ruler.font = fontOfSize(MEASURING_SIZE, line.families);
  ruler.direction = line.direction;
  return { ...line, advance: ruler.measureText(line.graphemes.join('')).width / MEASURING_SIZE };
}

const lines = new LRUCache<string, ShapedLine>({
  max: CACHED_LINES,
  memoMethod(words) {
    // The canvas would look among the host's fonts for anything that ours lack.
    const graphemes = graphemesOf(words).filter(canDrawGrapheme);
    const families = familiesFor(graphemes);
    return measured({ graphemes, families, direction: STARTS_RIGHT_TO_LEFT.test(words) ? 'rtl' : 'ltr' });
  },
});

export const shapedLine = (words: string): ShapedLine => lines.memo(words);

function longestStart(line: ShapedLine, maxAdvance: number): ShapedLine {
  const startOf = (length: number) =>
    measured({ ...line, graphemes: [line.graphemes.slice(0, length).join('').trimEnd(), '…'] });
  let [fits, tooLong] = [0, line.graphemes.length];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (startOf(middle).advance <= maxAdvance) fits = middle;
    else tooLong = middle;
  }
  return startOf(fits);
}

const shortenedLines = new LRUCache<string, ShapedLine, () => ShapedLine>({
  max: CACHED_LINES,
  memoMethod: (_key, _stale, { context: shorten }) => shorten(),
});

/** As much of the line's beginning as fits with an ellipsis. */
export const shortened = (line: ShapedLine, maxAdvance: number): ShapedLine =>
  shortenedLines.memo(`${maxAdvance}:${line.graphemes.join('')}`, {
    context: () => longestStart(line, maxAdvance),
  });

/** Its origin is the left end of the baseline. Marks that are stacked higher than any script needs are cut off. */
export function lineSprite(line: ShapedLine, size: number, paint: Paint): Sprite {
  const words = line.graphemes.join('');
  const margin = Math.ceil(size * 0.5);
  return {
    key: `line:${size}:${paint}:${line.direction}:${line.families}:${words}`,
    bounds: {
      x: -margin,
      y: -size - margin,
      width: Math.ceil(line.advance * size) + 2 * margin,
      height: size + 2 * margin,
    },
    draw(ctx) {
      ctx.font = fontOfSize(size, line.families);
      ctx.direction = line.direction;
      ctx.textAlign = 'left';
      ctx.fillStyle = PAINT[paint];
      ctx.fillText(words, 0, 0);
    },
  };
}
