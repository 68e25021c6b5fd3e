import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

const UTF16_MARK_BYTES = 2;

/**
 * Decodes a stream as UTF-8, unless it starts with the byte-order mark of UTF-16. The library's one-call decoder
 * needs the whole input, and the referee must answer each request as it arrives.
 */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    // A pipe may deliver the mark one byte at a time.
    if (!decoder && pending.length < UTF16_MARK_BYTES) continue;
    decoder ??= new TextDecoder(getBOMEncoding(pending) ?? 'utf-8');
    yield decoder.decode(pending, { stream: true });
    pending = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(pending);
}
