import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { captioned, replayGif } from '../../src/bot/features/records/replay/pictures.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { CELL } from '../../src/render/art/floor.ts';
import { boardLayoutOf, layOutBoard } from '../../src/render/board/board.ts';
import { paint } from '../../src/render/raster/compose.ts';
import { PALETTE } from '../../src/render/raster/palette.ts';
import { toPixels } from '../../src/render/raster/picture.ts';
import { toPng } from '../../src/render/raster/png.ts';
import { ActionAnimation } from '../../src/render/replay/action-animation.ts';
import { animateEvents } from '../../src/render/replay/animate-events.ts';
import { REPLAY_RESOLUTION, UNCHANGED } from '../../src/render/replay/frame-painter.ts';
import { FULL_DETAIL, framesOf, renderReplay, sceneOf } from '../../src/render/replay/replay.ts';
import { decode } from '../render/pixels.ts';
import { frameCount, framesIn } from './decode.ts';
import { exportOf, gameOf, LONGEST_RULES } from './games.ts';

const words = wordsFor('en');
const MIB = 1024 * 1024;
const randomGame = (seed, rules = {}) => gameOf(exportOf(seed, rules, { careful: false }));

const played = [];
/** Games by careful and by random players in turn, each played only when a test first needs it. */
function* games(count) {
  for (let seed = 0; seed < count; seed++) {
    played[seed] ??= seed % 2 ? randomGame(seed) : gameOf(exportOf(seed));
    yield played[seed];
  }
}

/** The game, stopped after `count` actions. */
const firstActions = (request, count) => gameOf({ ...request, actions: request.actions.slice(0, count) });

/** A game of one action, from a real game, that has such an event. */
function excerpt(type, also = {}) {
  const fits = (event) => event.type === type && Object.entries(also).every(([key, is]) => event[key] === is);
  for (const game of games(30)) {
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

const inPixels = (units) => toPixels(units, REPLAY_RESOLUTION);

/** A frame painted whole, with no memory of the one before. */
function paintedWhole(frame) {
  const [width, height] = [frame.width, frame.height].map(inPixels);
  const bitmap = { width, height, rows: new Uint8Array((width + 1) * height), resolution: REPLAY_RESOLUTION };
  for (const { placements, clip = { x: 0, y: 0, ...frame } } of frame.layers) {
    const [left, top, right, bottom] = [clip.x, clip.y, clip.x + clip.width, clip.y + clip.height].map(
      inPixels,
    );
    paint(bitmap, placements, { left, top, right, bottom });
  }
  const rgba = new Uint32Array(width * height);
  for (let row = 0; row < height; row++)
    for (let x = 0; x < width; x++) rgba[row * width + x] = COLOURS[bitmap.rows[row * (width + 1) + 1 + x]];
  return Buffer.from(rgba.buffer);
}

function expectDecodesAsDrawn(game, gif) {
  const decoded = framesIn(gif);
  let shown = null;
  let remainingMs = 0;
  for (const [index, frame] of [...framesOf(captioned(words, game), FULL_DETAIL)].entries()) {
    if (remainingMs === 0) {
      shown = decoded.next().value;
      remainingMs = shown.delay * 10;
    }
    expect(shown.rgba.equals(paintedWhole(frame)), `frame ${index}`).toBe(true);
    remainingMs -= frame.ms;
  }
  expect([remainingMs, decoded.next().done]).toEqual([0, true]);
}

const boardPixels = async (scene) =>
  Buffer.from((await decode(toPng({ ...layOutBoard(scene), resolution: REPLAY_RESOLUTION }))).data);

test('the palette leaves an index free for transparency', () => {
  expect(PALETTE.length / 3).toBeLessThanOrEqual(UNCHANGED);
});

test('every frame of several rounds decodes to the picture and the delay that were drawn', () => {
  const game = firstActions(exportOf(3, { length: 'short', seats: 2 }), 18);
  expectDecodesAsDrawn(game, replayGif(words, game));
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
  const gif = replayGif(words, game);
  expectDecodesAsDrawn(game, gif);
  // Three frames are stills: the opening one, the start and the position reached.
  expect(frameCount(gif) - 3).toBeGreaterThanOrEqual(fewestInMotion);
});

test('a fallen pawn rolls down a ramp in its column, and is put back from the foot of it', () => {
  const game = excerpt('rescued', { by: 'swap' });
  const [{ events }] = game.steps;
  const { pawn, from, to } = events.find(({ type }) => type === 'rescued');
  const replay = captioned(words, game);
  const animation = new ActionAnimation(game.first, replay, { x: 0, y: 0, topRow: 8, cell: CELL }, 2);
  animateEvents(animation, events);
  const overlays = animation.frames.map(({ layers }) => layers[2].placements);
  const find = (overlay, key) => overlay.findLast(({ sprite }) => sprite.key.startsWith(key));
  const { colour } = replay.seats[pawn];
  const rolling = overlays
    .filter((overlay) => find(overlay, 'ramp'))
    .map((overlay) => find(overlay, `tumbling:${colour}`));
  expect(rolling.map(({ x }) => x)).toEqual(Array(5).fill(animation.at(from).x));
  const heights = [animation.at(from), ...rolling].map(({ y }) => y);
  expect(heights).toEqual([...new Set(heights)].sort((a, b) => a - b));
  expect(heights.at(-1)).toBeGreaterThan(animation.at(0).y);
  const takeOff = find(
    overlays[overlays.findLastIndex((overlay) => find(overlay, 'ramp')) + 1],
    `figure:${colour}`,
  );
  expect(takeOff.y).toBeGreaterThan(0.8 * heights.at(-1) + 0.2 * animation.at(to).y - 30);
  expect(animation.rolledOut.size).toBe(0);
});

test('animating an action leaves the floor, the pawns and the coins where the rules do', () => {
  const seen = ({ floor, pawns, coins, carrying }) => ({ floor, pawns, coins: coins.toSorted(), carrying });
  for (const game of games(4)) {
    const replay = captioned(words, game);
    const { grid } = boardLayoutOf(sceneOf(replay, { position: game.first, events: [] }, replay.opening));
    for (const [index, { position, events }] of game.steps.entries()) {
      if (events.some(({ type }) => type === 'banked')) continue;
      // Plain moves are most of a game, and all alike.
      if (events.every(({ type }) => type === 'moved') && index % 10 !== 0) continue;
      const animation = new ActionAnimation(game.steps[index - 1]?.position ?? game.first, replay, grid, 1);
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
  const gif = replayGif(words, firstActions(exportOf(1), 1));
  const moving = [...framesIn(gif)].slice(2, -1);
  expect(moving).toHaveLength(3);
  for (const { data_length, transparent_index } of moving) {
    expect(data_length).toBeLessThan(4 * 1024);
    expect(transparent_index).toBe(UNCHANGED);
  }
});

test('a tighter size limit drops frames, down to the last position alone', () => {
  const replay = captioned(words, firstActions(exportOf(2), 6));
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

test('a long game fits in an upload with all of its positions', () => {
  // The longest of seeds 0 to 59.
  const game = randomGame(45, LONGEST_RULES);
  const gif = replayGif(words, game);
  expect(game.steps.length).toBeGreaterThan(400);
  expect(frameCount(gif)).toBeGreaterThan(game.steps.length);
  expect(gif.length).toBeLessThan(10 * MIB);
});

test('a request far longer than any match shows at most 1,000 positions', () => {
  const replay = captioned(words, firstActions(exportOf(1), 2));
  // 30,000 steps are shown at every 30th. Only some of those differ, which keeps the GIF quick to encode.
  const steps = Array.from({ length: 30_000 }, (_, ply) => replay.steps[Math.floor(ply / 3000) % 2]);
  let drawn = 0;
  const wordsAt = (position) => {
    drawn++;
    return replay.wordsAt(position);
  };
  const gif = renderReplay({ ...replay, steps, wordsAt });
  // The opening frame and the start come on top of the 1,000.
  expect(drawn).toBe(1002);
  expect(frameCount(gif)).toBeGreaterThan(10);
  expect(gif.length).toBeLessThan(10 * MIB);
});
