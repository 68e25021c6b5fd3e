import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../../engine/decode-text.ts';

export interface Line {
  /** Without its ending. Of a refused line, only enough is right to tell where the next request starts. */
  readonly text: string;
  readonly tooLong?: boolean;
  /** Why `decodeText` refused it. */
  readonly encodingError?: string;
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const UTF8_MARK_BYTES = 3;

/** A stream without its byte-order mark, and converted to UTF-8 if the mark is that of UTF-16. */
export async function* asUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let start: Buffer | null = Buffer.alloc(0);
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  for await (let chunk of chunks) {
    if (start) {
      start = Buffer.concat([start, chunk]);
      // A pipe may deliver the mark one byte at a time.
      if (start.length < UTF8_MARK_BYTES && !start.includes(LINE_FEED)) continue;
      const marked = getBOMEncoding(start);
      if (marked && marked !== 'utf-8') utf16 = new TextDecoder(marked);
      chunk = start.subarray(marked === 'utf-8' ? UTF8_MARK_BYTES : 0);
      start = null;
    }
    yield utf16 ? Buffer.from(utf16.decode(chunk, { stream: true })) : chunk;
  }
  if (utf16) yield Buffer.from(utf16.decode());
  else if (start && !getBOMEncoding(start)) yield start;
}

/** Each line is decoded alone, so that a bad byte spoils no other. */
function lineOf(bytes: Buffer): Line {
  const content = bytes.at(-1) === CARRIAGE_RETURN ? bytes.subarray(0, -1) : bytes;
  const decoded = decodeText(content, 'utf-8');
  return decoded.ok ? { text: decoded.value } : { text: String(content), encodingError: decoded.error };
}

/** Yields each line when it ends. A line over `maxBytes` of UTF-8 is yielded at once, and its rest is dropped. */
export async function* readLines(chunks: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Line> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  let dropping = false;
  for await (let rest of asUtf8(chunks)) {
    while (rest.length > 0) {
      const end = rest.indexOf(LINE_FEED);
      const piece = end < 0 ? rest : rest.subarray(0, end);
      if (!dropping && piece.length > 0) {
        pieces.push(piece);
        bytes += piece.length;
        dropping = bytes - (piece.at(-1) === CARRIAGE_RETURN ? 1 : 0) > maxBytes;
        if (dropping) yield { text: String(Buffer.concat(pieces)), tooLong: true };
      }
      if (end < 0) break;
      if (!dropping) yield lineOf(Buffer.concat(pieces));
      pieces = [];
      bytes = 0;
      dropping = false;
      rest = rest.subarray(end + 1);
    }
  }
  if (!dropping && bytes > 0) yield lineOf(Buffer.concat(pieces));
}
