import { z } from 'zod';
import { type FieldProblem, invalidFormBody } from '../api-error.ts';
import { isSnowflake } from '../world/snowflakes.ts';

const ISSUE_CODES: Record<string, string> = {
  too_big: 'BASE_TYPE_MAX_LENGTH',
  too_small: 'BASE_TYPE_MIN_LENGTH',
  invalid_value: 'BASE_TYPE_CHOICES',
};

/** Discord counts characters, not UTF-16 units. */
export const lengthOf = (value: string | null | undefined): number => (value ? [...value].length : 0);

/** A character is one or two UTF-16 units, so `length` alone decides most cases. */
function isWithin(value: string, min: number, max: number): boolean {
  if (value.length > 2 * max) return false;
  if (value.length <= max && value.length >= 2 * min) return true;
  const length = lengthOf(value);
  return length >= min && length <= max;
}

export const text = (min: number, max: number) =>
  z.string().refine((value) => isWithin(value, min, max), {
    error: min > 0 ? `Must be between ${min} and ${max} in length.` : `Must be ${max} or fewer in length.`,
    params: { code: min > 0 ? 'BASE_TYPE_BAD_LENGTH' : 'BASE_TYPE_MAX_LENGTH' },
  });

export const snowflake = z.string().refine(isSnowflake, {
  error: 'Value is not snowflake.',
  params: { code: 'NUMBER_TYPE_COERCE' },
});

/** A field for a feature of Discord that the stand-in does not support. */
export const unsupported = (what: string) =>
  z.null({ error: `The stand-in does not support ${what}.` }).optional();

export function addIssue(context: z.RefinementCtx, path: PropertyKey[], code: string, message: string): void {
  context.addIssue({ code: 'custom', path, message, params: { code } });
}

/** The indexes of the values that also occur earlier in the list. */
export const duplicateIndexes = (values: readonly unknown[]): number[] =>
  values.flatMap((value, position) => (value != null && values.indexOf(value) < position ? position : []));

function problemsOf(issue: z.core.$ZodIssue): FieldProblem[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...issue.path, key],
      code: 'UNKNOWN_FIELD',
      message: 'Unknown field.',
    }));
  }
  const code = issue.code === 'custom' ? issue.params?.code : ISSUE_CODES[issue.code];
  return [{ path: issue.path, code: code ?? 'BASE_TYPE_INVALID', message: issue.message }];
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidFormBody(result.error.issues.flatMap(problemsOf));
  return result.data;
}
