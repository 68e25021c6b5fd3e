import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZONES } from '../../src/bot/messages/time-zone-list.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { localDay, momentAt } from '../../src/platform/time-zones.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { endOfNextDay, streakOf } from '../../src/practice/daily/streak.ts';
import { AT_PAR, setUp } from './set-up.ts';

const CALIFORNIA = 'America/Los_Angeles';
const MONDAY = dayOf(Date.parse('2030-01-14'));

const solvedAt = (at, zone) => ({
  day: dayOf(at),
  points: 3,
  scored_at: at,
  next_day_ends_at: zone && endOfNextDay(zone, at),
});

test.each([
  ['', 0, 0],
  ['7:3 8:2 9:3', 3, 3],
  ['8:3 9:3 10:2', 3, 3],
  ['7:3 8:3', 2, 2],
  ['6:3 7:3', 0, 2],
  ['8:3 9:3 10:0', 0, 2],
  ['5:3 6:3 7:3 9:2 10:3', 5, 5],
  ['4:3 5:3 6:3 9:2 10:3', 2, 3],
  ['7:3 8:0 9:3', 1, 1],
  ['10:3 11:3', 1, 1],
])(
  'on day 10, the scores "%s" of an earlier release are a streak of %i, at best %i',
  (text, current, best) => {
    const scores = [...text.matchAll(/(\d+):(\d)/g)].map(([, day, points]) => ({
      day: +day,
      points: +points,
      scored_at: null,
      next_day_ends_at: null,
    }));
    expect(streakOf(scores, 10 * DAY)).toMatchObject({ current, best });
  },
);

test.each([
  ['Tuesday evening', 1, 23, 2, 2],
  ['Wednesday morning', 2, 9, 1, 2],
  ['Thursday morning', 3, 9, 1, 1],
])('in California, Monday morning and %s', (_, days, hour, withZone, without) => {
  const times = [momentAt(CALIFORNIA, MONDAY, 9), momentAt(CALIFORNIA, MONDAY + days, hour)];
  const lengthIn = (zone) =>
    streakOf(
      times.map((at) => solvedAt(at, zone)),
      times[1],
    ).current;
  expect([lengthIn(CALIFORNIA), lengthIn(null)]).toEqual([withZone, without]);
});

test('a miss after its own day is only a gap', () => {
  const missedAt = (at) => ({ ...solvedAt(at, null), day: 9, points: 0 });
  const lengthWith = (miss) =>
    streakOf([solvedAt(8 * DAY, null), miss, solvedAt(10 * DAY, null)], 10 * DAY).current;
  expect([9, 10].map((day) => lengthWith(missedAt(day * DAY)))).toEqual([1, 2]);
});

test('a puzzle on each UTC day counts once, however the zone changes', () => {
  const plays = fc.array(fc.tuple(fc.nat(DAY - 1), fc.option(fc.constantFrom(...ZONES))), { minLength: 1 });
  fc.assert(
    fc.property(plays, (list) => {
      const scores = list.map(([time, zone], i) => solvedAt((MONDAY + i) * DAY + time, zone));
      expect(streakOf(scores, (MONDAY + list.length + 1) * DAY - 1).current).toBe(list.length);
    }),
    { seed: 1 },
  );
});

test('hours are right across changes of daylight time, and in every zone on offer', () => {
  const at = (date, hour) =>
    new Date(momentAt(CALIFORNIA, dayOf(Date.parse(date)), hour)).toISOString().slice(5, 13);
  expect([at('2030-03-09', 9), at('2030-03-10', 9), at('2030-03-10', 2), at('2030-11-03', 1)]).toEqual([
    '03-09T17',
    '03-10T16',
    '03-10T10',
    '11-03T08',
  ]);
  for (const zone of ZONES) {
    const midnight = momentAt(zone, MONDAY, 0);
    expect([localDay(zone, midnight - 1), localDay(zone, midnight)], zone).toEqual([MONDAY - 1, MONDAY]);
  }
});

test('choosing a zone takes nothing from a streak, and rules it from the next puzzle on', async () => {
  const { world, day, open, play } = await setUp();
  const { accounts, daily } = world.services;
  const streak = async () => (await daily.streaks([world.fox.id, world.owl.id])).get(world.fox.id);
  await play(await open(), AT_PAR);
  world.clock.advance(2 * DAY);
  await accounts.setTimeZone(world.fox.id, CALIFORNIA);
  expect(await streak()).toEqual({ current: 1, best: 1, endsAt: (day + 3) * DAY });

  expect((await play(await open(), AT_PAR)).content).toContain('Streak: 2');
  await accounts.setTimeZone(world.fox.id, 'Pacific/Kiritimati');
  expect(await streak()).toEqual({ current: 2, best: 2, endsAt: (day + 4) * DAY + 8 * HOUR });
  world.clock.advance(2 * DAY);
  expect(await streak()).toEqual({ current: 0, best: 2, endsAt: null });
});
