import type { Parsed } from '../../engine/position-text.ts';
import { decodeText } from './decode-text.ts';
import { MAX_REQUEST_BYTES, nestingOf, parseJson, TOO_LONG } from './request-json.ts';
import { type Line, splitLines } from './split-lines.ts';

const UNCLOSED = { ok: false, error: 'the request is not JSON: its opening "{" is never closed' } as const;

/** A request over many lines, from the line after its opening `{`. */
class PrettyRequest {
  /** Null once the request has been refused as too long, while the rest of it is skipped. */
  #text: string | null = '{';
  #bytes = 1;
  #open = 1;
  /** Whether its fields start in column 0. The first one decides. */
  #flush: boolean | undefined;

  get closed(): boolean {
    return this.#open <= 0;
  }

  /** Anything else is the next request, which a stray `{` must not swallow. */
  continuesWith({ text }: Line): boolean {
    return /^[\s"}\]]/.test(text) || (this.#flush === true && /^([\d-]|[[{]$|null|true|false)/.test(text));
  }

  *add({ text, tooLong }: Line): Generator<Parsed<unknown>> {
    this.#flush ??= text.startsWith('"');
    // An indented request ends at its last brace even when a bracket is missing further up.
    this.#open = !this.#flush && text.trimEnd() === '}' ? 0 : this.#open + nestingOf(text).open;
    if (this.#text === null) return;
    this.#bytes += 1 + Buffer.byteLength(text);
    this.#text = tooLong || this.#bytes > MAX_REQUEST_BYTES ? null : `${this.#text}\n${text}`;
    if (this.#text === null) yield TOO_LONG;
    else if (this.closed) yield parseJson(this.#text);
  }

  *abandon(): Generator<Parsed<unknown>> {
    if (this.#text !== null) yield UNCLOSED;
  }
}

/**
 * Each request's JSON, or why it has none, as soon as it has arrived. A request is one line, unless that line is
 * exactly `{`: so a broken line never waits for more input, and never spoils the next.
 */
export async function* readRequests(input: AsyncIterable<Buffer>): AsyncGenerator<Parsed<unknown>> {
  let pretty: PrettyRequest | null = null;
  for await (const line of splitLines(decodeText(input), MAX_REQUEST_BYTES)) {
    if (!line.tooLong && line.text.trim() === '') continue;
    if (pretty?.continuesWith(line)) {
      yield* pretty.add(line);
      if (pretty.closed) pretty = null;
      continue;
    }
    if (pretty) yield* pretty.abandon();
    pretty = line.text === '{' ? new PrettyRequest() : null;
    if (!pretty) yield line.tooLong ? TOO_LONG : parseJson(line.text);
  }
  if (pretty) yield* pretty.abandon();
}

/** For an input that is one request, which may then be laid out in any way. */
export async function readOnlyRequest(input: AsyncIterable<Buffer>): Promise<Parsed<unknown>> {
  let whole = '';
  let bytes = 0;
  for await (const text of decodeText(input)) {
    whole += text;
    bytes += Buffer.byteLength(text);
    if (bytes > MAX_REQUEST_BYTES + '\r\n'.length) return TOO_LONG;
  }
  if (whole.trim() === '') return { ok: false, error: 'there is no request in it' };
  const parsed = parseJson(whole);
  const [first = '', second = ''] = whole.trim().split('\n', 2);
  if (!parsed.ok && parseJson(first).ok && second.startsWith('{')) {
    return { ok: false, error: 'it holds several requests: give one at a time' };
  }
  return parsed;
}
