import { solidRect } from '../art/backgrounds.ts';
import { curve, shadeUnder } from '../art/lines.ts';
import { dot } from '../art/marks.ts';
import { type Picture, type Placement, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text } from '../raster/text.ts';
import { type ChartWords, chartOf, ticksBetween, titledCard } from './chart.ts';

/** A part of a whole. All bars of a panel share one scale. */
export interface Bar {
  readonly label: string;
  readonly part: number;
  readonly whole: number;
  readonly figure: string;
}

type LinePanel = ChartWords & { readonly values: readonly number[] };
type BarPanel = { readonly title: string; readonly bars: readonly Bar[] };
export type Panel = LinePanel | BarPanel;

const COLUMNS = 3;
const BARS = { left: 236, width: 330, height: 24, widestPitch: 64 } as const;

function linePanel(panel: LinePanel): Picture {
  const { values } = panel;
  const ticks = ticksBetween(0, Math.max(...values)).filter((tick) => tick >= 0);
  const { plot, yOf, withMarks } = chartOf(panel, values, ticks);
  // A lone value is drawn as a level line.
  const points = (values.length > 1 ? values : [...values, ...values]).map((value, index, all) => ({
    x: (plot.width * index) / (all.length - 1),
    y: yOf(value),
  }));
  const last = values.at(-1) ?? 0;
  const end = { x: plot.x + plot.width, y: plot.y + yOf(last) };
  return withMarks([
    place(shadeUnder(points, plot), plot),
    place(curve(points, 'gold', 4, plot), plot),
    place(dot('white', 7), end),
    ...text(String(last), { x: end.x + 16, y: end.y }, { size: 28, paint: 'white', width: 92 }),
  ]);
}

function barPanel({ title, bars }: BarPanel): Picture {
  const { inside, withMarks } = titledCard(title);
  const pitch = Math.min(Math.floor((inside.height - 24) / bars.length), BARS.widestPitch);
  const top = inside.y + (inside.height - pitch * (bars.length - 1)) / 2;
  const most = Math.max(1, ...bars.flatMap(({ whole }) => whole));
  const widthOf = (value: number) => (value === 0 ? 0 : Math.max(2, Math.round((BARS.width * value) / most)));
  const marks = bars.flatMap(({ label, part, whole, figure }, row): Placement[] => {
    const y = Math.round(top + row * pitch);
    const rect = (paint: 'blue' | 'gold', value: number) =>
      value === 0
        ? []
        : place(solidRect(paint, widthOf(value), BARS.height), { x: BARS.left, y }, 0, -BARS.height / 2);
    const right = BARS.left + widthOf(whole) + 10;
    return [
      text(
        label,
        { x: BARS.left - 14, y },
        { size: 24, paint: 'mist', align: 'right', width: BARS.left - 40 },
      ),
      rect('blue', whole),
      rect('gold', part),
      text(
        figure,
        { x: right, y },
        { size: 24, paint: whole ? 'white' : 'dim', width: inside.width - right },
      ),
    ].flat();
  });
  return withMarks(marks);
}

/** Small charts in a grid, row by row. */
export function renderPanels(panels: readonly Panel[]): Buffer {
  const pictures = panels.map((panel) => ('bars' in panel ? barPanel(panel) : linePanel(panel)));
  const { width = 0, height = 0 } = pictures[0] ?? {};
  const size = { width: COLUMNS * width, height: Math.ceil(pictures.length / COLUMNS) * height };
  const moved = pictures.flatMap(({ placements }, index) =>
    placements.map((at) =>
      place(at.sprite, at, (index % COLUMNS) * width, Math.floor(index / COLUMNS) * height),
    ),
  );
  return toPng({
    ...size,
    placements: [place(solidRect('night', size.width, size.height), { x: 0, y: 0 }), ...moved],
  });
}
