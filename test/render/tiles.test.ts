import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solidRect } from '../../src/render/art/backgrounds.ts';
import { hole } from '../../src/render/art/floor.ts';
import { dot } from '../../src/render/art/marks.ts';
import { coin } from '../../src/render/art/treasure.ts';
import { layOutBoard } from '../../src/render/board/board.ts';
import { compose } from '../../src/render/raster/compose.ts';
import { compositeSprite } from '../../src/render/raster/composite-sprite.ts';
import { deflateTile, joinTiles } from '../../src/render/raster/deflate.ts';
import { place } from '../../src/render/raster/picture.ts';
import { toPng } from '../../src/render/raster/png.ts';
import { deflateTiled } from '../../src/render/raster/tiles.ts';
import { decode } from './pixels.ts';
import { KINDS_OF_GAME, playedScenes } from './played-scenes.ts';

/** zlib also checks the stream's checksum. */
const isAsComposed = (picture) =>
  inflateSync(deflateTiled(picture, picture.tiles)).equals(compose(picture).rows);

test('zlib reads back any bytes, however they are cut into tiles', () => {
  const sizes = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 4 });
  const runs = fc.array(fc.tuple(fc.nat(255), fc.oneof(fc.nat(3), fc.nat(600))), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const property = fc.property(sizes(700), sizes(6), runs, fc.nat(), (inner, heights, pattern, repeats) => {
    const widths = [1, ...inner];
    const [stride, height] = [sum(widths), sum(heights)];
    const cycle = Buffer.concat(pattern.map(([byte, more]) => Buffer.alloc(1 + more, byte)));
    const rows = Buffer.alloc(stride * height + 3, cycle);
    for (let row = 1; row < height; row++)
      if ((repeats >> row) & 1) rows.copy(rows, row * stride, (row - 1) * stride, row * stride - (row % 3));
    const bytes = new DataView(rows.buffer, rows.byteOffset, rows.length);
    const columns = widths.map((width, column) =>
      heights.map((rowsHigh, row) => {
        const offset = sum(heights.slice(0, row)) * stride + sum(widths.slice(0, column));
        return {
          offset,
          tile: deflateTile(bytes, { first: offset, pitch: stride, width, height: rowsHigh }, stride),
        };
      }),
    );
    return inflateSync(joinTiles(columns, stride, height)).equals(rows.subarray(0, -3));
  });
  fc.assert(property, { seed: 27, numRuns: 300 });
});

test('pictures that share tiles, in other places and orders, have the pixels of drawing afresh', () => {
  const sprites = [
    hole(0.3),
    coin(0.5),
    dot('white', 3),
    solidRect('gold', 16, 16),
    solidRect('red', 200, 4),
  ];
  // Few places, so that the same tiles come again and again.
  const spot = fc.integer({ min: -1, max: 5 }).map((step) => 16 * step);
  const placement = fc.record({ sprite: fc.constantFrom(...sprites), x: spot, y: spot });
  const cuts = fc.oneof(
    fc.constant([16, 32, 48]),
    fc.array(fc.integer({ min: -8, max: 90 }), { maxLength: 5 }),
  );
  const tiles = fc.tuple(cuts, cuts).map(([sides, rows]) => [0, ...sides].map((x) => ({ x, cuts: rows })));
  const backdrop = fc.tuple(fc.constantFrom(64, 80), fc.constantFrom(0, 16, 36));
  const property = fc.property(backdrop, fc.array(placement), tiles, ([width, at], placements, tiles) => {
    const box = { x: 0, y: 0, width, height: 64 };
    const ground = compositeSprite(`ground:${at}`, box, () => [
      place(solidRect('floor', 16, 32), box, at, at),
    ]);
    const pictures = [placements, placements, placements, placements.toReversed(), placements.slice(1)];
    return pictures.every((rest) => isAsComposed({ ...box, tiles, placements: [ground, ...rest] }));
  });
  fc.assert(property, { seed: 27, numRuns: 300 });
});

test('the boards of matches that are drawn in turn have the pixels of drawing afresh', async () => {
  const games = KINDS_OF_GAME.map((rules, seed) => playedScenes(seed, rules).slice(-40));
  const boards = games[0].flatMap((_, ply) => games.map((scenes) => layOutBoard(scenes[ply])));
  const cold = toPng(boards[0]);
  expect(boards.filter((board) => !isAsComposed(board))).toHaveLength(0);
  expect(toPng(boards[0]).equals(cold)).toBe(true);
  const whole = toPng({ ...boards[0], tiles: undefined });
  expect(whole.equals(cold)).toBe(false);
  const [tiled, plain] = await Promise.all([cold, whole].map(decode));
  expect(Buffer.from(tiled.data).equals(Buffer.from(plain.data))).toBe(true);
});

test('a picture with tiles and no backdrop is refused', () => {
  const picture = { width: 8, height: 8, placements: [place(coin(1), { x: 0, y: 0 })], tiles: [] };
  expect(() => toPng(picture)).toThrow('must begin with a composite sprite');
});
