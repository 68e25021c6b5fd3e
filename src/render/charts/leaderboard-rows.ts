import { card } from '../art/backgrounds.ts';
import { METALS, medal } from '../art/medals.ts';
import { type ComputerFace, computerFigure } from '../art/rivals.ts';
import { drawableName } from '../raster/names.ts';
import { type Box, type Placement, type Point, place } from '../raster/picture.ts';
import { text, textWidth, twoLineText } from '../raster/text.ts';

export interface Row {
  /** From 1, and up to six digits. */
  readonly rank: number;
  /** Untrusted. A team is several names. */
  readonly name: string;
  /** Drawn when `name` cannot be. */
  readonly fallbackName: string;
  readonly value: string;
  readonly detail: string;
  readonly highlight: boolean;
  /** Keeps the row off the podium and without a medal, whatever its rank. */
  readonly noMedal?: boolean;
  /** A computer's. It takes the place of the rank in a row, and of the pawn on a podium. */
  readonly face?: ComputerFace | undefined;
}

/** The widths that all rows of a picture share, so that they line up. */
export interface Columns {
  readonly rank: number;
  readonly detail: number;
  readonly value: number;
}

const SIZE = 28;
const DETAIL_SIZE = 22;
const PADDING = 16;

export function columnsOf(rows: readonly Row[]): Columns {
  const widest = (words: (row: Row) => string, size: number, max: number) =>
    Math.min(Math.ceil(Math.max(0, ...rows.map((row) => textWidth(words(row), size)))), max);
  return {
    rank: Math.max(
      widest(({ rank }) => String(rank), SIZE, 104),
      36,
    ),
    detail: widest(({ detail }) => detail, DETAIL_SIZE, 220),
    value: widest(({ value }) => value, SIZE, 180),
  };
}

function rankMark({ rank, highlight, noMedal, face }: Row, at: Point, width: number): Placement[] {
  if (face) return computerFigure(face, 0.6, { x: at.x + 4, y: at.y + 3 });
  const metal = !noMedal && METALS[rank - 1];
  if (!metal)
    return text(String(rank), at, { size: SIZE, paint: highlight ? 'white' : 'lit', align: 'centre', width });
  return [
    place(medal(metal, 0.7), at),
    ...text(String(rank), at, { size: 22, paint: 'ink', align: 'centre' }),
  ];
}

/** A team that would be cut short takes two small lines instead. */
function nameText({ name, fallbackName }: Row, at: Point, width: number): Placement[] {
  const words = drawableName(name, fallbackName);
  return textWidth(words, DETAIL_SIZE) > width && words.includes(' ')
    ? twoLineText(words, { x: at.x, y: at.y - 1 }, { size: DETAIL_SIZE, paint: 'white', width })
    : text(words, at, { size: SIZE, paint: 'white', width });
}

export function rowCard(row: Row, columns: Columns, box: Box): Placement[] {
  const y = box.y + box.height / 2;
  const nameLeft = box.x + columns.rank + 2 * PADDING;
  const valueRight = box.x + box.width - PADDING;
  const detailRight = valueRight - columns.value - PADDING;
  const nameRight = detailRight - Math.min(textWidth(row.detail, DETAIL_SIZE), columns.detail) - PADDING;
  return [
    place(
      card(row.highlight ? 'camp' : 'panel', row.highlight ? 'magic' : 'panel', box.width, box.height),
      box,
    ),
    ...rankMark(row, { x: box.x + PADDING + columns.rank / 2, y }, columns.rank),
    ...nameText(row, { x: nameLeft, y }, nameRight - nameLeft),
    ...text(
      row.detail,
      { x: detailRight, y: y + 1 },
      { size: DETAIL_SIZE, paint: row.highlight ? 'white' : 'mist', align: 'right', width: columns.detail },
    ),
    ...text(
      row.value,
      { x: valueRight, y },
      { size: SIZE, paint: row.highlight ? 'goldLight' : 'gold', align: 'right', width: columns.value },
    ),
  ];
}
