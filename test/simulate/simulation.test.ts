import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { builtInPlayer, playGame } from '../../src/cli/simulate/game.ts';
import { makeTurnLine } from '../../src/cli/simulate/protocol.ts';
import { reportOf } from '../../src/cli/simulate/report.ts';
import { simulate } from '../../src/cli/simulate/simulation.ts';
import { STANDARD_RULES, STRIP_SET_NAMES } from '../../src/engine/setup.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { SECOND, systemClock } from '../../src/platform/clock.ts';

const TWO_SEATS = { ...STANDARD_RULES, seats: 2 };
const normal = builtInPlayer('normal');
const program = (behaviour) => `run:node "${join(import.meta.dirname, 'program.mjs')}" ${behaviour}`;

const planOf = (changes) => ({
  lineUp: ['normal', 'normal'],
  rules: TWO_SEATS,
  games: 1,
  seed: 1,
  rotate: true,
  ...changes,
});

const run = (plan, threads = 1) =>
  simulate(plan, {
    threads,
    timeoutMs: 60 * SECOND,
    clock: systemClock,
    signal: new AbortController().signal,
    onProgress() {},
  });

/** The turns that the first player of the line-up gets in one game. */
async function turnsOf(plan, game = 0) {
  const turns = [];
  const recording = (turn) => {
    turns.push(turn);
    return normal(turn);
  };
  await playGame(plan, game, [recording, normal]);
  return turns;
}

test.each(STRIP_SET_NAMES)('players are told that the game has %s strips', async (strips) => {
  const turns = await turnsOf(planOf({ rules: { ...TWO_SEATS, strips } }));
  expect(new Set(turns.map(({ view }) => view.strips))).toEqual(new Set([strips]));
});

test.each([
  [true, 0, 0],
  [true, 1, 1],
  [true, 2, 0],
  [false, 1, 0],
])('when rotate is %s, in game %i the first player has seat %i', async (rotate, game, seat) => {
  const turns = await turnsOf(planOf({ rotate }), game);
  expect(new Set(turns.map(({ position }) => actorOf(position)))).toEqual(new Set([seat]));
});

test('each seed and each game has its own deal', async () => {
  const floorOf = async (seed, game) => (await turnsOf(planOf({ seed }), game))[0].position.floor;
  expect(await floorOf(5, 0)).not.toEqual(await floorOf(-5, 0));
  expect(await floorOf(5, 0)).not.toEqual(await floorOf(5, 1));
});

test("the manual's example program beats random, the same on any number of threads", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manual = readFileSync(new URL('../../docs/simulate.md', import.meta.url), 'utf8');
  const file = join(folder, 'player.mjs');
  writeFileSync(file, manual.match(/```js\s(.*?)```/s)[1]);

  const plan = planOf({ lineUp: [`run:node "${file}"`, 'random'], games: 4 });
  const records = await run(plan);
  const [example, random] = reportOf(plan, records).players;
  expect(example.wins.count).toBeGreaterThan(random.wins.count);
  expect(await run(plan, 2)).toEqual(records);
});

test('against a program, hard opens in a thread as it would on the main thread', async () => {
  const plan = planOf({ lineUp: ['hard', program('crash')] });
  // Both games stop at the second player's first turn, with an error that quotes the position.
  const stop = (turn) => Promise.reject(makeTurnLine(turn));
  const turnLine = await playGame(plan, 0, [builtInPlayer('hard'), stop]).catch((line) => line);
  await expect(run(plan)).rejects.toThrow(`It was asked: ${turnLine}`);
});

test.each([
  ['crashes', program('crash'), 'ended with exit code 3 before it answered'],
  ['chooses an illegal action', program('illegal'), 'chose "roll:0", which is illegal (legal: 1:n'],
  ['answers with text', program('notJson'), 'answered "hello", which is not JSON such as'],
  ['answers null', program('jsonNull'), 'answered "null", which is not JSON such as'],
  ['writes a huge line', program('longLine'), 'answered with a line over 1 MiB'],
  ['answers in Windows-1252', program('latin1'), 'answered with a line that is not UTF-8'],
  ['does not exist', 'run:./absent-player', 'ended with exit code'],
])('a program that %s is named in the error', async (_what, player, problem) => {
  await expect(run(planOf({ lineUp: [player, 'easy'] }))).rejects.toThrow(
    `In game 1, the program "${player.slice('run:'.length)}" ${problem}`,
  );
});
