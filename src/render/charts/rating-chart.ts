import { figure } from '../art/figures.ts';
import { curve, shadeUnder } from '../art/lines.ts';
import { dot, pill } from '../art/marks.ts';
import { crown } from '../art/treasure.ts';
import { type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text } from '../raster/text.ts';
import { type ChartWords, chartOf } from './chart.ts';

export interface RatingChart extends ChartWords {
  /** At least one, oldest first. They are spaced evenly, whenever they were played. */
  readonly points: readonly { readonly at: number; readonly rating: number }[];
}

/** More points than this get a finer line and no dots. */
const MAX_DOTS = 30;

/** Keeps a tiny change from filling the whole chart. */
const axisPadding = (rating: number): number[] => [rating * 0.98, rating * 1.02];

/** The latest rating, with a hunter standing on it. */
function latest(rating: number, rising: boolean, end: Point): Placement[] {
  const at = { x: end.x + 60, y: end.y };
  return [
    place(dot('white', 9), end),
    place(figure('blue', { mood: rising ? 'glad' : 'keen' }, 0.9), at, 0, -42),
    place(pill('gold', 88, 40), at),
    ...text(String(Math.round(rating)), at, { size: 30, paint: 'ink', align: 'centre', width: 78 }),
  ];
}

export function layOutRatingChart(chart: RatingChart): Picture {
  const ratings = chart.points.map(({ rating }) => rating);
  const [first = 0] = ratings;
  const last = ratings.at(-1) ?? first;
  const { plot, yOf, withMarks } = chartOf(chart, [...ratings, ...ratings.slice(-1).flatMap(axisPadding)]);
  // A lone rating is drawn as a level line.
  const line = (ratings.length > 1 ? ratings : [first, first]).map((rating, index, all) => ({
    x: (plot.width * index) / (all.length - 1),
    y: yOf(rating),
  }));
  const peak = line.reduce((best, point) => (point.y <= best.y ? point : best));
  const few = line.length <= MAX_DOTS;
  return withMarks([
    place(shadeUnder(line, plot), plot),
    place(curve(line, 'gold', few ? 7 : 4, plot), plot),
    ...(few && ratings.length > 1 ? line.map(({ x, y }) => place(dot('goldLight', 6), plot, x, y)) : []),
    ...(line.some(({ y }) => y > peak.y) ? [place(crown(1), plot, Math.max(peak.x, 8), peak.y - 28)] : []),
    ...latest(last, last >= (ratings.at(-2) ?? last), { x: plot.x + plot.width, y: plot.y + yOf(last) }),
  ]);
}

export const renderRatingChart = (chart: RatingChart): Buffer => toPng(layOutRatingChart(chart));
