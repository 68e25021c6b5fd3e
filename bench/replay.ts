// Compares our replay GIF with quantising and encoding every whole frame: node --import tsx bench/replay.ts [games]
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { GifReader } from 'omggif';
import { captioned, replayGif } from '../src/bot/features/records/replay/pictures.ts';
import { wordsFor } from '../src/bot/messages/words.ts';
import { toGif } from '../src/render/replay/gif.ts';
import { FULL_DETAIL, framesOf } from '../src/render/replay/replay.ts';
import { exportOf, gameOf, LONGEST_RULES } from '../test/replay/games.ts';
import { timed } from './processor-time.ts';

const { GIFEncoder, quantize, applyPalette } = createRequire(import.meta.url)('gifenc');

const GAMES = Number(process.argv[2] ?? 4);
const RULES = [{}, { seats: 2 }, { mode: 'coop' }, { length: 'long' }];
const MIN_RATIO = 10;
const MAX_KIB = 4;
const words = wordsFor('en');

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const rounded = (value: number) => Number(value.toFixed(2));

/** The baseline is handed the finished pixels of the same frames, so it pays nothing for drawing. */
function baselineOf(gif: Buffer) {
  const reader = new GifReader(gif);
  const rgba = new Uint8Array(reader.width * reader.height * 4);
  const encoder = GIFEncoder();
  let ms = 0;
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, rgba);
    ms += timed(() => {
      const palette = quantize(rgba, 256);
      encoder.writeFrame(applyPalette(rgba, palette), reader.width, reader.height, { palette });
    }).ms;
  }
  return { ms, bytes: encoder.bytesView().length };
}

/** The size of each frame of each action in which a pawn moves and nothing else happens. */
function pawnFrameBytes(game): number[] {
  const replay = captioned(words, game);
  return replay.steps.flatMap((step, index) => {
    if (step.events.some(({ type }) => type !== 'moved')) return [];
    const first = replay.steps[index - 1]?.position ?? replay.first;
    const frames = [...framesOf({ ...replay, first, steps: [step] }, FULL_DETAIL)].slice(1, -1);
    const reader = new GifReader(toGif(frames, Number.POSITIVE_INFINITY));
    const endOf = (frame: number) =>
      reader.frameInfo(frame).data_offset + reader.frameInfo(frame).data_length;
    return Array.from({ length: reader.numFrames() - 1 }, (_, frame) => endOf(frame + 1) - endOf(frame));
  });
}

function measure(game) {
  const { result: gif, ms } = timed(() => replayGif(words, game));
  const reader = new GifReader(gif);
  const frames = reader.numFrames();
  const seconds = sum(Array.from({ length: frames }, (_, frame) => reader.frameInfo(frame).delay)) / 100;
  return {
    gif,
    row: { actions: game.steps.length, frames, seconds, MiB: rounded(gif.length / 2 ** 20), ms: rounded(ms) },
  };
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
// Warm the caches with other games than those measured, as in a thread that has been running for a while.
const [cold] = RULES.map((rules, index) => measure(gameOf(exportOf(1000 + index, rules))).row);

const games = Array.from({ length: GAMES }, (_, seed) =>
  gameOf(exportOf(seed + 1, RULES[seed % RULES.length])),
);
const rows = games.map(measure).map(({ gif, row }) => {
  const { ms, bytes } = baselineOf(gif);
  return { ...row, 'baseline ms': rounded(ms), 'baseline MiB': rounded(bytes / 2 ** 20) };
});
console.table(rows);

const [longest] = Array.from({ length: 200 }, (_, seed) =>
  exportOf(seed, LONGEST_RULES, { careful: false }),
).sort((a, b) => b.actions.length - a.actions.length);
console.table({ 'first in a process': cold, 'longest of 200 random games': measure(gameOf(longest)).row });

const total = (column: string) => sum(rows.map((row) => row[column]));
const ratio = total('baseline ms') / total('ms');
const pawnFrames = games.flatMap(pawnFrameBytes);
const kib = sum(pawnFrames) / pawnFrames.length / 1024;
console.log(
  `${rounded(total('ms') / total('frames'))} ms a frame, ${rounded(ratio)} times as fast (at least ${MIN_RATIO})`,
);
console.log(
  `${pawnFrames.length} frames in which only pawns move average ${rounded(kib)} KiB (under ${MAX_KIB})`,
);
if (ratio < MIN_RATIO || kib >= MAX_KIB) process.exitCode = 1;
