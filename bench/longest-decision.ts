// Master's longest decision in each format, in processor time: node --import tsx bench/longest-decision.ts [games]
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import type { ComputerPool } from '../src/computers/computer-pool.ts';
import { choose } from '../src/computers/levels.ts';
import { type PlayerView, viewOf } from '../src/computers/view.ts';
import { COLUMNS } from '../src/engine/cell.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { SET_LIMITS } from '../src/engine/sets/set.ts';
import type { OwnRules } from '../src/engine/setup.ts';
import { HOLE } from '../src/engine/strip.ts';
import { compileInto } from '../test/support/compile-once.ts';
import { LONGEST_DECISION_MS, playGame, SPRINT } from './games.ts';
import { processorMs } from './processor-time.ts';
import { percentile, verdict } from './support.ts';

const random = seededRandom(1);
const faceOf = (tileAt: (column: number) => string) =>
  Array.from({ length: COLUMNS }, (_, column) => tileAt(column)).join('');
/** As many strips as a house set may have, crowded and all different, so that a search meets few floors twice. */
const CROWDED = Array.from({ length: SET_LIMITS.strips }, () => {
  const face = faceOf(() => pick([...'....oos^v<>'], random));
  return { face, back: faceOf((column) => (face[column] === HOLE ? HOLE : pick([...'....s^v<>'], random))) };
});
const LONG = { length: 'long', die: 'wild', strips: 'patterned' } as const;
const FORMATS: Record<string, Partial<OwnRules>> = {
  'four seats': {},
  'four seats, sprint': SPRINT,
  'four seats, long': { ...LONG, goal: 3 },
  'four seats, crowded set': { ...LONG, strips: CROWDED, die: [1, 2, 2, 3, 3, 3] },
  'four seats, slow die': { die: [0, 0, 0, 0, 0, 1] },
  duel: { seats: 2 },
  'duel, long': { ...LONG, seats: 2, goal: 3 },
  'duel, crowded set': { ...LONG, seats: 2, strips: CROWDED, die: [1, 2, 2, 3, 3, 3] },
  'co-op': { mode: 'coop' },
  'co-op, long': { ...LONG, mode: 'coop' },
};

/** From each game: this many decisions at even steps, and the last few, where playouts are shortest and most numerous. */
const SPREAD = 8;
const ENDING = 6;
/** This many of a format's slowest decisions are made again, each by a new thread. */
const COLD = 3;

const games = Number(process.argv[2] ?? 10);
assert(Number.isInteger(games) && games > 0, 'The number of games must be a whole number above 0');

function viewsFrom(rules: Partial<OwnRules>, seed: number): PlayerView[] {
  const views: PlayerView[] = [];
  playGame(rules, seed, (position, _seat, playerRandom) => {
    const view = viewOf(position, rules.strips);
    views.push(view);
    return choose('normal', view, playerRandom);
  });
  const step = Math.ceil(views.length / SPREAD);
  return views.filter((_, index) => (index + seed) % step === 0 || index >= views.length - ENDING);
}

const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
try {
  const compiled = await import(
    pathToFileURL(join(compileInto(folder), 'dist/src/computers/computer-pool.js')).href
  );

  /** Makes the decisions one after another in a new thread, whose start counts towards the first. */
  async function timesOf(decisions: readonly { view: PlayerView; seed: number }[]) {
    const pool: ComputerPool = new compiled.ComputerPool({ log: pino(), threads: 1 });
    const timed = [];
    for (const { view, seed } of decisions) {
      const began = processorMs();
      await pool.choose('master', view, seed);
      timed.push({ view, seed, ms: processorMs() - began });
    }
    await pool.close();
    return timed;
  }

  let longest = 0;
  for (const [name, rules] of Object.entries(FORMATS)) {
    const views = Array.from({ length: games }, (_, game) => viewsFrom(rules, game + 1)).flat();
    const timed = await timesOf(views.map((view, seed) => ({ view, seed })));
    const times = timed.map(({ ms }) => ms);
    const cold = [];
    for (const slow of timed.toSorted((a, b) => b.ms - a.ms).slice(0, COLD))
      cold.push(...(await timesOf([slow])).map(({ ms }) => ms));
    const [median, worst, worstCold] = [percentile(times, 0.5), Math.max(...times), Math.max(...cold)];
    console.log(
      `${name}: ${times.length} decisions, median ${median.toFixed(0)} ms, longest ${worst.toFixed(0)} ms, as a thread's first ${worstCold.toFixed(0)} ms`,
    );
    longest = Math.max(longest, worst, worstCold);
  }
  verdict(
    `master's longest decision, ${longest.toFixed(0)} ms, takes under ${LONGEST_DECISION_MS} ms`,
    longest < LONGEST_DECISION_MS,
  );
} finally {
  rmSync(folder, { recursive: true });
}
