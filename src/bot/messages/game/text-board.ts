import { makePawn } from '../../../engine/action.ts';
import { type Cell, COLUMNS, cellAt, makeCell } from '../../../engine/cell.ts';
import {
  COLOURED_PAWNS,
  type Pawn,
  type Position,
  pawnAt,
  tileAt,
  topRowOf,
} from '../../../engine/position.ts';
import { WAY_LETTERS } from '../../../engine/push-ways.ts';
import { drawnWays } from '../../../engine/turn.ts';
import { type Lineup, pawnEmblem } from '../names.ts';
import { lines, smallPrint } from '../view.ts';
import type { Words } from '../words.ts';
import { unsafeMoves } from './danger-words.ts';
import { seatLines } from './seat-lines.ts';

const row = (label: string, cells: readonly string[]) =>
  `${label.padStart(2)} ${cells.map((cell) => cell.padEnd(5)).join('')}`.trimEnd();

function cellText(position: Position, cell: Cell): string {
  const pawn = pawnAt(position, cell);
  const coin = position.coins.includes(cell) ? '$' : '';
  return (
    tileAt(position, cell) +
    coin +
    (pawn === null ? '' : makePawn(pawn) + (position.carrying[pawn] ? '*' : ''))
  );
}

/** The board in a code block narrow enough for a phone, for when it can have no picture. */
export function textBoard(words: Words, lineup: Lineup, position: Position, mover: Pawn | null): string {
  const unsafe = mover === null ? [] : unsafeMoves(position, mover).map(({ cell }) => cell);
  const columns = Array.from({ length: COLUMNS }, (_, column) => column);
  const grid = Array.from({ length: topRowOf(position) + 1 }, (_, y) =>
    row(
      String(y),
      columns.map((x) => cellText(position, cellAt(x, y)) + (unsafe.includes(cellAt(x, y)) ? '!' : '')),
    ),
  ).reverse();
  const ways = drawnWays(position).map(({ face }, i) => row(WAY_LETTERS[i] ?? '', [...face]));
  const letters = row(
    '',
    columns.map((x) => makeCell(x).charAt(0)),
  );
  const pawns = COLOURED_PAWNS.map((pawn) => `${makePawn(pawn)} ${pawnEmblem(words, lineup, pawn)}`).join(
    ', ',
  );
  return lines(
    ['```', ...grid, letters, ...(ways.length > 0 ? ['', ...ways] : []), '```'].join('\n'),
    ...seatLines(words, lineup, position),
    smallPrint(`${words('text-board-legend', { pawns })} ${words('danger-text-board')}`),
  );
}

export const progressLine = ({ round, pile }: Position, words: Words): string =>
  words('board-progress', { round, count: pile.length });
