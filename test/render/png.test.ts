import { deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { layOutBoard } from '../../src/render/board/board.ts';
import { compose } from '../../src/render/raster/compose.ts';
import { toPng, toPngAsync } from '../../src/render/raster/png.ts';
import { randomGameScenes, sceneFrom } from './scenes.ts';

const deflates = vi.hoisted(() => ({ running: 0, peak: 0 }));

// Where test files share a module cache, png.ts may already be loaded with the uncounted zlib.
vi.hoisted(() => vi.resetModules());

// The real zlib, with a count of the calls that are in the thread pool.
vi.mock('node:zlib', async (importOriginal) => {
  const zlib = await importOriginal();
  function deflate(input, options, done) {
    deflates.peak = Math.max(deflates.peak, ++deflates.running);
    zlib.deflate(input, options, (error, output) => {
      deflates.running--;
      done(error, output);
    });
  }
  return { ...zlib, deflate };
});

const BUSY_FLOOR = ['>so^v', 'sv<os', 'o^s>v', 'v.os<', '>os.^', 's<v.o', '^o.s>', 'os>v.', '<.^so'];
const busy = layOutBoard(sceneFrom({ floor: BUSY_FLOOR, pawns: 'b0 a1 c1 d1 e1' }));
const boards = [...randomGameScenes({}, 3)].slice(0, 20).map(layOutBoard);

test('pictures take at most two threads of the pool, which leaves two for DNS look-ups', async () => {
  await Promise.all([busy, busy, busy, ...boards.slice(0, 5)].map(toPngAsync));
  expect(deflates).toEqual({ running: 0, peak: 2 });
});

test('boards that are encoded at once, more than the queue holds, each get the bytes of toPng', async () => {
  const expected = boards.map((picture) => toPng(picture).toString('base64'));
  expect(new Set(expected).size).toBeGreaterThan(16);
  const files = await Promise.all(boards.map(toPngAsync));
  expect(files.map((file) => file.toString('base64'))).toEqual(expected);
});

test('a board too busy for the fastest deflate still fits in 60 KiB, on either thread', async () => {
  expect(deflateSync(compose(busy).rows, { level: 1 }).length).toBeGreaterThan(60 * 1024);
  expect(toPng(busy).length).toBeLessThanOrEqual(60 * 1024);
  expect((await toPngAsync(busy)).equals(toPng(busy))).toBe(true);
});
