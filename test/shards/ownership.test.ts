import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { outdatedBoardIds } from '../../src/matches/queries/boards.ts';
import { earliestDue, openMatchesAfter } from '../../src/matches/queries/shard-matches.ts';
import { DAY, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { everyShard, owns, parseScope } from '../../src/platform/cluster/shards.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { shardOf } from '../../src/sandbox/world/snowflakes.ts';
import { freshDatabase } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { FOX, MatchMaker, OWL } from '../support/match-maker.ts';
import { serverIdOf } from './server-ids.ts';

const SERVERS = [0, 1, 2, 3, 4, 5].map(serverIdOf);
const keysOf = (serverIds) => serverIds.map((id) => SERVERS.indexOf(id)).sort();

/** A match on each server, and `processFor`, which gives the services of a process that runs some shards. */
async function setUp(serverIds = SERVERS) {
  const store = await openStore(await freshDatabase());
  onTestFinished(() => store.close());
  const clock = new ManualClock();
  const log = pino({ level: 'silent' });
  const limits = { perPerson: 60, perServer: 1000 };
  const setup = { store, clock, log, limits, random: seededRandom(1), computerDelayMs: 0 };
  const processFor = (scope) =>
    new MatchMaker({
      store,
      clock,
      server: {},
      services: createServices({ ...setup, shards: parseScope(scope) }),
    });
  const maker = processFor('bot');
  const serverOf = new Map();
  for (const serverId of serverIds) serverOf.set((await maker.begin([FOX, OWL], { serverId })).id, serverId);
  const keysOfMatches = (ids) => keysOf(ids.map((id) => serverOf.get(id)));
  async function boot(scope) {
    const process = processFor(scope);
    await process.uptime.load(process.setAside);
    process.uptime.setOnline(true);
    return process;
  }
  return { store, clock, processFor, boot, keysOfMatches };
}

test("the database and the code find a server's shard as Discord does", async () => {
  const random = seededRandom(5);
  const large = Array.from({ length: 30 }, () =>
    String((BigInt(random(2 ** 30)) << 33n) + BigInt(random(2 ** 30))),
  );
  const serverIds = ['4194303', '4194304', String(2n ** 63n - 1n), ...large];
  const { store } = await setUp(serverIds);
  for (const shards of ['0/2', '1-2/3', '0,5-6/7', '0-499/1000'].map(parseScope)) {
    const own = serverIds.filter((id) => shards.ids.includes(shardOf(id, shards.count)));
    const due = await store.read((db) => earliestDue(db, shards, 100));
    expect(due.map(({ serverId }) => serverId).sort()).toEqual(own.toSorted());
    expect(serverIds.filter((id) => owns(shards, id))).toEqual(own);
  }
  expect(await store.read((db) => earliestDue(db, everyShard(3), 100))).toHaveLength(serverIds.length);
});

test('a process catches up on its own matches only', async () => {
  const { store, keysOfMatches } = await setUp();
  const shards = parseScope('1/3');
  const open = await store.read((db) => openMatchesAfter(db, shards, '', 100));
  expect(keysOfMatches(open.map(({ id }) => id))).toEqual([1, 4]);
  expect(keysOfMatches(await store.read((db) => outdatedBoardIds(db, shards)))).toEqual([1, 4]);
});

test("a process neither takes another's servers for removed nor purges them", async () => {
  const { store, clock, processFor } = await setUp();
  const kept = async () => {
    const rows = await store.read((db) => db.selectFrom('guilds').selectAll().orderBy('id').execute());
    return rows.map(({ id, removed_at }) => `${SERVERS.indexOf(id)}${removed_at === null ? '' : ' removed'}`);
  };
  async function runJobs(scope, days = 0) {
    const process = processFor(scope);
    await process.startJobs((id) => id !== SERVERS[4] && owns(process.shards, id));
    for (let day = 0; day < days; day++) {
      clock.advance(DAY);
      await process.jobs.work.whenIdle();
    }
    await process.stopJobs();
  }
  await runJobs('0/2');
  expect(await kept()).toEqual(['0', '1', '2', '3', '4 removed', '5']);
  await runJobs('1/2', 31);
  expect(await kept()).toContain('4 removed');
  await runJobs('1/3', 30);
  expect(await kept()).toEqual(['0', '1', '2', '3', '5']);
});

test("a change to another process's match is announced in that process, once", async () => {
  const { clock, processFor, keysOfMatches } = await setUp();
  const processes = ['0/3', '1/3', '2/3'].map(processFor);
  const announced = processes.map(() => []);
  for (const [i, process] of processes.entries()) {
    process.matches.onChange(
      ({ type, match }) => type === 'changed-elsewhere' && announced[i].push(match.id),
    );
  }
  async function announcedAfterPolling() {
    clock.advance(2 * SECOND);
    for (const { jobs } of processes) await jobs.work.whenIdle();
    return announced.map((ids) => keysOfMatches(ids.splice(0)));
  }

  await processes[0].accounts.forget(FOX.id);
  for (const process of processes) await process.startJobs();
  expect(await announcedAfterPolling()).toEqual([[], [1, 4], [2, 5]]);
  expect(await announcedAfterPolling()).toEqual([[], [], []]);

  await processes[2].accounts.forget(OWL.id);
  expect(await announcedAfterPolling()).toEqual([[0, 3], [1, 4], []]);
});

test('each server gets back the time that its own process was down, through every change of the count', async () => {
  const { clock, boot } = await setUp([]);
  const since = clock.now();
  const stop = (...processes) => Promise.all(processes.map(({ uptime }) => uptime.stop()));
  const minutesLost = (processes) =>
    SERVERS.map(
      (id) => processes.find(({ shards }) => owns(shards, id)).uptime.lostSince(id, since) / MINUTE,
    );

  const whole = await boot('bot');
  clock.advance(MINUTE);
  await stop(whole);
  clock.advance(MINUTE);
  const [even, odd] = [await boot('0/2'), await boot('1/2')];
  clock.advance(MINUTE);
  await stop(odd);
  clock.advance(10 * MINUTE);
  await stop(even);
  clock.advance(2 * MINUTE);
  const three = await Promise.all(['0/3', '1-2/3'].map(boot));
  clock.advance(MINUTE);
  expect(minutesLost(three)).toEqual([3, 13, 3, 13, 3, 13]);

  await stop(three[0]);
  clock.advance(4 * MINUTE);
  await stop(three[1]);
  const again = await boot('bot');
  expect(minutesLost([again])).toEqual([7, 13, 3, 17, 3, 13]);
  await stop(again);
});
