import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { postponed, timeWithin } from '../../src/platform/cluster/outages.ts';
import { Uptime } from '../../src/platform/cluster/uptime.ts';
import { longOutagesSince } from '../../src/platform/store/queries/uptime.ts';
import { openMatchMaker } from '../support/match-maker.ts';
import { AT_PAR, setUp } from './set-up.ts';

async function withStreak(zone = null) {
  const game = await setUp();
  const { world, open, play } = game;
  if (zone) await world.services.accounts.setTimeZone(world.fox.id, zone);
  await play(await open(), AT_PAR);
  const streak = async () => (await world.services.daily.status(world.fox.id)).streak;
  async function beDownFor(ms) {
    await world.idle();
    await world.restart(() => world.clock.advance(ms));
    await world.idle();
  }
  return { ...game, streak, beDownFor };
}

test.each([null, 'America/Los_Angeles'])(
  'in zone %s, days on which the bot was down are no gap',
  async (zone) => {
    const { world, table, open, play, beDownFor } = await withStreak(zone);
    await beDownFor(4 * DAY);
    expect((await table.command(world.fox, 'me')).content).toMatch(/streak.*\b1\b.*\b1\b/i);
    expect((await play(await open(), AT_PAR)).content).toContain('Streak: 2 (best 2)');
    // By now the outage has left the list that timers use.
    await beDownFor(20 * DAY);
    await beDownFor(MINUTE);
    expect((await world.services.daily.streaks([world.fox.id])).get(world.fox.id).current).toBe(2);
  },
);

test('after an outage, the time that was left runs out as usual', async () => {
  const { world, day, streak, beDownFor } = await withStreak('UTC');
  world.clock.advance(35 * HOUR);
  await beDownFor(3 * HOUR);
  expect(await streak()).toEqual({ current: 1, best: 1, endsAt: (day + 2) * DAY + 3 * HOUR });
  world.clock.advance(HOUR);
  expect((await streak()).current).toBe(0);
  await beDownFor(DAY);
  expect((await streak()).current).toBe(0);
});

test('a restart, and a clock that ran ahead for a while, leave the end of a streak alone', async () => {
  const { world, day, streak, beDownFor } = await withStreak();
  await beDownFor(365 * DAY);
  await world.restart(() => world.clock.step(-365 * DAY));
  world.clock.advance(13 * HOUR);
  await beDownFor(MINUTE);
  expect((await streak()).endsAt).toBe((day + 3) * DAY);
});

test('a change of the shard count is no outage, and one shard that is down is one', async () => {
  const { store, clock, log, setAside } = await openMatchMaker();
  async function run(count, ids, ms) {
    const uptime = new Uptime(store, clock, log, { count, ids });
    await uptime.load(setAside);
    uptime.setOnline(true);
    clock.advance(ms);
    await uptime.stop();
  }
  const outages = () => store.read((db) => longOutagesSince(db, 0));
  const start = clock.now();
  await run(1, [0], HOUR);
  await run(2, [0], HOUR);
  await run(1, [0], HOUR);
  expect(await outages()).toEqual([]);
  // Shard 1 starts last, and had nobody in either hour in which shard 0 ran alone.
  await run(2, [0], HOUR);
  await run(2, [1], 0);
  expect(await outages()).toEqual([
    [start + HOUR, start + 2 * HOUR],
    [start + 3 * HOUR, start + 4 * HOUR],
  ]);
});

test('a postponed limit leaves exactly as much time to play, however outages overlap', () => {
  const outages = fc.array(fc.tuple(fc.nat(100), fc.nat(30)));
  fc.assert(
    fc.property(outages, fc.nat(50), fc.integer({ min: 1, max: 50 }), (list, since, length) => {
      const sorted = list.map(([from, ms]) => [from, from + ms]).sort(([a], [b]) => a - b);
      const end = postponed(sorted, since, since + length);
      expect(end - since - timeWithin(sorted, since, end)).toBe(length);
    }),
    { seed: 1 },
  );
});
