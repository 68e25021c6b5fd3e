import type { Colour } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { solidRect } from '../art/backgrounds.ts';
import { emblem } from '../art/emblems.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { curve, shadeUnder } from '../art/lines.ts';
import { dot, pill } from '../art/marks.ts';
import { type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text, textWidth } from '../raster/text.ts';
import { type ChartWords, chartOf } from './chart.ts';

export interface LeadLine {
  /** Null for a whole team. */
  readonly colour: Colour | null;
  /** From 0 to 1: at the start, and then after each round. All lines are equally long. */
  readonly chances: readonly number[];
}

export interface LeadChart extends ChartWords {
  readonly lines: readonly LeadLine[];
  readonly look?: Look;
  /** The point to flag, and the words on its flag. */
  readonly turning: { readonly point: number; readonly label: string } | null;
}

const PERCENTS = [0, 25, 50, 75, 100];
const EMBLEMS_ON_A_LINE = 5;
const LABEL_PITCH = 36;

/** Heights as near to `wanted` as they can be without labels overlapping or sinking below `lowest`. */
function spread(wanted: readonly number[], lowest: number): number[] {
  const order = [...wanted.entries()].sort(([, a], [, b]) => a - b);
  const heights = [...wanted];
  let above = Number.NEGATIVE_INFINITY;
  for (const [rank, [index, height]] of order.entries()) {
    above = Math.min(Math.max(height, above + LABEL_PITCH), lowest - (order.length - 1 - rank) * LABEL_PITCH);
    heights[index] = above;
  }
  return heights;
}

function flag(label: string, at: Point, height: number): Placement[] {
  const width = 4 * Math.ceil(Math.min(textWidth(label, 24), 400) / 4) + 28;
  const top = { x: Math.min(Math.max(at.x, width / 2 + 24), 776 - width / 2), y: at.y - 28 };
  return [
    place(solidRect('white', 4, height + 16), at, -2, -16),
    place(pill('white', width, 34), top),
    ...text(label, top, { size: 24, paint: 'ink', align: 'centre', width: width - 20 }),
  ];
}

export function layOutLeadChart(chart: LeadChart): Picture {
  const { lines, turning } = chart;
  const { plot, yOf, withMarks } = chartOf(chart, PERCENTS, PERCENTS);
  const count = lines[0]?.chances.length ?? 0;
  const across = (point: number) => (plot.width * point) / Math.max(count - 1, 1);
  const drawn = lines.map(({ colour, chances }) => ({
    colour,
    last: Math.round(100 * (chances.at(-1) ?? 0)),
    points: chances.map((chance, point) => ({ x: across(point), y: yOf(100 * chance) })),
  }));
  const ends = spread(
    drawn.map(({ last }) => yOf(last)),
    plot.height,
  );
  const pitch = Math.max(Math.ceil(count / EMBLEMS_ON_A_LINE), lines.length);
  return withMarks([
    ...drawn.flatMap(({ colour, points }) => (colour ? [] : place(shadeUnder(points, plot), plot))),
    ...(turning ? flag(turning.label, { x: plot.x + across(turning.point), y: plot.y }, plot.height) : []),
    ...drawn.map(({ colour, points }) => place(curve(points, colour ?? 'gold', 6, plot), plot)),
    // Each line has its emblems at different points, so that they seldom overlap.
    ...drawn.flatMap(({ colour, points }, line) =>
      points
        .filter((_, point) => point % pitch === Math.floor((line * pitch) / lines.length))
        .map(({ x, y }) => place(colour ? emblem(colour, 1.2) : dot('goldLight', 6), plot, x, y)),
    ),
    ...drawn.flatMap(({ colour, last }, line) => {
      const at = { x: plot.x + plot.width + 30, y: plot.y + (ends[line] ?? 0) };
      return [
        place(colour ? emblem(colour, 1.3) : figure(whiteFigureOf(chart.look), {}, 0.5), at),
        ...text(`${last}%`, { x: at.x + 20, y: at.y }, { size: 24, paint: 'white', width: 62 }),
      ];
    }),
  ]);
}

export const renderLeadChart = (chart: LeadChart): Buffer => toPng(layOutLeadChart(chart));
