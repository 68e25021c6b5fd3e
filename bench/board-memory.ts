// Resident memory over boards that each have new player names: node --import tsx bench/board-memory.ts [boards]
import { setImmediate } from 'node:timers/promises';
import { pick, seededRandom } from '../src/engine/random.ts';
import { renderBoard } from '../src/render/board/board.ts';
import { hasGlyph } from '../src/render/raster/font.ts';
import { KINDS_OF_GAME, playedScenes } from '../test/render/played-scenes.ts';

const BOARDS = Number(process.argv[2] ?? 20_000);
const READINGS = 10;
const BOARDS_PER_TICK = 10;
/** From the highest reading in the middle of the run to the highest in its last fifth. */
const MAX_GROWTH_MIB = 16;

const random = seededRandom(1);
const scenes = KINDS_OF_GAME.flatMap((rules, seed) => playedScenes(seed, rules));
// Every letter of the font, at every size that names shrink to.
const letters = Array.from({ length: 0x2000 }, (_, code) => String.fromCodePoint(code)).filter(
  (character) => /\p{L}/u.test(character) && hasGlyph(character),
);
const newName = (length: number) => Array.from({ length }, () => pick(letters, random)).join('');
const mib = (bytes: number) => Math.round(bytes / 2 ** 20);

const readings = [];
for (let board = 1; board <= BOARDS; board++) {
  const scene = pick(scenes, random);
  const seats = scene.seats.map((seat, index) => ({
    ...seat,
    name: newName(4 + ((board + 7 * index) % 20)),
  }));
  renderBoard({ ...scene, seats });
  // Native memory is freed between turns of the event loop, as it is in the bot.
  if (board % BOARDS_PER_TICK === 0) await setImmediate();
  if (board % Math.floor(BOARDS / READINGS) !== 0) continue;
  const { rss, heapUsed, external } = process.memoryUsage();
  readings.push({ board, 'resident MiB': mib(rss), 'heap MiB': mib(heapUsed), 'buffers MiB': mib(external) });
}
console.table(readings);

const highest = (from: number, to: number) =>
  Math.max(...readings.slice(from, to).map((reading) => reading['resident MiB']));
const growth = highest(8, READINGS) - highest(3, 6);
console.log(`Resident memory grew by ${growth} MiB after the middle of the run (at most ${MAX_GROWTH_MIB})`);
if (growth > MAX_GROWTH_MIB) process.exitCode = 1;
