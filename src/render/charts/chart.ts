import { card, solidRect } from '../art/backgrounds.ts';
import { type Box, type Picture, type Placement, place } from '../raster/picture.ts';
import { text, textWidth } from '../raster/text.ts';

const WIDTH = 800;
const HEIGHT = 520;
const MARGIN = 8;
const HEADER = 68;
const LABEL = { size: 26, paint: 'mist' } as const;
const MAX_STEPS = 5;

export interface ChartWords {
  readonly title: string;
  /** The labels at the two ends of the horizontal axis. */
  readonly from: string;
  readonly to: string;
}

export interface Chart {
  /** Where the lines go. */
  readonly plot: Box;
  /** How far below the top of the plot a value lies. */
  readonly yOf: (value: number) => number;
  /** The frame, with `marks` drawn over it. */
  readonly withMarks: (marks: readonly Placement[]) => Picture;
}

/** Whole, round numbers from below `low` to above `high`. */
export function ticksBetween(low: number, high: number): number[] {
  const min = Math.max((high - low) / (MAX_STEPS - 1), 1);
  const power = 10 ** Math.floor(Math.log10(min));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= min) ?? 10);
  const first = Math.ceil(low / step) - 1;
  const last = Math.floor(high / step) + 1;
  return Array.from({ length: last - first + 1 }, (_, tick) => (first + tick) * step);
}

/** An empty card under a title. */
export function titledCard(title: string): Pick<Chart, 'withMarks'> & { readonly inside: Box } {
  const inside = { x: MARGIN, y: HEADER, width: WIDTH - 2 * MARGIN, height: HEIGHT - HEADER - MARGIN };
  const frame = [
    place(solidRect('night', WIDTH, HEIGHT), { x: 0, y: 0 }),
    ...text(title, { x: WIDTH / 2, y: 36 }, { size: 38, paint: 'white', align: 'centre', width: WIDTH - 48 }),
    place(card('panel', 'wall', inside.width, inside.height), inside),
  ];
  return {
    inside,
    withMarks: (marks) => ({ width: WIDTH, height: HEIGHT, placements: [...frame, ...marks] }),
  };
}

/** A titled, ruled frame that holds all of `values`, with room on the right for a figure at each line's end. */
export function chartOf(
  { title, from, to }: ChartWords,
  values: readonly number[],
  fixedTicks?: readonly number[],
): Chart {
  if (values.length === 0 || !values.every(Number.isFinite))
    throw new Error('A chart needs at least one value, and only finite ones.');
  const ticks =
    fixedTicks ??
    ticksBetween(
      values.reduce((a, b) => Math.min(a, b)),
      values.reduce((a, b) => Math.max(a, b)),
    );
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  const left = 40 + Math.ceil(Math.max(...ticks.map((tick) => textWidth(String(tick), LABEL.size))));
  const plot = { x: left, y: HEADER + 56, width: WIDTH - left - 124, height: HEIGHT - HEADER - 124 };
  const yOf = (value: number) => (plot.height * (top - value)) / (top - bottom);
  const ends = { ...LABEL, width: plot.width / 2 - 12 };
  const endsY = plot.y + plot.height + 32;
  const axes = [
    ...ticks.flatMap((tick) => [
      place(solidRect(tick === bottom ? 'dim' : 'floorShade', plot.width, 4), plot, 0, yOf(tick) - 2),
      ...text(String(tick), { x: left - 14, y: plot.y + yOf(tick) }, { ...LABEL, align: 'right' }),
    ]),
    ...text(from, { x: plot.x, y: endsY }, ends),
    ...text(to, { x: plot.x + plot.width, y: endsY }, { ...ends, align: 'right' }),
  ];
  return { plot, yOf, withMarks: (marks) => titledCard(title).withMarks([...axes, ...marks]) };
}
