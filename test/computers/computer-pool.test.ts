import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import {
  ComputerPool,
  MAX_TASKS_PER_THREAD,
  MAX_WAIT_MS,
  THREAD_TIMEOUT_MS,
} from '../../src/computers/computer-pool.ts';
import { choose, LEVELS } from '../../src/computers/levels.ts';
import { viewOf } from '../../src/computers/view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { compiledWorker } from '../support/compile-once.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { DIES, HANGS } from './faulty-worker.ts';

const FAULTY = compiledWorker(new URL('./faulty-worker.ts', import.meta.url));
const position = newGame({}, seededRandom(3));
const view = viewOf(position);
const legal = legalActions(position);

function setUp(workerModule = undefined) {
  const warnings = [];
  const clock = new ManualClock();
  const log = { debug() {}, warn: ({ err }) => warnings.push(err.message) };
  const pool = new ComputerPool({ log, clock, threads: 1, workerModule });
  onTestFinished(() => pool.close());
  const inTime = (seed = 0) => pool.chooseInTime('hard', view, seed);
  const hard = async (seed = 0) => (await inTime(seed)).action;
  return { pool, clock, warnings, hard, inTime };
}

test.each(LEVELS)('%s answers as it would on the main thread', async (level) => {
  const { pool, warnings } = setUp();
  expect(await pool.choose(level, view, 9)).toEqual(choose(level, view, seededRandom(9)));
  expect(warnings).toEqual([]);
});

test('effort falls as the queue grows, and past its limit the answer comes at once', async () => {
  const { hard } = setUp(FAULTY);
  const queued = Promise.all(Array.from({ length: MAX_TASKS_PER_THREAD }, () => hard()));
  expect(legal).toContainEqual(await Promise.race([hard(), nextTurn('late')]));
  const efforts = (await queued).map(({ effort }) => effort);
  expect([efforts[0], efforts[1], efforts[3], efforts.at(-1)]).toEqual([1, 1, 1 / 2, 1 / 16]);
  expect(await hard()).toEqual({ effort: 1 });
});

test('when a worker dies, the normal level answers and a warning is logged', async () => {
  const { hard, warnings } = setUp(FAULTY);
  expect(await hard(DIES)).toEqual(choose('normal', view, seededRandom(DIES)));
  expect(warnings).toEqual(['worker exited with code: 1']);
});

test('a worker that hangs blocks no match, and is replaced', async () => {
  const { hard, clock, warnings } = setUp(FAULTY);
  await hard();
  const answers = Promise.all([hard(HANGS), hard()]);
  await nextTurn();
  clock.advance(MAX_WAIT_MS);
  for (const action of await answers) expect(legal).toContainEqual(action);
  clock.advance(THREAD_TIMEOUT_MS);
  expect(await hard()).toHaveProperty('effort');
  expect(warnings).toEqual([expect.stringContaining('no answer')]);
});

test('closing answers unfinished and later tasks, and warns of nothing', async () => {
  const { hard, pool, warnings } = setUp(FAULTY);
  const open = hard(HANGS);
  await nextTurn();
  await pool.close();
  expect(legal).toContainEqual(await open);
  expect(legal).toContainEqual(await hard());
  expect(warnings).toEqual([]);
});

test('a choice says whether it was made below full strength', async () => {
  const { inTime } = setUp(FAULTY);
  const choices = await Promise.all([inTime(), inTime(), inTime()]);
  expect(choices.map(({ isWeakened }) => isWeakened)).toEqual([false, false, true]);
  expect((await inTime(DIES)).isWeakened).toBe(true);
});

test('a game with no clock waits for its rival at full strength, and gets no substitute', async () => {
  const { pool, clock } = setUp(FAULTY);
  const waiting = Array.from({ length: MAX_TASKS_PER_THREAD + 2 }, () => pool.choose('master', view, 0));
  clock.advance(MAX_WAIT_MS);
  expect(await Promise.all(waiting)).toEqual(waiting.map(() => ({ effort: 1 })));
  await expect(pool.choose('master', view, DIES)).rejects.toThrow('worker exited');
});
