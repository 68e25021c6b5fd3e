import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { scheduleBackups } from '../../src/app/backups.ts';
import { writePings } from '../../src/matches/queries/people.ts';
import { Background } from '../../src/platform/background.ts';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { ONE_SHARD } from '../../src/platform/cluster/shards.ts';
import { Jobs } from '../../src/platform/jobs/jobs.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { backupPath, copyDatabase, restoreDatabase } from '../../src/platform/store/sqlite/backup.ts';
import { work as upkeep } from '../../src/platform/store/sqlite/backup-upkeep.ts';
import { readDatabase } from '../../src/platform/store/sqlite/inspect.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const START = Date.UTC(2030, 0, 1);

async function setUp({ everyMs = DAY, keepMs = 2 * DAY } = {}) {
  const database = join(scratchFolder(), 'a.db');
  await (await openStore(database)).close();
  const folder = join(dirname(database), 'backups');
  const policy = { database, everyMs, keepMs };
  const runAt = (now) => upkeep({ ...policy, now });
  return {
    database,
    folder,
    policy,
    runAt,
    files: () => (fs.existsSync(folder) ? fs.readdirSync(folder) : []),
    runHours(from, to) {
      for (let hour = from; hour <= to; hour++) runAt(START + hour * HOUR);
    },
  };
}

const backupOf = (day) => `a-2030-01-0${day}T000000Z-scheduled.db`;

test('a backup is made each day, and deleted when its days are up', async () => {
  const { runHours, files } = await setUp();
  runHours(0, 47);
  expect(files()).toEqual([backupOf(1), backupOf(2)]);
  runHours(48, 48);
  expect(files()).toEqual([backupOf(2), backupOf(3)]);
});

test('a clock 60 days ahead deletes nothing, and does not put off later backups', async () => {
  const { runHours, runAt, files } = await setUp();
  runHours(0, 24);
  for (const now of [START + 60 * DAY, START + 25 * HOUR, START + 61 * DAY, START + 26 * HOUR]) {
    expect(runAt(now).deleted).toEqual([]);
  }
  expect(files()).toEqual(
    expect.arrayContaining([backupOf(1), backupOf(2), expect.stringContaining('-03-02T')]),
  );
  runHours(27, 80);
  expect(files()).toEqual(['a-2030-01-03T020000Z-scheduled.db', 'a-2030-01-04T020000Z-scheduled.db']);
});

test('the copies from migrations and restores are deleted, and no other file is', async () => {
  const { database, folder, runHours, files } = await setUp({ everyMs: 0, keepMs: 3 * HOUR });
  const others = ['', 'before-0002-records', 'replaced', 'scheduled'].map((label) =>
    backupPath(database, 0, label),
  );
  for (const path of others) copyDatabase(database, path);
  fs.writeFileSync(join(folder, 'mine.db.1.partial'), '');
  const before = files();

  const migrations = { ...MIGRATIONS, '9999-later': { up: async () => {} } };
  await (await openStore(database, { migrations })).close();
  fs.writeFileSync(`${database}-wal`, '');
  restoreDatabase(others[0], database, START);
  runHours(0, 1);
  expect(files()).toHaveLength(before.length + 3);
  runHours(2, 3);
  expect(files()).toEqual(before);
});

test('the newest backup stays while new ones fail', async () => {
  const { database, runHours, runAt, files } = await setUp({ everyMs: HOUR, keepMs: 2 * HOUR });
  runHours(0, 1);
  fs.writeFileSync(database, 'Not a database any more.');
  for (const hour of [2, 3, 4, 5]) expect(() => runAt(START + hour * HOUR)).toThrow(/not a Booty Hunter/);
  expect(files()).toEqual(['a-2030-01-01T010000Z-scheduled.db']);
});

test('a backup that a crash cut short is removed and made again', async () => {
  const { runAt, files } = await setUp();
  const { made } = runAt(START);
  fs.renameSync(made, `${made}.123.partial`);
  const again = runAt(START + MINUTE).made;
  expect(files()).toEqual([basename(again)]);
});

test.each([
  '{"copies": [',
  '{"checkedAt":0,"copies":[{"name":"../a.db","label":"","madeAt":0,"ageMs":1e12}]}',
])('a damaged list deletes nothing, and backups go on (%#)', async (list) => {
  const { database, runAt } = await setUp();
  runAt(START);
  fs.writeFileSync(`${database}.backups.json`, list);
  expect(runAt(START + DAY)).toEqual({ deleted: [], made: expect.stringContaining(backupOf(2)) });
});

async function startJobs(database, policy, clock) {
  const store = await openStore(database);
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const jobs = new Jobs({ store, clock, log, shards: ONE_SHARD, uptime: { online: true, onOnline() {} } });
  await scheduleBackups({ store, clock, log, jobs, background: new Background() }, policy);
  jobs.start();
  const stop = () => jobs.stop().then(store.close);
  onTestFinished(stop);
  async function advance(ms) {
    await jobs.work.whenIdle();
    clock.advance(ms);
    await jobs.work.whenIdle();
  }
  const dueTimes = () => store.read((db) => db.selectFrom('jobs').select('due_at').execute());
  return { store, errors, advance, dueTimes, stop };
}

test('the job backs up a running bot, even after a start with the clock ahead', async () => {
  const { database, policy, folder, files } = await setUp();
  await (await startJobs(database, policy, new ManualClock(START + 60 * DAY))).stop();
  const { store, advance, errors, dueTimes } = await startJobs(database, policy, new ManualClock(START));
  await store.write((db) => writePings(db, 'fox', false));
  await advance(MINUTE);
  const people = (name) =>
    readDatabase(join(folder, name), (db) => db.prepare('select id from people').all());
  expect([files().map(people), errors]).toEqual([[[{ id: 'fox' }]], []]);
  expect(await dueTimes()).toEqual([{ due_at: START + MINUTE + HOUR }]);
});

test('a failed backup is logged with its cause, and waits for the next hour', async () => {
  const { database, policy, folder } = await setUp();
  fs.writeFileSync(folder, 'A file where the folder should be');
  const { advance, errors, dueTimes } = await startJobs(database, policy, new ManualClock(START));
  await advance(MINUTE);
  expect(errors).toMatchObject([{ err: { message: expect.stringMatching(/backups.*Check the path/) } }]);
  expect(await dueTimes()).toEqual([{ due_at: START + MINUTE + HOUR }]);
});

test('with no policy, as after a move to PostgreSQL, the stored job ends', async () => {
  const { database, policy, files } = await setUp();
  const clock = new ManualClock(START);
  await (await startJobs(database, policy, clock)).stop();
  const { advance, errors, dueTimes } = await startJobs(database, undefined, clock);
  await advance(MINUTE);
  expect([await dueTimes(), errors, files()]).toEqual([[], [], []]);
});
