import { distance } from 'fastest-levenshtein';
import { type Entry, SETTINGS } from './entry.ts';
import { errorAtStartOf } from './error-cells.ts';
import type { Cell } from './header.ts';
import { SetProblem } from './problem.ts';
import type { Row } from './rows.ts';

const SETTING = /^[\s"'`*•-]*(\p{L}+)(?:[\s:=,;]+(.*))?$/su;
/** What a goal or a die looks like, even a wrong one. */
const NUMBERS = /^\d([\s,;|/-]*\d){5}$|^\d$/;
const MOST_SLIPS = 2;

/** The word in the cell at `index`, and the value in the rest of that cell and in those that follow, up to a gap. A die may have gaps. */
function wordAndValue(cells: readonly Cell[], index: number) {
  const { text = '', column = 0 } = cells[index] ?? {};
  const [, word = '', own = ''] = SETTING.exec(text) ?? [];
  const rest = cells.slice(index + 1);
  const start = own ? column + 1 : (rest[0]?.column ?? 0);
  const isAllDigits = rest.length > 2 && rest.every((cell) => /^\d$/.test(cell.text));
  const following = rest
    .filter((cell, i) => cell.column === start + i || isAllDigits)
    .map((cell) => cell.text);
  return { word, own, parts: own ? [own, ...following] : following };
}

/** A typed name keeps its commas and its own quotes, and in "Take #2" the sign starts no comment. */
function nameIn({ written, cells }: Row): string {
  const { own, parts } = wordAndValue(cells, 0);
  const typed = own && SETTING.exec(written)?.[2];
  const isTyped = typed && parts.length > 1 && !written.trimStart().startsWith('"');
  const text = isTyped ? typed : parts.reduce((name, part) => `${name}, ${part}`, parts.shift() ?? '');
  const name = (text.split(/\s#(?!\S)/, 1)[0] ?? '').replace(/(?<![\s,;])[\s,;]+$/, '');
  return /^"(.*)"$/.exec(name)?.[1]?.replaceAll('""', '"') ?? name;
}

const numbersIn = (parts: readonly string[]) =>
  (parts.join(',').split('#', 1)[0] ?? '').replace(/^[\s:=,"]+|(?<![\s,"'`])[\s,"'`]+$/g, '');

/** The name, die or goal that a row gives, if it starts with one. Throws a `SetProblem`. */
export function settingIn(row: Row): Entry | undefined {
  const { line, cells } = row;
  const { word, own, parts } = wordAndValue(cells, 0);
  const kind = SETTINGS.get(word.toLowerCase());
  if (!kind) return undefined;
  const error = parts.find((part) => errorAtStartOf(part) === part);
  if (error && !(kind === 'name' && own)) throw new SetProblem('error-cell', { line, text: error });
  return { kind, line, text: kind === 'name' ? nameIn(row) : numbersIn(parts) };
}

/** A die or a goal in the columns beside the strips. Only numbers count, since a note may start with the same word. */
export function settingsBeside({ line, cells }: Row): Entry[] {
  return cells.flatMap(({ text }, index) => {
    const kind = SETTINGS.get(SETTING.exec(text)?.[1]?.toLowerCase() ?? '');
    if (kind !== 'die' && kind !== 'goal') return [];
    const value = numbersIn(wordAndValue(cells.slice(index, index + 7), 0).parts);
    return NUMBERS.test(value) ? [{ kind, line, text: value }] : [];
  });
}

/** The word of a row such as "gaol,3", which must not pass for a title. */
export function misspeltSettingIn({ cells }: Row): string | undefined {
  const { word, parts } = wordAndValue(cells, 0);
  const isNear = ([known, kind]: [string, Entry['kind']]) =>
    kind !== 'name' && distance(known, word.toLowerCase()) <= Math.min(MOST_SLIPS, known.length - 2);
  return word && NUMBERS.test(numbersIn(parts)) && [...SETTINGS].some(isNear) ? word : undefined;
}
