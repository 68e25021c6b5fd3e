import { decodeText } from '../../engine/decode-text.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { asUtf8, type Line, readLines } from './read-lines.ts';
import { MAX_REQUEST_BYTES, nestingOf, parseJson, TOO_LONG } from './request-json.ts';

const UNCLOSED = { ok: false, error: 'the request is not JSON: its opening "{" is never closed' } as const;

const wronglyEncoded = (error: string): Parsed<never> => ({ ok: false, error: `the request ${error}` });

/** Why a line cannot be read as part of a request, if it cannot. */
const problemOf = ({ encodingError, tooLong }: Line) =>
  encodingError ? wronglyEncoded(encodingError) : tooLong ? TOO_LONG : null;

/** Collects a pretty-printed request, starting from the line after its opening `{`. */
class MultilineRequest {
  /** Null once the request has been refused, while the rest of it is skipped. */
  #text: string | null = '{';
  #bytes = 1;
  #openBrackets = 1;
  /** Whether its fields start in column 0. The first field decides. */
  #unindented: boolean | undefined;

  get closed(): boolean {
    return this.#openBrackets <= 0;
  }

  /** Any other line starts the next request, so that an unclosed `{` does not consume it. */
  continuesWith({ text }: Line): boolean {
    return (
      /^[\s"}\]]/.test(text) || (this.#unindented === true && /^([\d-]|[[{]$|null|true|false)/.test(text))
    );
  }

  *add(line: Line): Generator<Parsed<unknown>> {
    const { text } = line;
    this.#unindented ??= text.startsWith('"');
    // An indented request ends at its last brace even when a bracket is missing further up.
    this.#openBrackets =
      !this.#unindented && text.trimEnd() === '}' ? 0 : this.#openBrackets + nestingOf(text).open;
    if (this.#text === null) return;
    this.#bytes += 1 + Buffer.byteLength(text);
    const problem = problemOf(line) ?? (this.#bytes > MAX_REQUEST_BYTES ? TOO_LONG : null);
    const collected = `${this.#text}\n${text}`;
    this.#text = problem ? null : collected;
    if (problem) yield problem;
    else if (this.closed) yield parseJson(collected);
  }

  *abandon(): Generator<Parsed<unknown>> {
    if (this.#text !== null) yield UNCLOSED;
  }
}

/**
 * Yields each request's JSON, or an error, as soon as it has arrived. A request is one line, unless that line is
 * exactly `{`. An invalid line therefore never waits for more input, and never affects the next request.
 */
export async function* readRequests(input: AsyncIterable<Buffer>): AsyncGenerator<Parsed<unknown>> {
  let multiline: MultilineRequest | null = null;
  for await (const line of readLines(input, MAX_REQUEST_BYTES)) {
    if (!problemOf(line) && line.text.trim() === '') continue;
    if (multiline?.continuesWith(line)) {
      yield* multiline.add(line);
      if (multiline.closed) multiline = null;
      continue;
    }
    if (multiline) yield* multiline.abandon();
    multiline = line.text === '{' ? new MultilineRequest() : null;
    if (!multiline) yield problemOf(line) ?? parseJson(line.text);
  }
  if (multiline) yield* multiline.abandon();
}

/** Reads an input that consists of one request, which may be formatted in any way. */
export async function readSingleRequest(input: AsyncIterable<Buffer>): Promise<Parsed<unknown>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of asUtf8(input)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_REQUEST_BYTES + '\r\n'.length) return TOO_LONG;
  }
  const decoded = decodeText(Buffer.concat(chunks), 'utf-8');
  if (!decoded.ok) return wronglyEncoded(decoded.error);
  const whole = decoded.value;
  if (whole.trim() === '') return { ok: false, error: 'there is no request in it' };
  const parsed = parseJson(whole);
  const [first = '', second = ''] = whole.trim().split('\n', 2);
  if (!parsed.ok && parseJson(first).ok && second.startsWith('{')) {
    return { ok: false, error: 'it contains several requests: give one at a time' };
  }
  return parsed;
}
