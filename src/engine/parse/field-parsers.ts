import { z } from 'zod';
import { parsePawn } from '../action.ts';
import { parseCell } from '../cell.ts';
import { parseStrip, type Strip } from '../strip.ts';

export type Parsed<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

/** Quotes a piece of input for an error, cut short so that the error stays small. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/**
 * A plain function, because a zod schema for each strip of the pile would be most of the cost of parsing a
 * position.
 */
type FieldParser<T> = (input: unknown) => Parsed<T>;

const refuse = (error: string) => ({ ok: false, error }) as const;

const textParser =
  <T>(parse: (text: string) => T | null, expected: string): FieldParser<T> =>
  (input) => {
    if (typeof input !== 'string') return refuse(`expected ${expected}, as a string`);
    const value = parse(input);
    return value === null ? refuse(`${quote(input)} is not ${expected}`) : { ok: true, value };
  };

export const cell = textParser(parseCell, 'a cell such as "b1"');
export const pawn = textParser(parsePawn, 'a pawn ("1" to "4" or "W")');

const STRIP_PROBLEMS = {
  malformed: 'is not a strip: write five of . o s ^ v < > and, if you like, "/" and five more',
  'holes-differ': 'has holes that do not line up on its two faces',
};

export const strip: FieldParser<Strip> = (input) => {
  if (typeof input !== 'string') return refuse('expected a strip, as a string');
  const value = parseStrip(input);
  return typeof value === 'string' ? refuse(`${quote(input)} ${STRIP_PROBLEMS[value]}`) : { ok: true, value };
};

export const roll = z.int().min(0).max(3);

export const dieFace: FieldParser<number> = (input) => {
  const parsed = roll.safeParse(input);
  return parsed.success ? { ok: true, value: parsed.data } : refuse(String(parsed.error.issues[0]?.message));
};

export const schemaOf = <T>(parseField: FieldParser<T>) =>
  z.unknown().transform((input, context) => {
    const parsed = parseField(input);
    if (parsed.ok) return parsed.value;
    context.addIssue(parsed.error);
    return z.NEVER;
  });

/** Stops at the first bad item, so that a huge bad list is refused as quickly as a small one. */
export const listSchemaOf = <T>(parseField: FieldParser<T>) =>
  z.unknown().transform((items, context) => {
    if (!Array.isArray(items)) {
      context.addIssue({ code: 'invalid_type', expected: 'array', input: items });
      return z.NEVER;
    }
    const values: T[] = [];
    for (const item of items) {
      const parsed = parseField(item);
      if (!parsed.ok) {
        context.addIssue({ code: 'custom', path: [values.length], message: parsed.error });
        return z.NEVER;
      }
      values.push(parsed.value);
    }
    return values;
  });
