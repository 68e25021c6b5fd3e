import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

export interface DecodedText {
  readonly text: string;
  /** The bytes were not UTF-8, so only the ASCII in `text` is right. Such a piece lies within one line. */
  readonly garbled: boolean;
}

const UTF16_MARK_BYTES = 2;
const LINE_FEED = 0x0a;

/** Cuts a stream after each line feed, so that a bad byte spoils only its own line. */
async function* piecesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pending: Buffer = Buffer.alloc(0);
  let started = false;
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    // A pipe may deliver the byte-order mark one byte at a time.
    started ||= pending.length >= UTF16_MARK_BYTES;
    while (started && pending.length > 0) {
      const end = pending.indexOf(LINE_FEED) + 1 || pending.length;
      yield pending.subarray(0, end);
      pending = pending.subarray(end);
    }
  }
  yield pending;
}

/**
 * Decodes a stream as UTF-8, unless it starts with the byte-order mark of UTF-16. The library's one-call decoder
 * needs the whole input, and the referee must answer each request as it arrives.
 */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<DecodedText> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes: Buffer, stream: boolean): DecodedText => {
    if (!decoder) {
      const encoding = getBOMEncoding(bytes) ?? 'utf-8';
      decoder = new TextDecoder(encoding, { fatal: encoding === 'utf-8' });
    }
    try {
      return { text: decoder.decode(bytes, { stream }), garbled: false };
    } catch {
      decoder = new TextDecoder('utf-8', { fatal: true });
      // The line's brackets and ending are still needed, to tell where the next request starts.
      return { text: bytes.toString('latin1'), garbled: true };
    }
  };
  for await (const piece of piecesOf(chunks)) yield decode(piece, true);
  yield decode(Buffer.alloc(0), false);
}
