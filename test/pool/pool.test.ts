import { execFile } from 'node:child_process';
import { getPriority } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { Background } from '../../src/platform/background.ts';
import { createPool } from '../../src/platform/pool.ts';
import { ManualClock } from '../support/manual-clock.ts';

const WORKER = new URL('./worker.ts', import.meta.url);

function poolOf({ timeoutMs, ...options } = {}, module = WORKER) {
  const pool = createPool({ threads: 1, ...options });
  onTestFinished(() => pool.close());
  return Object.assign(pool, { run: pool.worker(module, timeoutMs) });
}
const outcomes = async (tasks) =>
  (await Promise.allSettled(tasks)).map(({ value, reason }) => value ?? reason.message);

test('a task that throws or kills its thread fails alone', async () => {
  const pool = poolOf();
  const tasks = [0, 'throw', 'die', 6].map(pool.run);
  expect(pool.pending).toBe(4);
  expect(await outcomes(tasks)).toEqual(['a0', 'No such cell', 'worker exited with code: 1', 'b1']);
});

test('a task that hangs times out, and the wait in the queue does not count', async () => {
  const clock = new ManualClock();
  const pool = poolOf({ clock, timeoutMs: 500 });
  await pool.run(0);
  const tasks = outcomes(['hang', 6].map(pool.run));
  await nextTurn();
  clock.advance(500);
  expect(await tasks).toEqual(['A thread gave no answer within 500 ms', 'b1']);
});

test('a module that cannot be loaded fails its tasks', async () => {
  await expect(poolOf({}, new URL('./absent.ts', import.meta.url)).run(0)).rejects.toThrow('absent.ts');
});

test('an idle thread ends', async () => {
  const pool = poolOf({ idleMs: 1 });
  const first = await pool.run('thread');
  await expect.poll(() => pool.run('thread')).not.toBe(first);
});

test('closing fails what is unfinished and what comes later', async () => {
  const pool = poolOf();
  await pool.run(0);
  const tasks = outcomes(['hang', 6].map(pool.run));
  await nextTurn();
  await pool.close();
  expect(await tasks).toEqual(['Terminating worker thread', 'The pool is closed']);
  await expect(pool.run(0)).rejects.toThrow('closed');
});

test.runIf(process.platform === 'linux')(
  'a background thread has a lower priority than the main one',
  async () => {
    const before = getPriority();
    expect(await poolOf({ background: true }).run('priority')).toBe(Math.min(19, before + 10));
    expect(getPriority()).toBe(before);
  },
);

test('a process waits for its tasks, and not for idle threads', async () => {
  const script = `import { createPool } from '${new URL('../../src/platform/pool.ts', import.meta.url)}';
    const run = createPool({ threads: 1, idleMs: 3600000 }).worker(new URL('${WORKER}'));
    console.log(...(await Promise.all([0, 6, 12].map(run))));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe('a0 b1 c2\n');
});

test('in the background, kinds of work take turns, also beside one that never ends', async () => {
  const background = new Background();
  onTestFinished(() => background.close());
  const [stuck, busy, rare] = [1, 2, 3].map(() => background.worker(WORKER));
  outcomes(['hang', 'hang'].map(stuck));
  const done = [];
  const tasks = [...[0, 1, 2].map(busy), rare(6)];
  await Promise.all(tasks.map(async (task) => done.push(await task)));
  expect(done).toEqual(['a0', 'b1', 'b0', 'c0']);
});

test('one thread serves different modules', async () => {
  const pool = poolOf();
  const reverse = pool.worker(new URL('./other-worker.ts', import.meta.url));
  expect(await Promise.all([pool.run(0), reverse('ab'), pool.run(6)])).toEqual(['a0', 'ba', 'b1']);
});
