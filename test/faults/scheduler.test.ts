import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { choose } from '../../src/computers/levels.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { withPerson } from '../../src/matches/match.ts';
import { Computers } from '../../src/matches/play/computer-moves.ts';
import { Scheduler } from '../../src/matches/timers/scheduler.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { Uptime } from '../../src/platform/cluster/uptime.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { poll } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

const log = pino({ level: 'silent' });
const answer = (level, view, seed) => ({
  action: choose(level, view, seededRandom(seed)),
  isWeakened: false,
});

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
  for (const [i, id] of ids.entries()) {
    await services.matches.change(id, null, (match, { now }) => ({
      ...withPerson(match, match.people[0].userId, { presence: 'away' }),
      timer: { kind: 'act', since: now, at: now - 100 + i, reminded: false },
    }));
  }
  const uploading = new Set(ids.slice(0, 18));
  const decisions = [];
  const scheduler = new Scheduler({
    ...services,
    store,
    clock,
    log,
    computers: new Computers(
      {
        chooseInTime: (...question) =>
          new Promise((resolve) => decisions.push(() => resolve(answer(...question)))),
      },
      seededRandom(1),
    ),
    screens: {
      shownAt: async () => null,
      whenIdle: (id) => (uploading.has(id) ? new Promise(() => {}) : Promise.resolve()),
    },
  });
  services.matches.onChange(({ match }) => uploading.add(match.id));
  services.uptime.setOnline(true);
  await poll(() => decisions.length >= 16);
  // Gives the scheduler a turn in which to start a seventeenth.
  await store.write(async () => {});
  expect(decisions).toHaveLength(16);
  for (const finish of decisions) finish();
  await poll(() => decisions.length === 18);
  for (const finish of decisions) finish();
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
