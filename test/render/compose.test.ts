import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { solidRect } from '../../src/render/art/backgrounds.ts';
import { layOutBoard } from '../../src/render/board/board.ts';
import { compose, newPixelBuffer } from '../../src/render/raster/compose.ts';
import { PALETTE } from '../../src/render/raster/palette.ts';
import { drawPlacement, place, toPixels } from '../../src/render/raster/picture.ts';
import { toPng } from '../../src/render/raster/png.ts';
import { decode, visiblyDifferentPixels } from './pixels.ts';
import { randomGameScenes, SCENES } from './scenes.ts';

function drawnDirectly({ width, height, placements }) {
  const ctx = createCanvas(toPixels(width), toPixels(height)).getContext('2d');
  for (const placement of placements) drawPlacement(ctx, placement);
  return ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
}

test('the palette fits in one byte, with an index to spare', () => {
  expect(PALETTE.length / 3).toBeLessThanOrEqual(255);
});

// This also catches a sprite that draws outside its bounds, and two different sprites with one key.
test.each(Object.keys(SCENES))('%s looks as it does when drawn straight on a canvas', async (name) => {
  const picture = layOutBoard(SCENES[name]());
  const [composed, direct] = [await decode(toPng(picture)), drawnDirectly(picture)];
  const exact = direct.data;
  const meanError =
    composed.data.reduce((sum, value, at) => sum + Math.abs(value - exact[at]), 0) / exact.length;
  expect(meanError).toBeLessThan(1);
  expect(visiblyDifferentPixels(composed, direct)).toBeLessThan(20);
});

test('a sprite is cut off at the edges, and does not wrap round', () => {
  const square = solidRect('white', 8, 8);
  const placements = [place(square, { x: -4, y: -4 }), place(square, { x: 8, y: 8 })];
  const { rows } = compose({ width: 12, height: 12, placements });
  const lines = [...rows]
    .map((index) => (index ? '#' : '.'))
    .join('')
    .match(/.{10}/g);
  expect(lines).toEqual([
    ...Array(3).fill('.###......'),
    ...Array(3).fill('..........'),
    ...Array(3).fill('.......###'),
  ]);
});

// A plate whose key left something out would show what it held when that key was first met.
test.each([{}, { seats: 2 }, { mode: 'coop' }])(
  'in a game of %j, plates with one key hold the same',
  (rules) => {
    const held = new Map();
    for (const scene of [...randomGameScenes(rules, 5), ...Object.values(SCENES).map((make) => make())]) {
      for (const { sprite } of layOutBoard(scene).placements.filter(({ sprite }) => sprite.parts)) {
        const parts = sprite
          .parts()
          .map((part) => `${part.sprite.key}@${part.x},${part.y}`)
          .join();
        expect(parts).toBe(held.get(sprite.key) ?? parts);
        held.set(sprite.key, parts);
      }
    }
    expect(held.size).toBeGreaterThan(10);
  },
);

test('nothing of an earlier picture shows, whether or not a plate covers the new one', () => {
  const board = layOutBoard(Object.values(SCENES)[0]());
  const pictures = [
    board,
    { ...board, placements: board.placements.slice(1) },
    { ...board, height: board.height + 40 },
    { ...board, width: board.width - 40 },
  ];
  for (const picture of pictures) {
    const used = { pixels: new Uint8Array(1 << 20).fill(7) };
    expect(Buffer.compare(compose(picture, used).rows, compose(picture, newPixelBuffer()).rows)).toBe(0);
  }
});
