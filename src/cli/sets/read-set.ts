import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { UserError } from '../../app/user-error.ts';
import { setProblemText } from '../../bot/messages/set-texts.ts';
import { wordsFor } from '../../bot/messages/words.ts';
import { decodeSet, parseSet, type WrittenSet } from '../../engine/sets/parse-set.ts';
import { SetProblem } from '../../engine/sets/problem.ts';
import { BUILT_IN_SET, SET_LIMITS } from '../../engine/sets/set.ts';
import { type HouseRules, STRIP_SET_NAMES, type StripSetName, stripSetOf } from '../../engine/setup.ts';
import { withFileErrors } from '../file-errors.ts';

export const STANDARD_INPUT = '-';

export const isBuiltInName = (source: string): source is StripSetName =>
  STRIP_SET_NAMES.some((name) => name === source);

/** Turns a `SetProblem` into a `UserError` that starts with `failure`. */
export function withSetErrors<T>(failure: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SetProblem)) throw error;
    // A control character in the quoted text could act on the terminal.
    const why = setProblemText(wordsFor('en'), error, (text) => text.replace(/\p{Cc}/gu, ' '));
    throw new UserError(`${failure} ${why}`);
  }
}

/** Stops just past the limit, so that an endless input is refused at once. */
export async function readSetBytes(source: string): Promise<Buffer> {
  const hint =
    source === STANDARD_INPUT || /[./\\]/.test(source)
      ? ''
      : ` (the built-in sets are ${STRIP_SET_NAMES.join(' and ')})`;
  return withFileErrors(`Cannot read the set ${source}${hint}`, async () => {
    let bytes = Buffer.alloc(0);
    for await (const chunk of source === STANDARD_INPUT ? process.stdin : createReadStream(source)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > SET_LIMITS.bytes) break;
    }
    return bytes;
  });
}

export function setOfBytes(bytes: Buffer, source: string, length: HouseRules['length']): WrittenSet {
  const [where, name] =
    source === STANDARD_INPUT ? ['standard input', 'Unnamed'] : [source, parse(source).name];
  return withSetErrors(`Cannot use ${where}.`, () => parseSet(decodeSet(bytes), name, length));
}

/** `source` is a built-in name, a file, or `-`. The set must fill a dungeon of this length. */
export async function readSet(source: string, length: HouseRules['length']): Promise<WrittenSet> {
  if (!isBuiltInName(source)) return setOfBytes(await readSetBytes(source), source, length);
  const name = source === 'all' ? BUILT_IN_SET.name : `${BUILT_IN_SET.name}, ${source}`;
  return { ...BUILT_IN_SET, name, strips: stripSetOf({ strips: source }), lines: [] };
}
