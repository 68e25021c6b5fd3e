export interface Line {
  /** The line without its ending, or only its beginning if it is too long. */
  readonly text: string;
  readonly tooLong: boolean;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** Concatenated files leave a byte-order mark at the start of a line. */
const trimLine = (text: string): string =>
  text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, text.endsWith('\r') ? -1 : undefined);

/** Yields each line when it ends. A line over `maxBytes` of UTF-8 is yielded at once, and its rest is dropped. */
export async function* splitLines(texts: AsyncIterable<string>, maxBytes: number): AsyncGenerator<Line> {
  let partialLine = '';
  let bytes = 0;
  let dropping = false;
  for await (const text of texts) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (!dropping) yield { text: trimLine(partialLine), tooLong: false };
        partialLine = '';
        bytes = 0;
        dropping = false;
      }
      if (dropping || piece === '') continue;
      partialLine += piece;
      bytes += Buffer.byteLength(piece);
      dropping = bytes - (piece.endsWith('\r') ? 1 : 0) > maxBytes;
      if (dropping) yield { text: trimLine(partialLine), tooLong: true };
    }
  }
  if (!dropping && partialLine !== '') yield { text: trimLine(partialLine), tooLong: false };
}
