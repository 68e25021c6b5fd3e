import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/clock.ts';
import { Uptime } from '../../src/cluster/uptime.ts';
import { choose } from '../../src/computers/levels.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { withPerson } from '../../src/matches/match.ts';
import { Computers } from '../../src/matches/play/computer-moves.ts';
import { Scheduler } from '../../src/matches/timers/scheduler.ts';
import { openStore } from '../../src/store/store.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { until } from '../support/table.ts';
import { scratchFolder, startWorld } from '../support/world.ts';
import { lull } from './trouble.ts';

const log = pino({ level: 'silent' });
const answer = (level, view, seed) => choose(level, view, seededRandom(seed));

test('timers run 16 at a time, and matches that wait for a picture hold up no others', async () => {
  const world = await startWorld();
  const ids = [];
  for (let i = 0; i < 36; i++) {
    const user = world.standIn.addUser({ name: `Vole ${i}` });
    const table = await world.table().begin([user], { mode: 'coop' }, 'Play every seat');
    ids.push((await table.turn()).match.id);
  }
  await world.app.stop();
  world.app = null;
  const { services, store, clock } = world;
  services.uptime.setOnline(true);
  for (const [i, id] of ids.entries()) {
    await services.matches.change(id, null, (match, { now }) => ({
      ...withPerson(match, match.people[0].userId, { presence: 'away' }),
      timer: { kind: 'act', since: now, at: now - 100 + i, reminded: false },
    }));
  }
  const uploading = new Set(ids.slice(0, 18));
  const thoughts = [];
  const scheduler = new Scheduler({
    ...services,
    store,
    clock,
    log,
    computers: new Computers(
      {
        choose: (...question) => new Promise((resolve) => thoughts.push(() => resolve(answer(...question)))),
      },
      seededRandom(1),
    ),
    audience: {
      show: (id) => uploading.add(id),
      settled: (id) => (uploading.has(id) ? new Promise(() => {}) : Promise.resolve()),
    },
  });
  scheduler.wake(clock.now());
  await until(() => thoughts.length >= 16);
  await lull(world);
  expect(thoughts).toHaveLength(16);
  for (const finish of thoughts) finish();
  await until(() => thoughts.length === 18);
  for (const finish of thoughts) finish();
  await scheduler.stop();
  await services.uptime.stop();
  expect(uploading.size).toBe(36);
});

test("each of a server's outages is given back, and one that overlaps the bot's counts once", async () => {
  const store = await openStore(join(scratchFolder(), 'test.db'));
  onTestFinished(() => store.close());
  const clock = new ManualClock();
  const uptime = new Uptime(store, clock, log);
  const since = clock.now();
  uptime.setOnline(true);
  for (const isBotOnline of [true, false]) {
    uptime.setServerAvailable('1', false);
    uptime.setOnline(isBotOnline);
    clock.advance(MINUTE);
    uptime.setOnline(true);
    uptime.setServerAvailable('1', true);
    clock.advance(SECOND);
  }
  expect([uptime.lostSince('1', since), uptime.lostSince('2', since)]).toEqual([2 * MINUTE, MINUTE]);
  await uptime.stop();
});
