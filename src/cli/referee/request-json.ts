import type { Parsed } from '../../engine/position-text.ts';

export const MAX_REQUEST_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;

export const TOO_LONG = { ok: false, error: 'the request is too long: the limit is 1 MiB' } as const;

/** How many brackets a piece of JSON leaves open, and the most that were open at once. */
export function nestingOf(text: string): { open: number; deepest: number } {
  let open = 0;
  let deepest = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') inString = !inString;
    else if (inString) i += char === '\\' ? 1 : 0;
    else if (char === '{' || char === '[') deepest = Math.max(deepest, ++open);
    else if (char === '}' || char === ']') open--;
  }
  return { open, deepest };
}

export function parseJson(text: string): Parsed<unknown> {
  if (nestingOf(text).deepest > MAX_DEPTH) {
    return { ok: false, error: `the request is nested too deeply: the limit is ${MAX_DEPTH} levels of JSON` };
  }
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { ok: false, error: `the request is not JSON: ${error.message}` };
  }
}
