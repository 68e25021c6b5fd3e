import type { DecodedText } from './decode-text.ts';

export interface Line {
  /** The line without its ending, or only its beginning if it is too long. */
  readonly text: string;
  readonly tooLong: boolean;
  /** Some of its bytes were not UTF-8. */
  readonly garbled: boolean;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** Concatenated files leave a byte-order mark at the start of a line. */
const trimLine = (text: string): string =>
  text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, text.endsWith('\r') ? -1 : undefined);

/** Yields each line when it ends. A line over `maxBytes` of UTF-8 is yielded at once, and its rest is dropped. */
export async function* splitLines(texts: AsyncIterable<DecodedText>, maxBytes: number): AsyncGenerator<Line> {
  let partialLine = '';
  let bytes = 0;
  let dropping = false;
  let garbled = false;
  const line = (): Line => ({ text: trimLine(partialLine), tooLong: dropping, garbled });
  for await (const decoded of texts) {
    garbled ||= decoded.garbled;
    for (const [index, piece] of decoded.text.split('\n').entries()) {
      if (index > 0) {
        if (!dropping) yield line();
        partialLine = '';
        bytes = 0;
        dropping = false;
        garbled = false;
      }
      if (dropping || piece === '') continue;
      partialLine += piece;
      bytes += Buffer.byteLength(piece);
      dropping = bytes - (piece.endsWith('\r') ? 1 : 0) > maxBytes;
      if (dropping) yield line();
    }
  }
  if (!dropping && (partialLine !== '' || garbled)) yield line();
}
