import { COLUMNS } from '../cell.ts';
import type { Entry } from './entry.ts';
import { errorAtStartOf, isShapedLikeError } from './error-cells.ts';
import { type Cell, type Header, headerIn } from './header.ts';
import { SetProblem } from './problem.ts';
import type { Row } from './rows.ts';
import { misspeltSettingIn, settingIn, settingsBeside } from './setting-rows.ts';
import { areFaces, resembleFaces, tilesIn } from './tiles.ts';

/** What a chat or a spreadsheet leaves around a strip: quotes, a bullet. */
const PADDING = /^[\s"'`*•-]+|(?<![\s"'`])[\s"'`]+$/g;
/** A line that introduces a group of strips. */
const HEADING =
  /^((strips?|tiles?|patterned|plain|fronts?|backs?|faces?|lapk[aá]k?|mintás|sima|eleje|hátulja)[\s,:/]*)+$/iu;
const LABEL = /^(\p{L}+)\s*[:=]/u;
/** A row's number, as in a column with the title "#". */
const NUMBERING = /^#\d+$/;

const textOf = (cells: readonly Cell[]) => cells.map(({ text }) => text).join(',');
const holdsFaces = ({ text }: Cell) => areFaces(tilesIn(text));
const isHeading = (cells: readonly Cell[]) => HEADING.test(textOf(withoutComment(cells)));

function withoutComment(cells: readonly Cell[]): Cell[] {
  const commented = cells.findIndex(({ text }) => text.includes('#'));
  return (commented < 0 ? cells : cells.slice(0, commented + 1))
    .map(({ column, text }) => ({ column, text: (text.split('#', 1)[0] ?? '').replace(PADDING, '') }))
    .filter(({ text }) => text !== '');
}

/** The spreadsheet's error among the cells that should hold a strip. One that follows a whole strip costs nothing. */
function errorIn(cells: readonly Cell[]): string | undefined {
  for (const [i, { text }] of cells.slice(0, 2 * COLUMNS).entries()) {
    const start = Math.max(0, text.indexOf('#'));
    if (tilesIn(textOf(cells.slice(0, i)) + text.slice(0, start)).length >= 2 * COLUMNS) return undefined;
    const error = errorAtStartOf(text.slice(start));
    if (error) return error;
    if (isShapedLikeError(text) && cells.length === 2 && cells.some(holdsFaces)) return text;
    if (text.includes('#')) return undefined;
  }
  return undefined;
}

/** Whether the whole row is a comment. An error or a row's number starts with the same sign. */
function isComment([first]: readonly Cell[]): boolean {
  const text = first?.text ?? '';
  return text.startsWith('#') && !NUMBERING.test(text) && !isShapedLikeError(text) && !errorAtStartOf(text);
}

function resemblesStrip({ cells }: Row): boolean {
  if (isComment(cells)) return false;
  if (cells.every(({ text }) => errorAtStartOf(text))) return true;
  const texts = [...cells.map(({ text }) => text.split('#', 1)[0] ?? ''), textOf(withoutComment(cells))];
  return texts.some((text) => resembleFaces(tilesIn(text)));
}

/** The strip that these cells make: one with it all, a front and a back, or one for each tile. */
function stripOf(line: number, written: readonly Cell[]): Entry[] {
  const error = errorIn(written);
  if (error) throw new SetProblem('error-cell', { line, text: error });
  const texts = withoutComment(written).map(({ text }) => text);
  if (texts.length === 0) return [];
  const isTwoFaces = texts.length === 2 && !texts.some((text) => text.includes('/'));
  return [{ kind: 'strip', line, text: texts.join(isTwoFaces ? '/' : ',') }];
}

/** The cell in a column, with those beside it if each tile has its own. */
function cellsFrom(cells: readonly Cell[], column: number, count: number): Cell[] {
  const spanned = cells.filter((cell) => cell.column >= column && cell.column < column + count);
  const tiles = spanned.filter(({ text }) => text.length === 1);
  const own = spanned.filter((cell) => cell.column === column);
  // With one tile missing they are still the face, so that it is refused and not lost.
  return tiles.length >= COLUMNS - 1 && own.every((cell) => tiles.includes(cell)) ? tiles : own;
}

const countTiles = (cells: readonly Cell[]) => tilesIn(textOf(withoutComment(cells))).replace('/', '').length;

/** The cells of a row that hold its strip, the front first. */
function cellsUnder({ front, back, titled }: Header, cells: readonly Cell[]): Cell[] {
  const isWide = back !== undefined && Math.abs(back - front) >= COLUMNS;
  const fronts = cellsFrom(cells, front, isWide ? COLUMNS : 2 * COLUMNS + 1);
  if (!isWide && fronts.length >= COLUMNS) return fronts;
  const backs = back === undefined ? [] : cellsFrom(cells, back, isWide ? COLUMNS : 1);
  const named = [...(isWide ? fronts : fronts.slice(0, 1)), ...backs].filter(({ text }) => text !== '/');
  if (countTiles(named) >= 2 * COLUMNS) return named;
  // One title may stand over both faces, and in typed text the titles need not line up with them.
  const isLoose = (cell: Cell) =>
    !titled.has(cell.column) &&
    (resembleFaces(tilesIn(textOf(withoutComment([cell])))) ||
      (back === undefined && cell.column === front + 1 && isShapedLikeError(cell.text)));
  return cells.some(isLoose) ? cells.filter((cell) => named.includes(cell) || isLoose(cell)) : named;
}

function entriesUnder(header: Header, row: Row): Entry[] {
  const { line, cells } = row;
  const setting = resemblesStrip(row) ? undefined : settingIn(row);
  if (setting) return [setting];
  const own = cellsUnder(header, cells);
  if (isComment(cells) || isHeading(own)) return [];
  const strip = stripOf(line, own);
  const beside = cells.filter((cell) => !own.includes(cell));
  const tiles = countTiles(own);
  if (tiles > 0 && tiles <= COLUMNS && own[0]?.column === header.back)
    throw new SetProblem('no-front', { line });
  // Elsewhere a face may be an earlier version. Where the row lacks one, it is more likely in the wrong column.
  const lacksFace = own.length === 0 || (header.back === undefined && tiles === COLUMNS);
  const stray = lacksFace && beside.find(holdsFaces);
  if (stray) throw new SetProblem('needs-header', { line, text: stray.text });
  return [...strip, ...settingsBeside({ ...row, cells: beside })];
}

/** `backColumn` is where other rows have their backs. */
function entriesWithoutHeader(row: Row, backColumn: number | undefined): Entry[] {
  const { line } = row;
  const setting = settingIn(row);
  if (setting) return [setting];
  if (isHeading(row.cells)) return [];
  const strip = stripOf(line, row.cells);
  const cells = withoutComment(row.cells);
  const [, label] = LABEL.exec(cells[0]?.text ?? '') ?? [];
  if (label) throw new SetProblem('unknown-setting', { line, text: label });
  if (cells.length === 1 && cells[0]?.column === backColumn) throw new SetProblem('no-front', { line });
  const other = cells.find(({ text }) => !resembleFaces(tilesIn(text)) && text !== '/');
  if (
    other &&
    cells.some(holdsFaces) &&
    (cells.length > 2 || other === cells[0] || /\p{L}{3}/u.test(other.text))
  )
    throw new SetProblem('needs-header', { line, text: other.text });
  return strip;
}

function headerOf(row: Row): Header | null {
  const [first, second, third] = row.cells;
  if (first?.text.startsWith('#') && first.text !== '#') return null;
  const header = headerIn(row.cells);
  // "Name,Strips" gives the set a name.
  if (!header || (second && !third && header.back === undefined && settingIn(row))) return null;
  if (header.repeated) throw new SetProblem('given-twice', { line: row.line, text: header.repeated });
  // In a single column this is only a heading, and strips may be written under it in any way.
  return second ? header : null;
}

const isInColumns = ({ cells }: Row) => withoutComment(cells).length > 1;
const hasTwoFaces = ({ cells }: Row) =>
  cells.length === 2 && cells.every(({ text }) => tilesIn(text).length === COLUMNS);

/** How many rows at the top may be titles: those above the header, or above strips that stand in columns. */
function countTitleRows(rows: readonly Row[]): number {
  const first = rows.find(resemblesStrip);
  const above = first ? rows.slice(0, rows.indexOf(first)) : rows;
  const header = above.findLastIndex((row) => headerOf(row) || headerIn(row.cells) || isHeading(row.cells));
  if (above.some(headerOf) || !first || !isInColumns(first)) return header + 1;
  const odd = above.findIndex(hasTwoFaces);
  return odd < 0 ? above.length : odd;
}

/** Where the notes below a sheet start: at the first row after its last strip that has an empty line above it. */
function startOfFooter(rows: readonly Row[]): number {
  const last = rows.findLastIndex((row) => resemblesStrip(row) || hasTwoFaces(row) || errorIn(row.cells));
  const lastStrip = rows[last];
  if (!lastStrip || !isInColumns(lastStrip)) return rows.length;
  const start = rows.findIndex(({ line }, i) => i > last && line > (rows[i - 1]?.line ?? 0) + 1);
  return start < 0 ? rows.length : start;
}

/** A title or a footer holds no strip, but may give a setting. */
function entriesOfTitle(row: Row): Entry[] {
  const { line, cells } = row;
  const setting = settingIn(row);
  if (setting) return [setting];
  const misspelt = misspeltSettingIn(row);
  if (misspelt) throw new SetProblem('unknown-setting', { line, text: misspelt });
  return isComment(cells) ? [] : settingsBeside(row);
}

/** What the rows of a sheet or of a typed list say. Under a header, only its columns hold strips. Throws a `SetProblem`. */
export function entriesOfRows(rows: readonly Row[]): Entry[] {
  const titleRows = countTitleRows(rows);
  const footer = startOfFooter(rows);
  const pairs = rows.filter((row) => hasTwoFaces(row) && row.cells.every(holdsFaces));
  const backColumn = pairs[0]?.cells[1]?.column;
  let header: Header | null = null;
  return rows.flatMap((row, i) => {
    const next = headerOf(row);
    if (next) {
      header = next;
      return settingsBeside(row);
    }
    if (i < titleRows || i >= footer) return entriesOfTitle(row);
    return header ? entriesUnder(header, row) : entriesWithoutHeader(row, backColumn);
  });
}
