import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { wallTimeAt } from '../../src/platform/time-zones.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { reminderTime } from '../../src/practice/daily/reminder.ts';
import { endOfNextDay, streakOf } from '../../src/practice/daily/streak.ts';
import { AT_PAR, PUZZLE, setUp } from '../daily/set-up.ts';
import { forget, isStored } from '../finding/helpers.ts';
import { Moderator } from '../moderation/support.ts';
import { labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { chatOf, listOf, skip, tap, toldTo } from './helpers.ts';

/** Fox solves the puzzle at noon UTC, and asks for the reminder under its result. */
async function asking(zone = null) {
  const context = await setUp();
  const { world, table, day, open, play } = context;
  const { fox } = world;
  for (let later = 6; later < 20; later++)
    await world.store.write((db) => keepPuzzle(db, day + later, PUZZLE));
  await world.services.accounts.setTimeZone(fox.id, zone);
  const solve = async () => play(await open(), AT_PAR);
  const offer = await tap(table, fox, await solve(), 'Remind me');
  expect(offer.content).toContain('Your reminder is off');
  expect((await tap(table, fox, offer, 'Remind me')).content).toContain('Your reminder is on');
  /** In hours from the first day's start. */
  const hours = () => toldTo(world, fox).map(({ createdAt }) => Math.round((createdAt - day * DAY) / HOUR));
  const pass = (count) => skip(world, count * HOUR, HOUR);
  return { ...context, fox, solve, hours, pass };
}

test('in every zone, a reminder comes in waking hours, on the last day, with a new puzzle out and hours to spare', () => {
  for (const zone of [
    'America/Los_Angeles',
    'America/New_York',
    'Europe/Budapest',
    'Asia/Kolkata',
    'Pacific/Kiritimati',
    'UTC-11:00',
    null,
  ]) {
    // The clocks change in America on the second of these days.
    for (let solvedAt = Date.UTC(2030, 2, 9); solvedAt < Date.UTC(2030, 2, 12); solvedAt += 50 * MINUTE) {
      const day = Math.floor(solvedAt / DAY);
      const score = {
        day,
        points: 3,
        scored_at: solvedAt,
        next_day_ends_at: zone && endOfNextDay(zone, solvedAt),
      };
      const { endsAt } = streakOf([score], solvedAt);
      const at = reminderTime(endsAt, zone, solvedAt);
      const hour = zone ? (wallTimeAt(zone, at) % DAY) / HOUR : 12;
      const isRight =
        hour >= 9 && hour <= 19 && at >= (day + 1) * DAY && at >= endsAt - DAY && at <= endsAt - 3 * HOUR;
      expect(isRight, `${zone} ${new Date(solvedAt).toISOString()}`).toBe(true);
    }
  }
});

test('it comes once, on the evening of a day without a puzzle, opens the puzzle, and one tap stops it', async () => {
  const { world, fox, solve, hours, pass } = await asking('Europe/Budapest');
  await pass(24);
  await solve();
  await pass(29);
  expect(hours()).toEqual([]);
  await pass(4);
  expect(hours()).toEqual([48 + 18]);
  const [reminder] = toldTo(world, fox);
  expect(reminder.content).toContain('To keep your streak of 2');
  const chat = chatOf(world, fox);
  expect(labelsOf(await tap(chat, fox, reminder, "Today's puzzle"))).toContain('Give up');
  await solve();
  expect((await tap(chat, fox, reminder, 'Stop reminding')).content).toContain('Your reminder is off');
  await pass(30);
  expect(hours()).toHaveLength(1);
});

test('without a time zone it spares the day that is forgiven, and it ceases after three that are ignored', async () => {
  const { world, table, fox, solve, hours } = await asking();
  for (let streak = 0; streak < 4; streak++) {
    await skip(world, 4 * DAY, 12 * HOUR);
    await solve();
  }
  expect(hours().map((hour) => hour / 24)).toEqual([2.5, 6.5, 10.5]);
  expect(toldTo(world, fox).map(({ content }) => content.includes('last reminder'))).toEqual([
    false,
    false,
    true,
  ]);
  expect((await listOf(table, fox)).content).toContain('went unanswered');
});

test('it goes on for somebody who answers, and follows a new time zone', async () => {
  const { world, fox, solve, hours } = await asking();
  for (let times = 0; times < 4; times++) {
    await skip(world, 2 * DAY, DAY);
    await solve();
  }
  expect(toldTo(world, fox).map(({ content }) => content.includes('last reminder'))).toEqual(
    Array(4).fill(false),
  );
  await world.services.accounts.setTimeZone(fox.id, 'Asia/Tokyo');
  await world.catchUp();
  await skip(world, 2 * DAY, 2 * HOUR);
  expect(hours().at(-1)).toBe(10 * 24 + 10);
});

test.each([
  ['is late after a short downtime', 2, [24 + 19]],
  ['is not sent if all that is left of the streak is night', 30, []],
  ['comes three hours before the end that a long downtime has put off', 40, [3 * 24 + 13]],
])('it %s', async (_, downHours, expected) => {
  const { world, hours, pass } = await asking('Europe/Budapest');
  await pass(29);
  await world.restart(() => world.clock.advance(downHours * HOUR));
  await world.idle();
  await pass(12);
  expect(hours()).toEqual(expected);
});

test('forget-me takes the reminder and its job', async () => {
  const { world, fox, hours, pass } = await asking('Europe/Budapest');
  await forget(world, fox);
  expect(await isStored(world, fox)).toBe(false);
  await pass(31);
  expect(hours()).toEqual([]);
});

test.each([
  ['a member', 2],
  ['somebody who has left', 1],
  ['somebody who is barred since', 1],
])('a puzzle solved from the reminder by %s makes it %i on their server', async (who, count) => {
  const { world, fox, day, pass, scores, idFor } = await asking('Europe/Budapest');
  if (who.includes('left'))
    world.standIn.faults.add({ path: new RegExp(`members/${fox.id}`), status: 404, code: 10_007 });
  await pass(31);
  const [reminder] = toldTo(world, fox);
  expect(reminder.content.includes('also counts on the server')).toBe(!who.includes('left'));
  if (who.includes('barred')) await new Moderator(world).bar(fox);
  const player = new Visitor(world, fox, chatOf(world, fox));
  let puzzle = await player.tap(reminder, 'daily-today');
  for (const action of AT_PAR.split(' ')) {
    if (!idFor(puzzle, action)) puzzle = await player.click(puzzle, idFor(puzzle, 'wizard'));
    puzzle = await player.click(puzzle, idFor(puzzle, action));
  }
  expect((await scores()).map((score) => score.day - day)).toEqual([0, 1].slice(0, count));
  expect((await world.services.daily.serverStreak(world.server.id)).current).toBe(count);
});
