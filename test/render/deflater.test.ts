import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CHUNK_BYTES, Deflater } from '../../src/render/raster/deflater.ts';

const STORED = 0;

test('output that ends before, at or after the end of a chunk is whole, and so is the next', async () => {
  const overhead =
    deflateSync(Buffer.alloc(CHUNK_BYTES), { level: STORED, chunkSize: CHUNK_BYTES }).length - CHUNK_BYTES;
  const lengths = [];
  for (let length = CHUNK_BYTES - overhead - 10; length < CHUNK_BYTES; length++) {
    const deflater = new Deflater(STORED);
    for (const input of [Buffer.alloc(length, 'frog'), Buffer.from('coin')]) {
      const output = Buffer.concat(await deflater.deflate(input));
      expect(inflateSync(output).equals(input)).toBe(true);
      lengths.push(output.length);
    }
  }
  expect(lengths).toEqual(expect.arrayContaining([CHUNK_BYTES - 1, CHUNK_BYTES, CHUNK_BYTES + 1]));
});

test('one chunk serves for every output', async () => {
  const deflater = new Deflater(STORED);
  const chunks = new Set();
  for (const word of ['frog', 'coin', 'wizard', 'hole', 'pawn']) {
    const input = Buffer.alloc(CHUNK_BYTES / 2, word);
    const pieces = await deflater.deflate(input);
    expect(inflateSync(Buffer.concat(pieces)).equals(input)).toBe(true);
    for (const { buffer } of pieces) chunks.add(buffer);
  }
  expect(chunks.size).toBe(1);
});
