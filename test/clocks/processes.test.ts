import { expect, onTestFinished, test } from 'vitest';
import { startClock } from '../../src/matches/timers/clock.ts';
import { runTimer } from '../../src/matches/timers/run-timer.ts';
import { dueAt } from '../../src/matches/timers/timing.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { firstIdOnShard } from '../../src/platform/cluster/shards.ts';
import { Uptime } from '../../src/platform/cluster/uptime.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';

/** The timers run on one shard, and the player to move has their board on another. */
async function setUp() {
  const maker = await openMatchMaker();
  const { store, clock, log, matches } = maker;
  const [here, there] = [0, 1].map((id) => new Uptime(store, clock, log, { count: 2, ids: [id] }));
  onTestFinished(async () => void (await Promise.all([here.stop(), there.stop()])));
  for (const uptime of [here, there]) uptime.setOnline(true);
  const { id } = await maker.begin([FOX, OWL], { format: 'sprint', clock: true });
  await maker.change(id, (match, context) => startClock(match, match, context));
  const screens = { sightOf: async () => ({ serverId: firstIdOnShard(1), isShown: true, isAsleep: false }) };
  async function pass(ms) {
    for (let left = ms; left > 0; left -= SECOND) {
      clock.advance(SECOND);
      await Promise.all([here.work.whenIdle(), there.work.whenIdle()]);
      const match = await matches.find(id);
      if (match.timer && dueAt(match) <= clock.now())
        await runTimer(match, clock.now(), { ...maker, uptime: here, screens });
    }
    return (await matches.find(id)).stopReason;
  }
  return { there, pass };
}

test('time runs out on a board of another process, once that has shown that it was up', async () => {
  const { pass } = await setUp();
  expect([await pass(121 * SECOND), await pass(11 * SECOND)]).toEqual([null, 'out-of-time']);
});

test("that process's outage costs nothing", async () => {
  const { there, pass } = await setUp();
  await pass(MINUTE);
  there.setOnline(false);
  expect(await pass(2 * MINUTE)).toBeNull();
  there.setOnline(true);
  expect([await pass(MINUTE), await pass(15 * SECOND)]).toEqual([null, 'out-of-time']);
});

test('if it stays down, the opponent waits three minutes and nobody loses', async () => {
  const { there, pass } = await setUp();
  there.setOnline(false);
  expect([await pass(3 * MINUTE), await pass(SECOND)]).toEqual([null, 'unseen']);
});
