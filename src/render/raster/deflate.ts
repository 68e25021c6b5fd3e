// Deflate (RFC 1951) for a bitmap that is cut into tiles. Every picture uses one Huffman code, and a tile's matches
// never reach outside it, so its rows can be deflated once and then spliced into any picture of the same width.
// zlib cannot do that: it joins streams only at whole bytes, and knows nothing of rectangles.
import { SYMBOL_BITS } from './deflate-code.ts';

/** A tile's rows, deflated one by one. */
export interface DeflatedTile {
  /** For each row, its length in bits, and then those bits from the lowest up, in whole words and one for the rest. */
  readonly words: Int32Array;
  /** The sum of its bytes, and of each byte times its distance in the picture from the tile's first. For Adler-32. */
  readonly sum: number;
  readonly moment: number;
}

/** A tile, and the offset of its first byte in the picture's rows. */
export interface PlacedTile {
  readonly tile: DeflatedTile;
  readonly offset: number;
}

const END_OF_BLOCK = 256;
const MIN_MATCH = 3;
const MAX_MATCH = 258;
const ADLER_MODULUS = 65521;

/** Bits to write and their number, in one integer. */
const packed = (bits: number, count: number): number => (bits << 5) | count;

const withExtraBits = (code: number, extra: number, count: number): number =>
  packed((code >> 5) | (extra << (code & 31)), (code & 31) + count);

function reversed(code: number, count: number): number {
  let bits = 0;
  for (let bit = 0; bit < count; bit++) bits = (bits << 1) | ((code >> bit) & 1);
  return bits;
}

const lengthsIn = (digits: string): number[] => [...digits].map((digit) => Number.parseInt(digit, 16));

/** The canonical codes that have these lengths. */
function codesOf(lengths: readonly number[]): Int32Array {
  const codes = new Int32Array(lengths.length);
  for (let count = 1, next = 0; count <= 15; count++, next *= 2) {
    for (const [symbol, length] of lengths.entries())
      if (length === count) codes[symbol] = packed(reversed(next++, count), count);
  }
  return codes;
}

const SYMBOLS = codesOf(lengthsIn(SYMBOL_BITS));

/** Lengths and distances fall into ranges that double in size after every `2 ** perSize` of them. */
function rangeOf(value: number, perSize: number): { range: number; extra: number; count: number } {
  const count = Math.max(31 - Math.clz32(value) - perSize, 0);
  return { range: (count << perSize) + (value >> count), extra: value & ((1 << count) - 1), count };
}

export const symbolOfLength = (length: number): number =>
  END_OF_BLOCK + 1 + (length === MAX_MATCH ? 28 : rangeOf(length - MIN_MATCH, 2).range);

const LENGTH_CODES = Int32Array.from({ length: MAX_MATCH + 1 }, (_, length) => {
  if (length < MIN_MATCH) return 0;
  const code = SYMBOLS[symbolOfLength(length)] ?? 0;
  const { extra, count } = rangeOf(length - MIN_MATCH, 2);
  return length === MAX_MATCH ? code : withExtraBits(code, extra, count);
});

/** A match repeats either the byte on its left or the row above, so one bit tells which. */
const LEFT_CODE = packed(0, 1);

function aboveCodeOf(stride: number): number {
  const { extra, count } = rangeOf(stride - 1, 1);
  return withExtraBits(packed(1, 1), extra, count);
}

/** How many bytes from `at` repeat those `back` before them, up to `end`. */
function matchLength(bytes: DataView, at: number, back: number, end: number): number {
  let next = at;
  while (next < end) {
    const difference = bytes.getInt32(next, true) ^ bytes.getInt32(next - back, true);
    if (difference !== 0) {
      next += (31 - Math.clz32(difference & -difference)) >> 3;
      break;
    }
    next += 4;
  }
  return Math.min(next, end) - at;
}

/**
 * The length of the match to use at `at` in the row from `start` to `end`: positive for the row `pitch` bytes before,
 * negative for a run of the byte on the left, and 0 for none. The first row has a `pitch` of 0.
 */
export function matchAt(bytes: DataView, at: number, start: number, end: number, pitch: number): number {
  const byte = bytes.getUint8(at);
  const limit = Math.min(end, at + MAX_MATCH);
  const isRun = at > start && byte === bytes.getUint8(at - 1);
  const isAbove = pitch > 0 && byte === bytes.getUint8(at - pitch);
  if (!isRun && !isAbove) return 0;
  const run = 1 + matchLength(bytes, at + 1, 1, limit);
  const above = isAbove ? matchLength(bytes, at, pitch, limit) : 0;
  // A run takes fewer bits than the distance to the row above.
  if (above > run && above >= MIN_MATCH) return above;
  return isRun && run >= MIN_MATCH ? 0 - run : 0;
}

let scratch = new Int32Array();

/**
 * Deflates `height` rows of `width` bytes, which begin at `first` and lie `pitch` apart in `bytes`, and will lie
 * `stride` apart in the picture. Three more bytes must be readable after the last.
 */
export function deflateTile(
  bytes: DataView,
  { first, pitch, width, height }: { first: number; pitch: number; width: number; height: number },
  stride: number,
): DeflatedTile {
  if (scratch.length < (width + 2) * height) scratch = new Int32Array((width + 2) * height);
  const words = scratch;
  const aboveCode = aboveCodeOf(stride);
  let size = 0;
  let sum = 0;
  let moment = 0;
  for (let row = 0; row < height; row++) {
    const start = first + row * pitch;
    const end = start + width;
    const head = size++;
    let pending = 0;
    let used = 0;
    for (let at = start; at < end; ) {
      const match = matchAt(bytes, at, start, end, row > 0 ? pitch : 0);
      const length = Math.abs(match);
      let code = (match === 0 ? SYMBOLS[bytes.getUint8(at)] : LENGTH_CODES[length]) ?? 0;
      let distance = match === 0 ? 0 : match > 0 ? aboveCode : LEFT_CODE;
      at += length || 1;
      for (; code !== 0; code = distance, distance = 0) {
        pending |= (code >> 5) << used;
        used += code & 31;
        if (used < 32) continue;
        words[size++] = pending;
        used -= 32;
        pending = (code >> 5) >> ((code & 31) - used);
      }
    }
    words[head] = 32 * (size - head - 1) + used;
    words[size++] = pending;

    let rowSum = 0;
    let sums = 0;
    let at = start;
    // Four bytes at a time: each multiplication adds two of them, with their weights, in its upper half.
    for (; at + 4 <= end; at += 4) {
      const word = bytes.getInt32(at, true);
      const even = word & 0xff00ff;
      const odd = (word >> 8) & 0xff00ff;
      sums = (sums + (rowSum << 2) + ((Math.imul(even, 0x40002) + Math.imul(odd, 0x30001)) >> 16)) | 0;
      rowSum = (rowSum + (Math.imul(even + odd, 0x10001) >> 16)) | 0;
    }
    for (; at < end; at++) {
      rowSum = (rowSum + bytes.getUint8(at)) | 0;
      sums = (sums + rowSum) | 0;
    }
    sum += rowSum;
    moment += rowSum * (row * stride + width) - sums;
  }
  return { words: words.slice(0, size), sum: sum % ADLER_MODULUS, moment: moment % ADLER_MODULUS };
}

/** Codes of any length as one row of a tile. */
function rowOf(codes: readonly number[]): Int32Array {
  const bits = codes.flatMap((code) =>
    Array.from({ length: code & 31 }, (_, bit) => (code >> (5 + bit)) & 1),
  );
  const words = new Int32Array(2 + (bits.length >> 5));
  words[0] = bits.length;
  for (const [at, bit] of bits.entries()) words[1 + (at >> 5)] = (words[1 + (at >> 5)] ?? 0) | (bit << at);
  return words;
}

const ZLIB_HEADER = packed(0x0178, 16);
const LAST_BLOCK_WITH_OWN_CODE = packed(0b101, 3);

/** The lengths of the codes are written plainly: 0 to 15 take four bits each, and the three repeats are unused. */
function openingOf(aboveRange: number): Int32Array {
  const distances = Array.from({ length: aboveRange + 1 }, (_, range) => Number(range % aboveRange === 0));
  return rowOf([
    ZLIB_HEADER,
    LAST_BLOCK_WITH_OWN_CODE,
    packed(SYMBOLS.length - 257, 5),
    packed(distances.length - 1, 5),
    packed(19 - 4, 4),
    ...Array.from({ length: 19 }, (_, index) => packed(index < 3 ? 0 : 4, 3)),
    ...[...lengthsIn(SYMBOL_BITS), ...distances].map((length) => packed(reversed(length, 4), 4)),
  ]);
}

/** By the range of the distance between rows. */
const openings: Int32Array[] = [];
const CLOSING = rowOf([SYMBOLS[END_OF_BLOCK] ?? 0]);

function adlerOf(columns: readonly (readonly PlacedTile[])[], length: number): number {
  let low = 1;
  let high = length;
  for (const column of columns) {
    for (const { tile, offset } of column) {
      low += tile.sum;
      high += (length - offset) * tile.sum + ADLER_MODULUS - tile.moment;
    }
  }
  return ((high % ADLER_MODULUS) << 16) | (low % ADLER_MODULUS);
}

let output = new DataView(new ArrayBuffer(0));

/** The zlib stream of a picture, from its columns of tiles. It is valid until the next call. */
export function joinTiles(
  columns: readonly (readonly PlacedTile[])[],
  stride: number,
  height: number,
): Uint8Array {
  const { range } = rangeOf(stride - 1, 1);
  openings[range] ??= openingOf(range);
  const opening = openings[range];
  let most = opening.byteLength + CLOSING.byteLength + 8;
  for (const column of columns) for (const { tile } of column) most += tile.words.byteLength;
  if (output.byteLength < most) output = new DataView(new ArrayBuffer(2 * most));
  const stream = output;
  const cursors = columns.map((column) => ({ column, next: 0, words: CLOSING, at: CLOSING.length }));
  const count = cursors.length * height;
  let size = 0;
  let pending = 0;
  let used = 0;
  for (let piece = -1, side = 0; piece <= count; piece++) {
    let words = piece < 0 ? opening : CLOSING;
    let at = 0;
    const cursor = cursors[side];
    if (cursor && piece >= 0 && piece < count) {
      side = side + 1 < cursors.length ? side + 1 : 0;
      if (cursor.at === cursor.words.length) {
        cursor.words = cursor.column[cursor.next++]?.tile.words ?? CLOSING;
        cursor.at = 0;
      }
      ({ words, at } = cursor);
      cursor.at = at + 2 + ((words[at] ?? 0) >> 5);
    }
    const bits = words[at++] ?? 0;
    for (const last = at + (bits >> 5); at < last; at++, size += 4) {
      const word = words[at] ?? 0;
      stream.setInt32(size, pending | (word << used), true);
      pending = (word >>> 1) >>> (31 - used);
    }
    // Whether the rest fills a word is a coin toss, so it is handled without a branch.
    const rest = words[at] ?? 0;
    const word = pending | (rest << used);
    const isFull = (used + (bits & 31)) >> 5;
    stream.setInt32(size, word, true);
    pending = (((rest >>> 1) >>> (31 - used)) & (0 - isFull)) | (word & (isFull - 1));
    size += 4 * isFull;
    used = (used + bits) & 31;
  }
  stream.setInt32(size, pending, true);
  const end = size + ((used + 7) >> 3);
  stream.setInt32(end, adlerOf(columns, stride * height));
  return new Uint8Array(stream.buffer, 0, end + 4);
}
