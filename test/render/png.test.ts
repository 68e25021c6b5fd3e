import { createHook } from 'node:async_hooks';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { layOutBoard } from '../../src/render/board/board.ts';
import { compose } from '../../src/render/raster/compose.ts';
import { toPng, toPngAsync } from '../../src/render/raster/png.ts';
import { randomGameScenes, sceneFrom } from './scenes.ts';

const BUSY_FLOOR = ['>so^v', 'sv<os', 'o^s>v', 'v.os<', '>os.^', 's<v.o', '^o.s>', 'os>v.', '<.^so', 'so>^v'];
const busy = layOutBoard(sceneFrom({ floor: BUSY_FLOOR, pawns: 'b0 a1 c1 d1 e1' }));
const boards = [...randomGameScenes({}, 3)].slice(0, 20).map(layOutBoard);
const untiled = boards.map((board) => ({ ...board, tiles: undefined }));

test("pictures take only three of the pool's four threads, which leaves one for DNS look-ups", async () => {
  let deflates = 0;
  const hook = createHook({ init: (_id, type) => type === 'ZLIB' && deflates++ }).enable();
  const encoding = Promise.all(untiled.map(toPngAsync));
  // No deflate can finish until the event loop turns, so this counts those that run at once.
  await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
  const atOnce = deflates;
  await encoding;
  hook.disable();
  expect(atOnce).toBe(3);
  expect(deflates).toBeGreaterThanOrEqual(boards.length);
});

test('boards that are encoded at once each get the bytes of toPng', async () => {
  const pictures = [...boards, ...untiled];
  const expected = pictures.map((picture) => toPng(picture).toString('base64'));
  expect(new Set(expected).size).toBeGreaterThan(32);
  const files = await Promise.all(pictures.map(toPngAsync));
  expect(files.map((file) => file.toString('base64'))).toEqual(expected);
});

test('a board too busy for the fastest deflate still fits in 120 KiB, on either thread', async () => {
  expect(deflateSync(compose(busy).rows, { level: 1 }).length).toBeGreaterThan(120 * 1024);
  expect(toPng(busy).length).toBeLessThanOrEqual(120 * 1024);
  expect((await toPngAsync(busy)).equals(toPng(busy))).toBe(true);
});
