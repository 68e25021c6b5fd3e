import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { SkippingClock } from '../../src/sandbox/web/skipping-clock.ts';
import { ManualClock } from '../support/manual-clock.ts';

function setUp() {
  const base = new ManualClock(0);
  const clock = new SkippingClock(base);
  const times = [];
  return { base, clock, times, note: () => times.push(clock.now()) };
}

test('a skip runs each timer at its time, also one that the work of another sets', async () => {
  const { clock, times, note } = setUp();
  let work = Promise.resolve();
  clock.after(2 * HOUR, note);
  clock.after(HOUR, () => {
    work = setImmediate().then(() => clock.after(MINUTE, note));
  });
  clock.after(MINUTE, note)();
  await clock.skip(DAY, async () => work);
  expect([times, clock.now()]).toEqual([[HOUR + MINUTE, 2 * HOUR], DAY]);
});

test('a timer beyond the skip waits only for the rest of its time, and runs once', async () => {
  const { base, clock, times, note } = setUp();
  clock.after(DAY + HOUR, note);
  await clock.skip(DAY, async () => {});
  base.advance(2 * DAY);
  expect(times).toEqual([DAY + HOUR]);
});

test('two skips at once add up', async () => {
  const { clock } = setUp();
  await Promise.all([clock.skip(DAY, setImmediate), clock.skip(HOUR, setImmediate)]);
  expect([clock.now(), clock.isSkipping]).toEqual([DAY + HOUR, false]);
});
