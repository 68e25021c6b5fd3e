import { COLUMNS } from '../cell.ts';
import { decodeText } from '../decode-text.ts';
import { GOALS } from '../position.ts';
import { type HouseRules, rowsOf } from '../setup.ts';
import { HOLE, parseStrip, type Strip } from '../strip.ts';
import { entriesOf } from './entries.ts';
import type { Entry } from './entry.ts';
import { normalised } from './normalised.ts';
import { SetProblem } from './problem.ts';
import { BUILT_IN_SET, type GameSet, SET_LIMITS } from './set.ts';
import { tilesIn } from './tiles.ts';

/** A set with the line of each strip, by which its author can find it. */
export interface WrittenSet extends GameSet {
  readonly lines: readonly number[];
}

const DIE_FACES = 6;

const visible = (character: string) =>
  /\p{C}/u.test(character)
    ? `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
    : character;

function readStrip(entry: Entry): Strip {
  const refuse = (code: SetProblem['code'], details = {}) =>
    new SetProblem(code, { line: entry.line, text: entry.text, ...details });
  const cells = tilesIn(entry.text);
  const [stranger] = /[^.os^v<>/]/u.exec(cells) ?? [];
  if (stranger)
    throw refuse(stranger === '0' ? 'zero-for-hole' : 'bad-cell', { character: visible(stranger) });
  // Tiles that each have a cell, or faces with a space between them, come with no slash.
  const lacksSlash = cells.length === 2 * COLUMNS && !cells.includes('/');
  const faces = lacksSlash ? [cells.slice(0, COLUMNS), cells.slice(COLUMNS)] : cells.split('/');
  if (faces.length > 2) throw refuse('too-many-faces');
  const uneven = faces.find(({ length }) => length !== COLUMNS);
  if (uneven !== undefined) throw refuse('face-length', { count: uneven.length });
  const strip = parseStrip(faces.join('/'));
  if (typeof strip !== 'string') return strip;
  const [front = '', back = ''] = faces;
  const column = [...front].findIndex((tile, i) => (tile === HOLE) !== (back[i] === HOLE));
  throw refuse('holes-differ', { count: column + 1 });
}

/** Six faces from 0 to 3, with or without anything such as commas between them. Throws a `SetProblem`. */
export function parseDie(text: string, line?: number): number[] {
  // A dash between two digits separates them. Anywhere else it may be a minus sign.
  const faces = text.replace(/(?<=\d)(-| - )(?=\d)|[\s,;|/"'[\]]/g, '');
  if (faces.length !== DIE_FACES || /[^0-3]/.test(faces) || /(^|\D)\d{2,5}(\D|$)/.test(text))
    throw new SetProblem('bad-die', { line, text });
  if (Number(faces) === 0) throw new SetProblem('die-never-pushes', { line });
  return [...faces].map(Number);
}

function readGoal({ text, line }: Entry): number {
  const goal = GOALS.find((coins) => String(coins) === text);
  if (goal === undefined) throw new SetProblem('bad-goal', { line, text });
  return goal;
}

const tidyName = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Throws a `SetProblem`. */
export function parseSetName(text: string, line?: number): string {
  const name = tidyName(normalised(text));
  if (name.includes('\ufffd')) throw new SetProblem('name-garbled', { line });
  if (name === '' || [...name].length > SET_LIMITS.nameLength)
    throw new SetProblem('bad-name', { line, limit: SET_LIMITS.nameLength });
  return name;
}

/** Throws a `SetProblem` unless the strips fill the dungeon and leave one for the pile. */
function checkFillsDungeon({ strips }: Pick<GameSet, 'strips'>, length: HouseRules['length']): void {
  const needed = rowsOf(length) + 1;
  if (strips.length < needed)
    throw new SetProblem('too-few-strips', { count: strips.length, limit: needed, text: length });
}

/**
 * Reads a set's text. The die and the goal are the built-in ones unless it gives them, and the name is the start of
 * `fallbackName`. Throws a `SetProblem`.
 */
export function parseSet(written: string, fallbackName: string, length: HouseRules['length']): WrittenSet {
  if (written.length > SET_LIMITS.bytes) throw tooLarge();
  if (written.includes('\0')) throw new SetProblem('not-text');
  const entries = entriesOf(normalised(written));
  const setting = (kind: Entry['kind']) => {
    const [first, second] = entries.filter((entry) => entry.kind === kind);
    if (second) throw new SetProblem('given-twice', { line: second.line, text: kind });
    return first;
  };
  const [name, die, goal] = [setting('name'), setting('die'), setting('goal')];
  const stripEntries = entries.filter(({ kind }) => kind === 'strip');
  // Read first, so that a file of something else is refused for what it holds and not for its length.
  const strips = stripEntries.slice(0, SET_LIMITS.strips).map(readStrip);
  if (stripEntries.length > SET_LIMITS.strips)
    throw new SetProblem('too-many-strips', { count: stripEntries.length, limit: SET_LIMITS.strips });
  const set = {
    name: name
      ? parseSetName(name.text, name.line)
      : parseSetName([...tidyName(fallbackName)].slice(0, SET_LIMITS.nameLength).join('')),
    die: die ? parseDie(die.text, die.line) : BUILT_IN_SET.die,
    goal: goal ? readGoal(goal) : BUILT_IN_SET.goal,
    strips,
    lines: stripEntries.map(({ line }) => line),
  };
  if (strips.length === 0) throw new SetProblem('empty');
  checkFillsDungeon(set, length);
  return set;
}

export const tooLarge = (): SetProblem => new SetProblem('too-large', { limit: SET_LIMITS.bytes / 1024 });

/** The text of a set's file: UTF-8, or UTF-16 with a byte-order mark. Throws a `SetProblem`. */
export function decodeSet(bytes: Uint8Array): string {
  if (bytes.length > SET_LIMITS.bytes) throw tooLarge();
  const decoded = decodeText(bytes);
  if (!decoded.ok) throw new SetProblem(bytes.includes(0) ? 'not-text' : 'not-utf8');
  return decoded.value;
}
