import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { writePings } from '../../src/matches/queries/people.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { parseScope } from '../../src/platform/cluster/shards.ts';
import { Uptime } from '../../src/platform/cluster/uptime.ts';
import { Jobs } from '../../src/platform/jobs/jobs.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { SetAside } from '../../src/platform/store/set-aside.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { freshDatabase } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { rowCounts, rowsOf } from '../support/rows.ts';

const COUNT = { name: 'count', parseData: Number };
const PACED = { name: 'paced', isPaced: true, parseData: Number };

async function setUp() {
  const store = await openStore(await freshDatabase());
  onTestFinished(() => store.close());
  const clock = new ManualClock();
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const processes = [];

  function startProcess(handler, scope = 'bot') {
    const shards = parseScope(scope);
    const uptime = new Uptime(store, clock, log, shards);
    const jobs = new Jobs({ store, setAside: new SetAside(store, clock, log), clock, log, shards, uptime });
    jobs.handle(COUNT, handler);
    jobs.handle(PACED, handler);
    jobs.start();
    uptime.setOnline(true);
    const stop = async () => void (await Promise.all([jobs.stop(), uptime.stop()]));
    onTestFinished(stop);
    processes.push(jobs);
    return { jobs, uptime, stop };
  }
  const job = (subject, inMs = 0, serverId = serverIdOf(0)) => ({
    subject,
    owner: { serverId },
    dueAt: clock.now() + inMs,
    data: 0,
  });
  const schedule = (...args) => store.write((db) => processes[0].schedule(db, COUNT, job(...args)));
  async function advance(ms) {
    for (const step of [0, ms]) {
      clock.advance(step);
      for (const { work } of processes) await work.whenIdle();
    }
  }
  return { store, clock, errors, startProcess, job, schedule, advance };
}

function recorder() {
  const subjects = [];
  return { subjects, run: async (subject) => void subjects.push(subject) };
}

test('a job runs when it is due, once, and after a restart too', async () => {
  const { store, startProcess, schedule, advance } = await setUp();
  const handler = recorder();
  const first = startProcess(handler);
  await schedule('soon', MINUTE);
  await schedule('later', HOUR);
  await advance(MINUTE - 1);
  expect(handler.subjects).toEqual([]);
  await advance(1);
  expect(handler.subjects).toEqual(['soon']);

  await first.stop();
  await advance(2 * HOUR);
  startProcess(handler);
  await advance(HOUR);
  expect([handler.subjects, (await rowCounts(store)).jobs]).toEqual([['soon', 'later'], 0]);
});

test('a job is replaced by scheduling it again, and can be cancelled or rolled back', async () => {
  const { store, startProcess, job, schedule, advance } = await setUp();
  const handler = recorder();
  const { jobs } = startProcess(handler);
  await schedule('moved', MINUTE);
  await schedule('moved', HOUR);
  await schedule('cancelled', MINUTE);
  await store.write((db) => jobs.cancel(db, COUNT, 'cancelled'));
  const failing = store.write(async (db) => {
    await jobs.schedule(db, COUNT, job('rolled back'));
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');

  await advance(MINUTE);
  expect(handler.subjects).toEqual([]);
  await advance(HOUR);
  expect(handler.subjects).toEqual(['moved']);
});

test('a job that is scheduled again while it runs is not lost', async () => {
  const { startProcess, schedule, advance } = await setUp();
  let runs = 0;
  startProcess({ run: async () => void (++runs === 1 && (await schedule('again', MINUTE))) });
  await schedule('again');
  await advance(MINUTE);
  expect(runs).toBe(2);
});

test('a step that fails stores nothing and is retried, ever later, while other jobs go on', async () => {
  const { store, errors, startProcess, schedule, advance } = await setUp();
  let isBroken = true;
  startProcess({
    async inTransaction(db, subject) {
      await writePings(db, subject, true);
      if (subject === 'bad' && isBroken) throw new Error('Broken');
      return null;
    },
  });
  await schedule('bad');
  await schedule('good');
  for (let i = 0; i < 60; i++) await advance(5 * SECOND);
  // At 0, 5, 10, 20, 40, 80 and 160 s.
  expect([errors.length, (await rowCounts(store)).people]).toEqual([7, 1]);

  isBroken = false;
  await advance(5 * MINUTE);
  expect(await rowCounts(store)).toMatchObject({ people: 2, jobs: 0 });
});

test('a job that fails for a day is set aside, and gets another try at the next start', async () => {
  const { store, errors, startProcess, schedule, advance } = await setUp();
  let runs = 0;
  const { stop } = startProcess({ run: () => Promise.reject(new Error(`Broken ${++runs}`)) });
  await schedule('bad');
  for (let hours = 0; hours < 23; hours++) await advance(HOUR);
  expect(await store.read(findDamaged)).toEqual([]);
  await advance(2 * HOUR);
  const last = runs;
  await advance(DAY);
  expect(runs).toBe(last);
  expect(errors.at(-1).err.message).toBe(`The job count bad keeps failing: Broken ${last}`);
  expect(await store.read(findDamaged)).toMatchObject([{ kind: 'job', id: 'count bad' }]);

  await stop();
  const mended = recorder();
  startProcess(mended);
  await advance(SECOND);
  expect(mended.subjects).toEqual(['bad']);
  expect(await store.read(findDamaged)).toEqual([]);
});

test.each([{ data: '{"a' }, { type: 'unheard-of' }])(
  'a job with %o is kept and logged once, and others go on',
  async (damage) => {
    const { store, errors, startProcess, schedule, advance } = await setUp();
    const handler = recorder();
    const { stop } = startProcess(handler);
    await schedule('bad', MINUTE);
    await store.write((db) => db.updateTable('jobs').set(damage).execute());
    await schedule('good', MINUTE);
    await advance(HOUR);
    await stop();
    startProcess(handler);
    await advance(HOUR);
    expect(handler.subjects).toEqual(['good']);
    expect(errors).toMatchObject([{ kind: 'job' }]);
    expect(await rowsOf({ store }, 'jobs')).toMatchObject([damage]);
    expect(await store.read(findDamaged)).toHaveLength(1);
  },
);

test('each step of a job is stored once, even if two processes think that they own it', async () => {
  const { clock, startProcess, schedule, advance } = await setUp();
  const steps = [];
  const handler = {
    async inTransaction(_db, _subject, step) {
      steps.push(step);
      return step < 9 ? { dueAt: clock.now(), data: step + 1 } : null;
    },
  };
  startProcess(handler, '0/2');
  startProcess(handler, '0/2');
  await schedule('shared', SECOND);
  await advance(2 * SECOND);
  await advance(2 * SECOND);
  expect(steps).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a job runs only in the process that has its server's shard", async () => {
  const { startProcess, schedule, advance } = await setUp();
  const handlers = [recorder(), recorder(), recorder()];
  for (const [shard, handler] of handlers.entries()) startProcess(handler, `${shard}/3`);
  for (const key of [0, 1, 2, 4]) await schedule(`server ${key}`, 0, serverIdOf(key));
  await advance(2 * SECOND);
  expect(handlers.map(({ subjects }) => subjects.sort())).toEqual([
    ['server 0'],
    ['server 1', 'server 4'],
    ['server 2'],
  ]);
});

test('jobs wait while the bot is offline', async () => {
  const { startProcess, schedule, advance } = await setUp();
  const handler = recorder();
  const { uptime } = startProcess(handler);
  uptime.setOnline(false);
  await schedule('waiting');
  await advance(HOUR);
  expect(handler.subjects).toEqual([]);
  uptime.setOnline(true);
  await advance(0);
  expect(handler.subjects).toEqual(['waiting']);
});

test('a job that was scheduled while the clock was ahead keeps its delay', async () => {
  const { store, clock, startProcess, schedule, advance } = await setUp();
  const handler = recorder();
  const { jobs } = startProcess(handler);
  clock.step(100 * HOUR);
  await schedule('ahead', MINUTE);
  clock.step(-100 * HOUR);
  await store.write((db) => jobs.repairDueTimes(db));
  await advance(MINUTE - 1);
  expect(handler.subjects).toEqual([]);
  await advance(1);
  expect(handler.subjects).toEqual(['ahead']);
});

test('a second handler for a job type is refused', async () => {
  const { jobs } = (await setUp()).startProcess(recorder());
  expect(() => jobs.handle(COUNT, recorder())).toThrow('"count" has two handlers');
});

test.each([
  [['bot'], 1],
  [['0/2', '1/2'], 1],
  [['bot'], 5],
])(
  'on %j, paced jobs of %i requests make about 25 a second, and hold up no other job',
  async (scopes, cost) => {
    const { store, startProcess, job, schedule, advance } = await setUp();
    const done = [];
    const [{ jobs }] = scopes.map((scope) => {
      const run = async (subject) => {
        started.jobs.pace.use(cost - 1);
        done.push(subject);
        return null;
      };
      const started = startProcess({ run }, scope);
      return started;
    });
    await store.write(async (db) => {
      for (let i = 0; i < 200; i++) await jobs.schedule(db, PACED, job(`paced ${i}`, 0, serverIdOf(i % 2)));
    });
    const pass = async (seconds) => {
      for (let ms = 0; ms < seconds * SECOND; ms += 50) await advance(50);
    };
    // A process hears of another's jobs within two seconds.
    await pass(2);
    const before = done.length;
    await pass(2);
    expect(Math.abs((done.length - before) * cost - 50)).toBeLessThanOrEqual(5);
    await schedule('urgent');
    await advance(0);
    expect(done).toContain('urgent');
    expect(new Set(done).size).toBe(done.length);
  },
);
