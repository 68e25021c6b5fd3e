import { CsvError, type Options, parse } from 'csv-parse/sync';
import { type Cell, headerIn } from './header.ts';
import { SetProblem } from './problem.ts';
import { SET_LIMITS } from './set.ts';
import { areFaces, tilesIn } from './tiles.ts';

/** A row of a sheet, or a typed line. */
export interface Row {
  /** From 1. */
  readonly line: number;
  /** That line, as it was written. */
  readonly written: string;
  /** Without the empty ones. */
  readonly cells: readonly Cell[];
}

/** Excel separates by commas in English and by semicolons in Hungarian. Pasted cells have tabs, and Markdown has bars. */
const SEPARATORS = [',', ';', '\t', '|'];
const ANY_SEPARATOR = /[,;\t|]/;
const FILLED_CELL = /[^\s,;|][^,;\t|]*/g;
const BLANK = /^[\s,;|:-]*$/;
const COMMENT = '# ';
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };

const cellsOf = (texts: readonly string[]): Cell[] =>
  texts.map((text, column) => ({ column, text: text.trim() })).filter(({ text }) => text !== '');

/** What stands between the titles of the header. Undefined for a text with no header, or with only one column. */
function separatorOf(lines: readonly string[]): string | undefined {
  const candidates = lines.flatMap((line) =>
    SEPARATORS.filter((separator) => line.includes(separator)).flatMap((separator) => {
      const header = headerIn(cellsOf(line.split(separator)));
      return header ? [{ separator, hasBack: header.back !== undefined }] : [];
    }),
  );
  return (candidates.find(({ hasBack }) => hasBack) ?? candidates[0])?.separator;
}

/** A quoted note may run over several lines. One that runs over a strip has lost its closing quote. */
const swallowsStrip = ({ text }: Cell, separator: string) =>
  text
    .split('\n')
    .slice(1)
    .some((line) => line.includes(separator) && line.split(separator).map(tilesIn).some(areFaces));

function rowsOfSheet(lines: readonly string[], separator: string): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  const addRow = (texts: string[], { lines: lastLine }: { lines: number }) => {
    const line = lastLine - (texts.join('').split('\n').length - 1);
    const cells = cellsOf(texts);
    if (cells.some((cell) => swallowsStrip(cell, separator))) throw new SetProblem('open-quote', { line });
    rows.push({ line, written: lines[line - 1] ?? '', cells });
    linesRead = lastLine;
    return null;
  };
  const skipping = { skip_empty_lines: true, comment: COMMENT, comment_no_infix: true };
  try {
    parse(lines.join('\n'), { ...LENIENT, ...skipping, delimiter: separator, on_record: addRow });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lines.findIndex((text, i) => i >= linesRead && holdsContent(text)) + 1;
    throw new SetProblem('open-quote', { line });
  }
  return rows;
}

/** Without a header a text may have been typed, and then a stray quote must not reach into the next line. */
function rowOfLine(written: string, line: number): Row {
  const options = { ...LENIENT, delimiter: SEPARATORS, skip_records_with_error: true };
  const [texts = [written]] =
    ANY_SEPARATOR.test(written) || written.startsWith('"') ? parse(written, options) : [];
  return { line, written, cells: cellsOf(texts) };
}

const holdsContent = (line: string) => line !== '' && !line.trimStart().startsWith(COMMENT);

/** Splits the lines of a set into cells. Throws a `SetProblem`. */
export function rowsOf(allLines: readonly string[]): Row[] {
  const lines = allLines.map((line) => (BLANK.test(line) ? '' : line));
  const content = lines.filter(holdsContent);
  const filledCells = content.join(',').match(FILLED_CELL)?.length ?? 0;
  if (content.length > SET_LIMITS.lines || filledCells > SET_LIMITS.cells)
    throw new SetProblem('too-many-lines', { limit: SET_LIMITS.lines, count: SET_LIMITS.cells });
  const separator = separatorOf(content);
  const rows = separator
    ? rowsOfSheet(lines, separator)
    : lines.flatMap((line, i) => (holdsContent(line) ? rowOfLine(line, i + 1) : []));
  return rows.filter(({ cells }) => cells.length > 0);
}
