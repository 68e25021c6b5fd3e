export interface Line {
  /** Without its line ending. Of a line that is too long, only the beginning. */
  readonly text: string;
  readonly tooLong: boolean;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** Files joined end to end bring their byte-order marks along. */
const trimmed = (text: string): string =>
  text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, text.endsWith('\r') ? -1 : undefined);

/** Gives each line as it ends. One over `maxBytes` of UTF-8 is given at once, and the rest of it is dropped. */
export async function* splitLines(texts: AsyncIterable<string>, maxBytes: number): AsyncGenerator<Line> {
  let held = '';
  let bytes = 0;
  let dropping = false;
  for await (const text of texts) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (!dropping) yield { text: trimmed(held), tooLong: false };
        held = '';
        bytes = 0;
        dropping = false;
      }
      if (dropping || piece === '') continue;
      held += piece;
      bytes += Buffer.byteLength(piece);
      dropping = bytes - (piece.endsWith('\r') ? 1 : 0) > maxBytes;
      if (dropping) yield { text: trimmed(held), tooLong: true };
    }
  }
  if (!dropping && held !== '') yield { text: trimmed(held), tooLong: false };
}
