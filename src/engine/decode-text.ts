import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { Parsed } from './position-text.ts';

const HAS_NULS = 'is not UTF-8: it contains NUL characters, as UTF-16 without a byte-order mark does';
const LOOKS_LIKE_ANSI = 'is not UTF-8: it may have been saved as Windows-1252 ("ANSI")';

const refused = (why: string): Parsed<never> => ({ ok: false, error: `${why}. Save it as UTF-8` });

/**
 * Decodes UTF-8, or UTF-16 with a byte-order mark, and refuses anything else.
 * The error is a sentence without its subject: "is not UTF-8: …".
 */
export function decodeText(bytes: Uint8Array, encoding = getBOMEncoding(bytes) ?? 'utf-8'): Parsed<string> {
  if (encoding === 'utf-8' && bytes.includes(0)) return refused(HAS_NULS);
  try {
    return { ok: true, value: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return refused(
      encoding === 'utf-8' ? LOOKS_LIKE_ANSI : 'has the byte-order mark of UTF-16, but is not UTF-16',
    );
  }
}
