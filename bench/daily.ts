// Generates and checks a year of puzzles, from seeds that no bot uses: node --import tsx bench/daily.ts [days] [first date]
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { seededRandom } from '../src/engine/random.ts';
import { generatePuzzle } from '../src/practice/daily/generator/generate.ts';
import { winningLine } from '../src/practice/daily/generator/solver.ts';
import { straightHome, WITHOUT_TRICK } from '../src/practice/daily/generator/tricks.ts';
import { anyAction, towardHome, winRate } from '../src/practice/daily/generator/win-rate.ts';
import { isHome, playThrough } from '../src/practice/daily/playthrough.ts';
import { dayOf, makePuzzle, parsePuzzle, roundsUsed } from '../src/practice/daily/puzzle.ts';
import { processorMs } from './processor-time.ts';

const days = Number(process.argv[2] ?? 365);
const firstDay = dayOf(Date.parse(process.argv[3] ?? '2027-01-01'));
assert(Number.isInteger(days) && days > 0 && firstDay >= 0, 'Usage: bench/daily.ts [days] [YYYY-MM-DD]');

/** Generates one day's puzzle, and measures the longest time for which it blocked the event loop. */
async function timed(day: number) {
  const counter = { actions: 0 };
  const began = processorMs();
  let [last, stall] = [began, 0];
  const lap = () => {
    const now = processorMs();
    [last, stall] = [now, Math.max(stall, now - last)];
  };
  let watcher = setImmediate(function watch() {
    lap();
    watcher = setImmediate(watch);
  });
  const puzzle = await generatePuzzle(seededRandom(day), counter);
  clearImmediate(watcher);
  lap();
  return { puzzle: parsePuzzle(makePuzzle(puzzle)), actions: counter.actions, ms: last - began, stall };
}

async function check(day: number) {
  const { puzzle, ...cost } = await timed(day);
  const { par, trick, solution, rolls } = puzzle;
  const counter = { actions: 0 };
  const { position } = playThrough(puzzle, solution);
  assert(isHome(position) && roundsUsed(puzzle, position) === par, `Day ${day}: the solution misses par`);
  assert(!winningLine(puzzle, par - 1, counter), `Day ${day}: par can be beaten`);
  assert(
    !winningLine(puzzle, rolls.length, counter, WITHOUT_TRICK[trick]),
    `Day ${day}: the trick is not needed`,
  );
  assert(!winningLine(puzzle, rolls.length, counter, straightHome), `Day ${day}: running straight home wins`);
  // Use a different seed from the generator's, which chose this puzzle because its own random tries lost.
  const [towardHomeWins, randomWins] = [towardHome, anyAction].map(
    (strategy) => 100 * winRate(puzzle, strategy, seededRandom(-day), counter),
  );
  return {
    ...cost,
    par,
    trick,
    taps: solution.length,
    towardHomeWins: towardHomeWins ?? 0,
    randomWins: randomWins ?? 0,
  };
}

const results: Awaited<ReturnType<typeof check>>[] = [];
for (let day = firstDay; day < firstDay + days; day++) results.push(await check(day));

console.log(`${days} puzzles checked on ${cpus()[0]?.model}, Node ${process.version}`);
for (const field of ['trick', 'par', 'taps'] as const) {
  const values = results.map((result) => String(result[field]));
  const kinds = [...new Set(values)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  console.log(
    field,
    kinds.map((kind) => `${kind}: ${values.filter((value) => value === kind).length}`).join(', '),
  );
}
const MEASURES = {
  actions: 'actions played to generate',
  ms: 'processor ms to generate',
  stall: 'longest stall, processor ms',
  towardHomeWins: '% won by random play toward home',
  randomWins: '% won by random play',
} as const;
for (const [field, title] of Object.entries(MEASURES)) {
  const values = results.map((result) => result[field as keyof typeof MEASURES]).sort((a, b) => a - b);
  const at = (share: number) => values[Math.floor(share * (days - 1))]?.toFixed(1);
  console.log(`${title}: median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`);
}
