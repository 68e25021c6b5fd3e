const SNIFFED_BYTES = 4;
const LINE_FEED = 0x0a;

/** Wants an ASCII character after the mark too, so that one line of junk cannot garble all that follows. */
function encodingOf(head: Buffer): string {
  const hex = head.toString('hex', 0, SNIFFED_BYTES);
  if (/^(fffe(?!00)..00|7b00(?!00)..00)/.test(hex)) return 'utf-16le';
  return /^(feff00|007b00)(?!00)/.test(hex) ? 'utf-16be' : 'utf-8';
}

/** Text as it arrives, from UTF-8 or from the UTF-16 that PowerShell writes, without a byte-order mark. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < SNIFFED_BYTES && !head.includes(LINE_FEED)) continue;
    decoder = new TextDecoder(encodingOf(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(head);
}
