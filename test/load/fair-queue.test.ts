import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { Busy, FairQueue } from '../../src/platform/fair-queue.ts';

const ROOMY = { person: 99, server: 99, everybody: 99 };

/** A task is named by its server, its person and a number, such as `Ax1`. It runs until it is told to end. */
function queueWith(options = {}) {
  const queue = new FairQueue({ bounds: ROOMY, ...options });
  const [started, running] = [[], []];
  const work = (name) => () =>
    new Promise((resolve, reject) => {
      started.push(name);
      running.push({ end: () => resolve(name), fail: () => reject(new Error('failed')) });
    });
  const ask = (name, key = name, asker = { serverId: name[0], userId: name[1] }) =>
    queue.run(key, asker, work(name)).catch((error) => (error instanceof Busy ? error.whose : error.message));
  async function endAll() {
    for (await setImmediate(); running.length > 0; await setImmediate()) running.shift().end();
  }
  return { queue, ask, started, running, endAll };
}

test('servers take turns, and so do the people of a server', async () => {
  const { ask, started, endAll } = queueWith();
  for (const name of ['Ax1', 'Ax2', 'Ax3', 'Ay1', 'Bz1', 'Bz2', 'Cw1']) void ask(name);
  await endAll();
  expect(started).toEqual(['Ax1', 'Bz1', 'Cw1', 'Ay1', 'Bz2', 'Ax2', 'Ax3']);
});

test('"busy" names the bound that was reached, and a place is free again once its task ends', async () => {
  const { ask, endAll } = queueWith({ bounds: { person: 2, server: 3, everybody: 4 } });
  const answers = ['Ax1', 'Ax2', 'Ax3', 'Bx4', 'Ay1', 'Az1', 'Bw1', 'Cv1'].map((name) => ask(name));
  await endAll();
  expect((await Promise.all(answers)).join(' ')).toBe('Ax1 Ax2 person person Ay1 server Bw1 everybody');
  const again = ask('Ax3');
  await endAll();
  expect(await again).toBe('Ax3');
});

test('people outside servers share no bound', async () => {
  const { ask, endAll } = queueWith({ bounds: { ...ROOMY, server: 1 } });
  const answers = ['x', 'y'].map((userId) => ask(userId, userId, { userId, serverId: null }));
  await endAll();
  expect(await Promise.all(answers)).toEqual(['x', 'y']);
});

test('equal tasks run once, even for somebody at their bound, and nobody shares a refusal', async () => {
  const { queue, ask, started, endAll } = queueWith({ bounds: { ...ROOMY, person: 1 }, cache: { max: 9 } });
  const answers = [ask('Ax1', 'a'), ask('Ax2', 'a'), ask('Ax3', 'b'), ask('Ay1', 'b')];
  await endAll();
  expect(await Promise.all(answers)).toEqual(['Ax1', 'Ax1', 'person', 'Ay1']);
  expect(await ask('Bz1', 'a')).toBe('Ax1');
  queue.drop('a');
  void ask('Bz2', 'a');
  await endAll();
  expect(started).toEqual(['Ax1', 'Ay1', 'Bz2']);
});

test('a failure is not kept, and holds up nobody', async () => {
  const { ask, running, endAll } = queueWith({ cache: { max: 9 } });
  const answers = [ask('Ax1', 'a'), ask('Ay1', 'a'), ask('Bz1')];
  await setImmediate();
  running.shift().fail();
  await endAll();
  answers.push(ask('Ax2', 'a'));
  await endAll();
  expect(await Promise.all(answers)).toEqual(['failed', 'failed', 'Bz1', 'Ax2']);
});

test('what everybody waits for starts at once, however full the queue is', async () => {
  const { ask, started } = queueWith({ bounds: { ...ROOMY, everybody: 1 } });
  void ask('Ax1');
  await setImmediate();
  void ask('today', 'today', null);
  expect(started).toEqual(['Ax1', 'today']);
});

test.each([1, 3])(
  'with %i at a time, a newcomer waits for one task of each server at most',
  async (concurrency) => {
    const random = seededRandom(concurrency);
    for (let game = 0; game < 20; game++) {
      const { ask, started, running, endAll } = queueWith({ concurrency });
      const askAny = (n) => ask(`${'ABC'[random(3)]}${'xyz'[random(3)]}${n}`);
      for (let n = random(30); n > 0; n--) void askAny(n);
      await setImmediate();
      const before = started.length;
      void ask('Nn1');
      for (let n = 100; !started.includes('Nn1'); n++) {
        void askAny(n);
        running.splice(random(running.length || 1), 1)[0]?.end();
        await setImmediate();
        expect(running.length).toBeLessThanOrEqual(concurrency);
      }
      const ahead = started.slice(before, started.indexOf('Nn1')).map(([server]) => server);
      expect(ahead).toEqual([...new Set(ahead)]);
      await endAll();
    }
  },
);
