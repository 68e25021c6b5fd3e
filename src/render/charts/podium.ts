import { card, sunburstCard } from '../art/backgrounds.ts';
import { type Figure, figure } from '../art/figures.ts';
import { sparkle } from '../art/marks.ts';
import { METALS, type Metal, medal } from '../art/medals.ts';
import { computerFigure } from '../art/rivals.ts';
import { crown } from '../art/treasure.ts';
import { drawableName } from '../raster/names.ts';
import { type Box, type Placement, place } from '../raster/picture.ts';
import { text, twoLineText } from '../raster/text.ts';
import type { Row } from './leaderboard-rows.ts';

export const PODIUM_HEIGHT = 264;
const STEP_HEIGHT = 152;
const STEP_DROP = 14;
const GAP = 6;

/** The winner stands in the middle. */
const STANDS: readonly { readonly column: number; readonly who: Figure }[] = [
  { column: 1, who: 'red' },
  { column: 0, who: 'blue' },
  { column: 2, who: 'green' },
];

/** The first rows of a first page. Rows that tie share a height and a metal. */
export const podiumRows = (rows: readonly Row[]): Row[] =>
  rows[0]?.rank === 1 ? rows.slice(0, STANDS.length).filter(({ rank }) => rank <= METALS.length) : [];

function step(row: Row, who: Figure, metal: Metal, box: Box): Placement[] {
  const x = box.x + box.width / 2;
  const bottom = box.y + box.height;
  const first = row.rank === 1;
  const scale = first ? 1.15 : 1.05;
  const feet = { x, y: box.y - 25 * scale };
  const badge = { x: x - 72, y: box.y - 32 };
  const line = { align: 'centre', width: box.width - 24 } as const;
  return [
    place(card(row.highlight ? 'camp' : 'wall', metal.paint, box.width, box.height), box),
    ...(row.face
      ? computerFigure(row.face, scale, feet)
      : [place(figure(who, { mood: 'glad', carrying: first, lit: row.highlight }, scale), feet)]),
    ...(first ? [place(crown(0.95), feet, 0, -44), place(sparkle('sun', 1.3), feet, 66, -30)] : []),
    place(medal(metal, 1.1), badge),
    ...text(String(row.rank), badge, { size: 32, paint: 'ink', align: 'centre' }),
    ...twoLineText(
      drawableName(row.name, row.fallbackName),
      { x, y: (box.y + bottom - 58) / 2 },
      { ...line, size: 30, paint: 'white' },
    ),
    ...text(row.value, { x, y: bottom - 50 }, { ...line, size: 32, paint: 'gold' }),
    ...text(row.detail, { x, y: bottom - 21 }, { ...line, size: 22, paint: 'mist' }),
  ];
}

const vacantStep = (box: Box): Placement[] => [
  place(card('panel', 'dim', box.width, box.height), box),
  ...text(
    '?',
    { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    { size: 56, paint: 'dim', align: 'centre' },
  ),
];

export function podium(rows: readonly Row[], box: Box): Placement[] {
  const width = Math.floor((box.width - 4 * GAP - 8) / STANDS.length);
  const steps = STANDS.flatMap(({ column, who }, index) => {
    const row = rows[index];
    const metal = row && METALS[row.rank - 1];
    const height = STEP_HEIGHT - STEP_DROP * (row ? row.rank - 1 : index);
    const x = box.x + (box.width - width) / 2 + (column - 1) * (width + GAP);
    const at = { x, y: box.y + box.height - 10 - height, width, height };
    return row && metal ? step(row, who, metal, at) : vacantStep(at);
  });
  return [place(sunburstCard('floorShade', 'wall', box.width, box.height, 80), box), ...steps];
}
