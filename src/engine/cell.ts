/** `row * COLUMNS + column`, so a0 is 0, and cells sort from the bottom row up and from left to right. */
export type Cell = number;

export const COLUMNS = 5;
/** Rows below this are the start tile, which never moves and is always safe. */
export const FIRST_STRIP_ROW = 2;

const COLUMN_LETTERS = 'abcde';

export const cellAt = (column: number, row: number): Cell => row * COLUMNS + column;
export const rowOf = (cell: Cell): number => (cell / COLUMNS) | 0;
export const columnOf = (cell: Cell): number => cell % COLUMNS;

export const makeCell = (cell: Cell): string => `${COLUMN_LETTERS[columnOf(cell)]}${rowOf(cell)}`;

export function parseCell(text: string): Cell | null {
  if (!/^[a-e](0|[1-9]\d?)$/.test(text)) return null;
  return cellAt(COLUMN_LETTERS.indexOf(text.charAt(0)), Number(text.slice(1)));
}

export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Heading {
  readonly columns: number;
  readonly rows: number;
}

export const HEADINGS: Readonly<Record<Direction, Heading>> = {
  n: { columns: 0, rows: 1 },
  ne: { columns: 1, rows: 1 },
  e: { columns: 1, rows: 0 },
  se: { columns: 1, rows: -1 },
  s: { columns: 0, rows: -1 },
  sw: { columns: -1, rows: -1 },
  w: { columns: -1, rows: 0 },
  nw: { columns: -1, rows: 1 },
};

/** The next cell that way, or null off the board. */
export function neighbour(cell: Cell, heading: Heading, topRow: number): Cell | null {
  const column = columnOf(cell) + heading.columns;
  const row = rowOf(cell) + heading.rows;
  return column < 0 || column >= COLUMNS || row < 0 || row > topRow ? null : cellAt(column, row);
}

/** The steps from one cell to another on an empty floor, where a diagonal step counts as one. */
export const distance = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
