// Compares our board renderer with drawing on a canvas and using its PNG encoder: node --import tsx bench/board.ts [games] [matches]
import { cpus } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { pick, seededRandom } from '../src/engine/random.ts';
import { layOutBoard, renderBoard } from '../src/render/board/board.ts';
import { drawPlacement, toPixels } from '../src/render/raster/picture.ts';
import { toPng } from '../src/render/raster/png.ts';
import { decode, visiblyDifferentPixels } from '../test/render/pixels.ts';
import { KINDS_OF_GAME, playedScenes, withBotWords } from '../test/render/played-scenes.ts';
import { sceneOf } from '../test/render/scenes.ts';
import { exportOf, gameOf } from '../test/replay/games.ts';
import { timed } from './processor-time.ts';

const GAMES = Number(process.argv[2] ?? 4);
const MATCHES = Number(process.argv[3] ?? 2000);
/** Each of those matches is drawn this often, and the last time is measured. */
const TURNS = 4;
const MIN_RATIO = 10;
const MAX_MEAN_KIB = 100;
/** A board has about 620,000 pixels. */
const MAX_DIFFERING_PIXELS = 40;
/** The baseline is slow, so it draws one board of each batch. */
const BATCH = 12;

const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;
const rounded = (value: number) => Number(value.toFixed(2));

const gamesFrom = (seed: number, count: number) =>
  Array.from({ length: count }, (_, game) =>
    playedScenes(seed + game, KINDS_OF_GAME[game % KINDS_OF_GAME.length]),
  ).flat();

/** The canvas only records what is drawn until its pixels are asked for, so one of them is read. */
function redraw(scene) {
  const { width, height, placements } = layOutBoard(scene);
  const ctx = createCanvas(toPixels(width), toPixels(height)).getContext('2d');
  for (const placement of placements) drawPlacement(ctx, placement);
  ctx.getImageData(0, 0, 1, 1);
  return ctx;
}

function measure(batch) {
  const ours = timed(() => batch.map(renderBoard));
  const drawn = timed(() => redraw(batch[0]));
  const encoded = timed(() => drawn.result.canvas.encodeSync('png'));
  return {
    files: ours.result,
    ms: ours.ms / batch.length,
    drawMs: drawn.ms,
    encodeMs: encoded.ms,
    baseline: encoded.result,
  };
}

/** A few consecutive pictures from anywhere in a game with its own deal and names. */
function liveMatch(seed: number) {
  const random = seededRandom(seed);
  const { steps } = gameOf(exportOf(seed, KINDS_OF_GAME[seed % KINDS_OF_GAME.length]));
  const letter = () => pick([...'abcdefghijklmnopqrstuvwxyz'], random);
  const names = [4, 6, 8, 10].map((length) => Array.from({ length }, letter).join(''));
  const first = pick([...steps.slice(0, -TURNS).keys()], random);
  return steps
    .slice(first, first + TURNS)
    .map(({ position, events }) => withBotWords(sceneOf(position, events, { names })));
}

/** As in a busy bot, every other match is drawn between two pictures of one. Each batch is also drawn without tiles. */
async function measureInTurn() {
  const matches = Array.from({ length: MATCHES }, (_, match) => liveMatch(10_000 + match));
  const [tiled, whole] = [0, 1].map(() => ({ ms: 0, kib: [] }));
  const add = (total, { ms, result }) => {
    total.ms += ms / MATCHES;
    total.kib.push(...result.map((file) => file.length / 1024));
  };
  for (let turn = 1; turn <= TURNS; turn++) {
    for (let first = 0; first < MATCHES; first += BATCH) {
      const batch = matches.slice(first, first + BATCH).map((scenes) => scenes[turn - 1]);
      const ours = timed(() => batch.map(renderBoard));
      await setImmediate();
      if (turn < TURNS) continue;
      add(tiled, ours);
      add(
        whole,
        timed(() => batch.map((scene) => toPng({ ...layOutBoard(scene), tiles: undefined }))),
      );
    }
  }
  return { tiled, whole };
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
// Warm the caches with other games than those measured, as in a bot that has been running for a while.
const earlier = gamesFrom(1000, 2 * KINDS_OF_GAME.length);
for (const scene of earlier) renderBoard(scene);
measure(earlier.slice(0, BATCH));

const scenes = gamesFrom(1, GAMES);
const batches = Array.from({ length: Math.ceil(scenes.length / BATCH) }, (_, batch) =>
  measure(scenes.slice(batch * BATCH, (batch + 1) * BATCH)),
);
let differingPixels = 0;
for (const { files, baseline } of batches)
  differingPixels = Math.max(
    differingPixels,
    visiblyDifferentPixels(await decode(files[0]), await decode(baseline)),
  );

const [ms, drawMs, encodeMs] = ['ms', 'drawMs', 'encodeMs'].map((key) =>
  mean(batches.map((one) => one[key])),
);
const sizes = batches.flatMap(({ files }) => files.map((file) => file.length / 1024));
const baselineSizes = batches.map(({ baseline }) => baseline.length / 1024);
const row = (time: number, kib: number[]) => ({
  boards: kib.length,
  'mean ms': rounded(time),
  'mean KiB': rounded(mean(kib)),
  'most KiB': rounded(Math.max(...kib)),
});
const { tiled, whole } = await measureInTurn();
console.table({
  'position to file': row(ms, sizes),
  [`the same, ${MATCHES} matches in turn`]: row(tiled.ms, tiled.kib),
  'those boards without tiles': row(whole.ms, whole.kib),
  'canvas: redraw and encode': row(drawMs + encodeMs, baselineSizes),
  'canvas: encode alone': row(encodeMs, baselineSizes),
});
const ratio = (drawMs + encodeMs) / ms;
console.log(
  `${rounded(ratio)} times as fast (at least ${MIN_RATIO}, and at most ${MAX_MEAN_KIB} KiB on average)`,
);
console.log(
  `Pixels of a board that differ from the canvas's by over 64 of 255: ${differingPixels} (at most ${MAX_DIFFERING_PIXELS})`,
);
if (ratio < MIN_RATIO || mean(sizes) > MAX_MEAN_KIB || differingPixels > MAX_DIFFERING_PIXELS)
  process.exitCode = 1;
