import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { solidRect } from '../../src/render/art/backgrounds.ts';
import { layOutBoard } from '../../src/render/board/board.ts';
import { compose, newPixelBuffer } from '../../src/render/raster/compose.ts';
import { drawPlacement, place, toPixels } from '../../src/render/raster/picture.ts';
import { toPng } from '../../src/render/raster/png.ts';
import { decode, meanError, visiblyDifferentPixels } from './pixels.ts';
import { SCENES, sampledScenes } from './scenes.ts';

function drawnDirectly({ width, height, placements }) {
  const ctx = createCanvas(toPixels(width), toPixels(height)).getContext('2d');
  for (const placement of placements) drawPlacement(ctx, placement);
  return ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
}

// This also catches a sprite that draws outside its bounds, and two different sprites with one key.
test.each(Object.keys(SCENES))('%s looks as it does when drawn straight on a canvas', async (name) => {
  const picture = layOutBoard(SCENES[name]());
  const [composed, direct] = [await decode(toPng(picture)), drawnDirectly(picture)];
  expect(meanError(composed, direct)).toBeLessThan(1);
  expect(visiblyDifferentPixels(composed, direct)).toBeLessThan(20);
});

test('a sprite is cut off at the edges, and does not wrap round', () => {
  const square = solidRect('white', 8, 8);
  const placements = [place(square, { x: -4, y: -4 }), place(square, { x: 8, y: 8 })];
  const { rows } = compose({ width: 12, height: 12, placements, resolution: 0.75 });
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

// A composite sprite whose key left something out would show stale contents from the cache.
test('composite sprites with the same key have the same parts', () => {
  const scenes = [
    ...[{}, { seats: 2, length: 'short' }, { mode: 'coop', length: 'long' }].flatMap((rules) =>
      sampledScenes(rules, 5, 7),
    ),
    ...Object.values(SCENES).map((make) => make()),
  ].flatMap((scene) => [scene, { ...scene, words: { ...scene.words, banner: 'Your plan' } }]);
  const partsByKey = new Map();
  for (const { sprite } of scenes.flatMap((scene) => layOutBoard(scene).placements)) {
    if (!sprite.parts) continue;
    const parts = sprite
      .parts()
      .map((part) => `${part.sprite.key}@${part.x},${part.y}`)
      .join();
    expect(parts).toBe(partsByKey.get(sprite.key) ?? parts);
    partsByKey.set(sprite.key, parts);
  }
  expect(partsByKey.size).toBeGreaterThan(30);
});

test('nothing of an earlier picture shows, whether or not a composite sprite covers the new one', () => {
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
