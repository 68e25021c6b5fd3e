import type { Look } from '../../engine/looks.ts';
import { solidRect, sunburstCard } from '../art/backgrounds.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { frog } from '../art/frog.ts';
import { dot, pill } from '../art/marks.ts';
import { crown } from '../art/treasure.ts';
import { type Box, type Picture, type Placement, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { twoLineText } from '../raster/text.ts';
import { columnsOf, type Row, rowCard } from './leaderboard-rows.ts';
import { PODIUM_HEIGHT, podium, podiumRows } from './podium.ts';

export type { Row };

export interface Leaderboard {
  readonly look?: Look;
  /** Best first, and ten at most. */
  readonly rows: readonly Row[];
  /** The row of the person who asked. It is drawn below the others, unless it is among `rows`. */
  readonly own: Row | null;
  /** Shown when there are no rows. */
  readonly empty: string;
}

const WIDTH = 740;
const MARGIN = 8;
const GAP = 4;
const EMPTY_HEIGHT = 320;
const BREAK_HEIGHT = 14;
const MAX_ROWS = 10;
/** Rows are tighter under a podium, which keeps a full page near square. */
const ROW_HEIGHT = { underPodium: 40, alone: 50 } as const;

/** Shown in place of the rows when nobody is ranked yet. */
function emptyCard(words: string, box: Box, look: Look | undefined): Placement[] {
  const focus = { x: box.x + box.width / 2, y: box.y + 120 };
  const banner = { x: focus.x, y: box.y + box.height - 58 };
  return [
    place(sunburstCard('floorShade', 'wall', box.width, box.height, focus.y - box.y), box),
    place(figure(whiteFigureOf(look), { lit: true }, 2), focus, -170, 10),
    place(crown(3), focus),
    place(frog({ x: -1, y: 0 }, 1.8), focus, 170, 22),
    place(pill('mist', box.width - 48, 76), banner),
    ...twoLineText(words, banner, { size: 32, paint: 'ink', align: 'centre', width: box.width - 80 }),
  ];
}

const isSameRow = (one: Row, other: Row): boolean => one.rank === other.rank && one.name === other.name;

export function layOutLeaderboard(leaderboard: Leaderboard): Picture {
  const { rows, own } = leaderboard;
  if (rows.length > MAX_ROWS)
    throw new Error(`A leaderboard picture holds ${MAX_ROWS} rows, but was given ${rows.length}.`);
  const best = podiumRows(rows.filter(({ noMedal }) => !noMedal));
  const rest = rows.filter((row) => !best.includes(row));
  const ownRowBelow = own && !rows.some((row) => isSameRow(row, own)) ? own : null;
  const columns = columnsOf(ownRowBelow ? [...rest, ownRowBelow] : rest);
  const rowHeight = best.length > 0 ? ROW_HEIGHT.underPodium : ROW_HEIGHT.alone;

  let y = MARGIN;
  const nextBox = (height: number): Box => {
    y += height + GAP;
    return { x: MARGIN, y: y - height - GAP, width: WIDTH - 2 * MARGIN, height };
  };
  const body = [
    ...(rows.length === 0 ? emptyCard(leaderboard.empty, nextBox(EMPTY_HEIGHT), leaderboard.look) : []),
    ...(best.length > 0 ? podium(best, nextBox(PODIUM_HEIGHT)) : []),
    ...rest.flatMap((row) => rowCard(row, columns, nextBox(rowHeight))),
  ];
  if (ownRowBelow) {
    const middle = { x: WIDTH / 2, y: nextBox(BREAK_HEIGHT).y + BREAK_HEIGHT / 2 };
    body.push(
      ...[-20, 0, 20].map((right) => place(dot('dim', 4), middle, right)),
      ...rowCard({ ...ownRowBelow, highlight: true }, columns, nextBox(rowHeight + 4)),
    );
  }
  const height = y - GAP + MARGIN;
  const backdrop = place(solidRect('night', WIDTH, height), { x: 0, y: 0 });
  return { width: WIDTH, height, placements: [backdrop, ...body] };
}

export const renderLeaderboard = (leaderboard: Leaderboard): Buffer => toPng(layOutLeaderboard(leaderboard));
