import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { captioned, replayGif } from '../../src/bot/features/replay/pictures.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { boardLayoutOf, renderBoard } from '../../src/render/board/board.ts';
import { paint } from '../../src/render/raster/compose.ts';
import { PALETTE } from '../../src/render/raster/palette.ts';
import { toPixels } from '../../src/render/raster/picture.ts';
import { ActionAnimation } from '../../src/render/replay/action-animation.ts';
import { animateEvents } from '../../src/render/replay/animate-events.ts';
import { UNCHANGED } from '../../src/render/replay/frame-painter.ts';
import { FULL_DETAIL, framesOf, renderReplay, sceneOf } from '../../src/render/replay/replay.ts';
import { decode } from '../render/pixels.ts';
import { frameCount, framesIn } from './decode.ts';
import { exportOf, gameOf, LONGEST_RULES } from './games.ts';

const words = wordsFor('en');
const MIB = 1024 * 1024;
const SLOW = 120_000;
const wild = (seed, rules = {}) => gameOf(exportOf(seed, rules, { careful: false }));
const games = Array.from({ length: 30 }, (_, seed) => (seed % 2 ? wild(seed) : gameOf(exportOf(seed))));

/** A game of one action, from a real game, that has such an event. */
function excerpt(type, also = {}) {
  const fits = (event) => event.type === type && Object.entries(also).every(([key, is]) => event[key] === is);
  for (const game of games) {
    const index = game.steps.findIndex(({ events }, ply) => ply > 0 && events.some(fits));
    if (index < 0) continue;
    const step = game.steps[index];
    return { ...game, first: game.steps[index - 1].position, steps: [step], last: step.position };
  }
  throw new Error(`No game has the event ${type}`);
}

const COLOURS = Uint32Array.from({ length: PALETTE.length / 3 }, (_, index) =>
  Buffer.of(...PALETTE.subarray(3 * index, 3 * index + 3), 255).readUInt32LE(),
);

/** A frame painted whole, with no memory of the one before. */
function paintedWhole(frame) {
  const [width, height] = [toPixels(frame.width), toPixels(frame.height)];
  const bitmap = { width, height, rows: new Uint8Array((width + 1) * height) };
  for (const { placements, clip = { x: 0, y: 0, ...frame } } of frame.layers) {
    const [left, top, right, bottom] = [clip.x, clip.y, clip.x + clip.width, clip.y + clip.height].map(
      toPixels,
    );
    paint(bitmap, placements, { left, top, right, bottom });
  }
  const rgba = new Uint32Array(width * height);
  for (let row = 0; row < height; row++)
    for (let x = 0; x < width; x++) rgba[row * width + x] = COLOURS[bitmap.rows[row * (width + 1) + 1 + x]];
  return Buffer.from(rgba.buffer);
}

function expectDecodesAsDrawn(game) {
  const decoded = framesIn(replayGif(words, game));
  let shown = null;
  let unspent = 0;
  for (const [index, frame] of [...framesOf(captioned(words, game), FULL_DETAIL)].entries()) {
    if (unspent === 0) {
      shown = decoded.next().value;
      unspent = shown.delay * 10;
    }
    expect(shown.rgba.equals(paintedWhole(frame)), `frame ${index}`).toBe(true);
    unspent -= frame.ms;
  }
  expect([unspent, decoded.next().done]).toEqual([0, true]);
}

const boardPixels = async (scene) => Buffer.from((await decode(renderBoard(scene))).data);

test('the palette leaves an index free for transparency', () => {
  expect(PALETTE.length / 3).toBeLessThanOrEqual(UNCHANGED);
});

test('every frame of a whole game decodes to the picture and the time that were meant', {
  timeout: SLOW,
}, () => {
  expectDecodesAsDrawn(gameOf(exportOf(3, { length: 'short', seats: 2 })));
});

test.each([
  ['stole', {}, 8],
  ['eaten', {}, 10],
  ['warded', {}, 7],
  ['rescued', { by: 'swap' }, 10],
  ['rescued', { by: 'ring' }, 16],
  ['sent-to-start', { cause: 'many-fell' }, 16],
  ['pushed', {}, 2],
])('%s %o is shown in motion', (type, also, fewestInMotion) => {
  const game = excerpt(type, also);
  expectDecodesAsDrawn(game);
  // Beside the poster, the start and the position reached.
  expect(frameCount(replayGif(words, game)) - 3).toBeGreaterThanOrEqual(fewestInMotion);
});

test('acting out an action leaves the floor, the pawns and the coins where the rules do', () => {
  const seen = ({ floor, pawns, coins, carrying }) => ({ floor, pawns, coins: coins.toSorted(), carrying });
  for (const game of games.slice(0, 8)) {
    const replay = captioned(words, game);
    const { grid } = boardLayoutOf(sceneOf(replay, { position: game.first, events: [] }, replay.opening));
    for (const [index, { position, events }] of game.steps.entries()) {
      if (events.some(({ type }) => type === 'banked')) continue;
      const animation = new ActionAnimation(
        game.steps[index - 1]?.position ?? game.first,
        replay.seats,
        grid,
        1,
      );
      animateEvents(animation, events);
      expect(seen(animation.position)).toEqual(seen(position));
    }
  }
});

test('it opens and ends on the board with the outcome, plays from the start, and loops', async () => {
  const game = excerpt('ended');
  const replay = captioned(words, game);
  const gif = replayGif(words, game);
  const frames = Array.from(framesIn(gif), (frame) => ({ ...frame, rgba: Buffer.from(frame.rgba) }));
  const { highlight: _, ...plain } = sceneOf(replay, game.steps[0], replay.closing);
  const end = await boardPixels(plain);
  const start = await boardPixels(sceneOf(replay, { position: game.first, events: [] }, replay.opening));

  expect(plain.words.outcome).toMatch(/wins/);
  expect([frames[0].rgba.equals(end), frames[1].rgba.equals(start), frames.at(-1).rgba.equals(end)]).toEqual([
    true,
    true,
    true,
  ]);
  expect(frames.at(-1).delay).toBeGreaterThanOrEqual(200);
  expect(new GifReader(gif).loopCount()).toBe(0);
  // Browsers slow down frames shorter than 2 hundredths.
  expect(frames.every(({ delay, disposal }) => delay >= 2 && disposal === 1)).toBe(true);
  // Skia is a second decoder.
  expect(Buffer.from((await decode(gif)).data).equals(end)).toBe(true);
});

test('a plain move stores only the few pixels that change', () => {
  const request = exportOf(1);
  const gif = replayGif(words, gameOf({ ...request, actions: request.actions.slice(0, 1) }));
  const moving = [...framesIn(gif)].slice(2, -1);
  expect(moving).toHaveLength(3);
  for (const { data_length, transparent_index } of moving) {
    expect(data_length).toBeLessThan(4 * 1024);
    expect(transparent_index).toBe(UNCHANGED);
  }
});

test('a tighter limit thins the frames, down to the last position alone', { timeout: SLOW }, () => {
  const request = exportOf(2);
  const replay = captioned(words, gameOf({ ...request, actions: request.actions.slice(0, 45) }));
  const counts = [];
  let gif = renderReplay(replay);
  for (; frameCount(gif) > 1; ) {
    counts.push(frameCount(gif));
    const limit = gif.length - 1;
    gif = renderReplay(replay, limit);
    expect(gif.length).toBeLessThanOrEqual(limit);
    expect(frameCount(gif)).toBeLessThan(counts.at(-1));
  }
  expect(counts.length).toBeGreaterThanOrEqual(4);
  expect(() => renderReplay(replay, 1000)).toThrow('Not even one picture');
});

test('the longest of many random games fits in an upload', { timeout: SLOW }, () => {
  const [longest] = Array.from({ length: 60 }, (_, seed) => wild(seed, LONGEST_RULES)).sort(
    (a, b) => b.steps.length - a.steps.length,
  );
  const gif = replayGif(words, longest);
  expect(frameCount(gif)).toBeGreaterThan(longest.steps.length);
  expect(gif.length).toBeLessThan(10 * MIB);
});

test('so does a request far longer than any match', { timeout: SLOW }, () => {
  const game = wild(1, LONGEST_RULES);
  const steps = Array.from({ length: 60 }, () => game.steps).flat();
  const gif = replayGif(words, { ...game, steps });
  expect(frameCount(gif)).toBeGreaterThan(50);
  expect(gif.length).toBeLessThan(10 * MIB);
});
