import type { Strip } from '../../engine/strip.ts';
import { card, solidRect } from '../art/backgrounds.ts';
import { sparkle } from '../art/marks.ts';
import { drawableName } from '../raster/names.ts';
import { type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { text, textWidth } from '../raster/text.ts';
import { BOTH_FACES, bothFaces } from './strips-picture.ts';

interface Row {
  readonly label: string;
  /** The difference between its bars is beyond chance. */
  readonly isMarked: boolean;
  /** One for each set. */
  readonly bars: readonly { readonly fraction: number; readonly figure: string }[];
}

export interface SetChart {
  readonly note: string;
  readonly stripsTitle: string;
  /** One or two. Their names are untrusted. */
  readonly sets: readonly {
    readonly name: string;
    readonly worst: readonly { readonly strip: Strip; readonly figure: string }[];
  }[];
  readonly groups: readonly { readonly title: string; readonly rows: readonly Row[] }[];
}

const COLUMN = 680;
const GAP = 16;
const PADDING = 24;
const WIDTH = 2 * COLUMN + 3 * GAP;
const HEADER = 128;
const TITLE_HEIGHT = 68;
const BAR = { left: 260, width: 280, height: 24, pitch: 28 } as const;
const STRIP_PITCH = BOTH_FACES.height + 24;
/** They differ in lightness too, for colour-blind readers. */
const PAINTS = ['blue', 'gold'] as const;
const LETTERS = ['A', 'B'];

const paintOf = (set: number) => PAINTS[set] ?? 'blue';
const rowHeightOf = ({ sets }: SetChart) => sets.length * BAR.pitch + 20;
const columnAt = (index: number, y: number): Point => ({ x: GAP + index * (COLUMN + GAP), y });

const panel = (
  title: string,
  at: Point,
  height: number,
  paint: 'white' | ReturnType<typeof paintOf> = 'white',
): Placement[] => [
  place(card('panel', 'wall', COLUMN, height), at),
  ...text(title, { x: at.x + PADDING, y: at.y + 36 }, { size: 30, paint, width: COLUMN - 2 * PADDING }),
];

function legend(names: readonly string[]): Placement[] {
  const style = { size: 40, width: COLUMN - 5 * PADDING };
  const entryWidth = (name: string) => Math.min(textWidth(name, style.size), style.width) + 4 * PADDING;
  return names.flatMap((name, set) => {
    const x = GAP + PADDING + (set === 0 ? 0 : entryWidth(names[0] ?? ''));
    return [
      place(solidRect(paintOf(set), 40, BAR.height), { x, y: 44 - BAR.height / 2 }),
      ...text(name, { x: x + 52, y: 44 }, { ...style, paint: paintOf(set) }),
    ];
  });
}

function rowAt({ label, isMarked, bars }: Row, { x, y }: Point): Placement[] {
  const middle = y + (bars.length * BAR.pitch - 4) / 2;
  return [
    ...text(
      label,
      { x: x + PADDING, y: middle },
      { size: 26, paint: isMarked ? 'white' : 'mist', width: BAR.left - 72 },
    ),
    ...(isMarked ? [place(sparkle('white', 1.4), { x: x + BAR.left - 24, y: middle })] : []),
    ...bars.flatMap(({ fraction, figure }, set) => {
      const corner = { x: x + BAR.left, y: y + set * BAR.pitch };
      const width = Math.max(2, Math.round(fraction * BAR.width));
      return [
        place(solidRect(paintOf(set), width, BAR.height), corner),
        ...text(
          figure,
          { x: corner.x + width + 10, y: corner.y + BAR.height / 2 },
          { size: 24, paint: 'white' },
        ),
      ];
    }),
  ];
}

/** Each mode's measures as bars, and below them each set's most harmful strips. */
function layOutSetChart(chart: SetChart): Picture {
  const { note, stripsTitle, sets, groups } = chart;
  const names = sets.map(
    ({ name }, set) => `${sets.length > 1 ? `${LETTERS[set]}: ` : ''}${drawableName(name, '?')}`,
  );
  const barsHeight = TITLE_HEIGHT + Math.max(...groups.map(({ rows }) => rows.length)) * rowHeightOf(chart);
  const stripsHeight = TITLE_HEIGHT + 44 + Math.max(...sets.map(({ worst }) => worst.length)) * STRIP_PITCH;
  // A lone set has one mode, so its strips fit beside the bars.
  const stripsAt = (set: number) =>
    sets.length > 1 ? columnAt(set, HEADER + barsHeight + GAP) : columnAt(1, HEADER);
  const height = Math.max(HEADER + barsHeight, stripsAt(0).y + stripsHeight) + GAP;
  return {
    width: WIDTH,
    height,
    placements: [
      place(solidRect('night', WIDTH, height), { x: 0, y: 0 }),
      ...legend(names),
      ...text(
        note,
        { x: GAP + PADDING, y: 98 },
        { size: 26, paint: 'mist', width: WIDTH - 2 * (GAP + PADDING) },
      ),
      ...groups.flatMap(({ title, rows }, index) => {
        const at = columnAt(index, HEADER);
        return [
          ...panel(title, at, barsHeight),
          ...rows.flatMap((row, i) =>
            rowAt(row, { x: at.x, y: at.y + TITLE_HEIGHT + i * rowHeightOf(chart) }),
          ),
        ];
      }),
      ...sets.flatMap(({ worst }, set) => {
        const at = stripsAt(set);
        const left = at.x + PADDING;
        return [
          ...panel(names[set] ?? '', at, stripsHeight, paintOf(set)),
          ...text(
            stripsTitle,
            { x: left, y: at.y + 74 },
            { size: 24, paint: 'mist', width: COLUMN - 2 * PADDING },
          ),
          ...worst.flatMap(({ strip, figure }, i) => {
            const y = at.y + TITLE_HEIGHT + 66 + i * STRIP_PITCH;
            return [
              ...bothFaces(strip, { x: left, y }),
              ...text(figure, { x: left + BOTH_FACES.width + 24, y }, { size: 28, paint: 'white' }),
            ];
          }),
        ];
      }),
    ],
  };
}

export const renderSetChart = (chart: SetChart): Buffer => toPng(layOutSetChart(chart));
