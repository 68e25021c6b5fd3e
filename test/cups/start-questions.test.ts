import { expect, test } from 'vitest';
import { PARTS } from '../../src/community/home/home.ts';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { Author } from '../sets/support.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startHall } from './set-up.ts';

/** By default it is Tuesday, 15 January 2030, at 13:00 in Budapest. */
async function organiser({
  zone = 'Europe/Budapest',
  home = undefined,
  now = Date.UTC(2030, 0, 15, 12),
} = {}) {
  const cups = await startHall({ clock: new ManualClock(now) });
  const { world, hall, moderator } = cups;
  if (zone) await world.services.accounts.setTimeZone(moderator.id, zone);
  if (home)
    await world.services.homes.configure(world.server.id, (before) => ({
      ...before,
      channelId: hall.channel.id,
      zone: home,
      off: [...PARTS],
    }));
  const idOf = (message, label) => buttonsOf(message).find((button) => button.label === label).custom_id;
  return {
    cups,
    world,
    pick: (message, label) => cups.tap(moderator, message, idOf(message, label)),
    opened: () => world.services.cups.openIn(hall.channel.id),
    async retype(message, start) {
      const { modal } = await world.standIn.click(moderator, message, idOf(message, 'Change the time'));
      await world.standIn.submit(moderator, message, modal, { start });
      await world.idle();
      const answer = world.standIn.messages(hall.channel, moderator).find(({ id }) => id === message.id);
      return { before: modal.components[0].component.value, answer };
    },
  };
}

test('a clear start opens the cup at once, and the answer shows it', async () => {
  const { cups, opened } = await organiser();
  const at = Date.UTC(2030, 0, 16, 19);
  expect((await cups.open({ start: 'holnap 20:00' })).content).toContain(`<t:${at / 1000}:F>`);
  expect((await opened()).startsAt).toBe(at);
});

test('an ambiguous start is asked about, and the answer opens the cup as it was asked for, after a restart', async () => {
  const { cups, world, pick, opened } = await organiser();
  const choices = { name: '🇭🇺'.repeat(40), system: 'knockout', format: 'classic', pace: 'relaxed' };
  const question = await cups.open({ ...choices, start: '02/03 8' });
  expect([question.privateTo, await opened()]).toEqual([cups.moderator.id, null]);
  expect(labelsOf(question)).toEqual([
    'Sun 3 Feb 08:00',
    'Sun 3 Feb 20:00',
    'Sat 2 Mar 08:00',
    'Sat 2 Mar 20:00',
    'Change the time',
  ]);

  await world.restart();
  const answer = await pick(question, 'Sat 2 Mar 20:00');
  expect([answer.content, labelsOf(answer)]).toEqual([expect.stringContaining('Sign-up is open'), []]);
  expect(await opened()).toMatchObject({ ...choices, startsAt: Date.UTC(2030, 2, 2, 19) });
  expect(await rowsOf(world, 'drafts')).toEqual([]);
});

test.each([
  ['fri 20:00 CST', [0, 15], ['Fri 18 Jan 20:00 · Shanghai', 'Fri 18 Jan 20:00 · Chicago'], [0, 19, 2]],
  ['20:00 CET', [6, 15], ['Mon 15 Jul 20:00 · Budapest', 'Mon 15 Jul 20:00 · UTC+01:00'], [6, 15, 19]],
  ['27 oct 02:30', [9, 20], ['Sun 27 Oct 02:30 · UTC+02:00', 'Sun 27 Oct 02:30 · UTC+01:00'], [9, 27, 1, 30]],
  ['31 mar 02:30', [2, 20], ['Sun 31 Mar 01:30 · UTC+01:00', 'Sun 31 Mar 03:30 · UTC+02:00'], [2, 31, 1, 30]],
  ['03/04/2030 20:00', [0, 15], ['Mon 4 Mar 20:00'], [2, 4, 19]],
])('for %j the buttons tell the readings apart', async (start, today, labels, last) => {
  const { cups, pick, opened } = await organiser({ now: Date.UTC(2030, ...today, 12) });
  const question = await cups.open({ start });
  expect(labelsOf(question)).toEqual([...labels, 'Change the time']);
  await pick(question, labels.at(-1));
  expect((await opened()).startsAt).toBe(Date.UTC(2030, ...last));
});

test('after a wait, a time that has passed is refused, and a delay counts from the tap', async () => {
  const { cups, world, pick, opened } = await organiser();
  const [first, second] = [await cups.open({ start: '14' }), await cups.open({ start: '14' })];
  world.clock.advance(2 * HOUR);
  expect((await pick(first, 'Tue 15 Jan 14:00')).content).toContain('has passed');
  await pick(second, 'in 14 minutes');
  expect((await opened()).startsAt).toBe(world.clock.now() + 14 * MINUTE);
});

test('a start that cannot be used can be typed again, and the other options stay', async () => {
  const { cups, world, retype, opened } = await organiser();
  const refusal = await cups.open({ name: 'Frogs', start: `@everyone${'\u0344'.repeat(5000)}` });
  expect(refusal.content).toContain('cannot read that start time');
  const { answer } = await retype(refusal, 'tomorrow');
  expect(answer.content).toContain('At what time of day?');
  expect((await retype(answer, '1h30m')).before).toBe('tomorrow');
  expect(await opened()).toMatchObject({ name: 'Frogs', startsAt: world.clock.now() + 90 * MINUTE });
});

test('somebody with no zone picks it in the question, which then goes on', async () => {
  const { cups, world, pick, opened } = await organiser({ zone: null, now: Date.UTC(2027, 0, 1, 12) });
  const { moderator } = cups;
  let question = await cups.open({ start: 'tomorrow at 8' });
  question = await cups.tap(moderator, question, 'cup-when-region', 'north-america');
  question = await cups.tap(moderator, question, 'cup-when-zone', 'America/Vancouver');
  await pick(question, 'Sat 2 Jan 20:00');
  expect((await opened()).startsAt).toBe(Date.UTC(2027, 0, 3, 3));
  expect((await world.services.accounts.preferences(moderator.id)).timeZone).toBe('America/Vancouver');
});

test('a home at UTC gives the zone, and the answer says so', async () => {
  const { cups, opened } = await organiser({ zone: null, home: 'UTC' });
  const answer = await cups.open({ start: '20:00' });
  expect([answer.content, labelsOf(answer)]).toEqual([
    expect.stringContaining("20:00 in this server's time zone, UTC"),
    ['Time zone'],
  ]);
  expect((await opened()).startsAt).toBe(Date.UTC(2030, 0, 15, 20));
});

test.each([
  ['fri 20:00', Date.UTC(2030, 3, 5, 18)],
  ['fri 20:00 UTC+1', Date.UTC(2030, 3, 5, 19)],
  ['fri 20:00 London', Date.UTC(2030, 3, 5, 19)],
])('a weekly cup at %j keeps to that zone when the clocks change', async (start, next) => {
  const { cups, world } = await organiser({ home: 'UTC', now: Date.UTC(2030, 2, 26, 12) });
  await cups.open({ start, weekly: true });
  expect((await world.services.weeklyCups.find(world.server.id)).startsAt).toBe(next);
});

test('a weekly cup that was stored by older rules of its zone opens by the present ones', async () => {
  const { cups, world, opened } = await organiser({
    zone: 'America/Vancouver',
    home: 'UTC',
    now: Date.UTC(2027, 0, 1, 12),
  });
  await cups.open({ start: 'fri 23:30', weekly: true });
  await cups.manage(':call-off', 'yes-cup-do');
  const weekly = await world.services.weeklyCups.find(world.server.id);
  const state = JSON.stringify({ ...weekly, startsAt: weekly.startsAt + HOUR });
  await world.store.write((db) => db.updateTable('weekly_cups').set({ state }).execute());
  world.clock.advance(weekly.startsAt - DAY + HOUR - world.clock.now());
  await cups.settle();
  expect((await opened()).startsAt).toBe(Date.UTC(2027, 0, 9, 6, 30));
});

test('an answer is refused if the channel has a cup by then', async () => {
  const { cups, pick, opened } = await organiser();
  const question = await cups.open({ start: 'fri 8' });
  await cups.open({ name: 'First' });
  expect(labelsOf(await pick(question, 'Fri 18 Jan 20:00'))).not.toContain('Change the time');
  expect(await opened()).toMatchObject({ name: 'First', startsAt: null });
});

test("old questions make way for new ones, but a set's draft stays", async () => {
  const { cups, world, pick, opened } = await organiser();
  const author = new Author(world);
  const refusedSet = await author.paste({ text: '..x..' });
  const oldest = await cups.open({ start: 'fri 8' });
  for (let i = 0; i < 5; i++) await cups.open({ start: 'fri 8' });
  expect((await pick(oldest, 'Fri 18 Jan 20:00')).content).toContain('no longer open');
  expect(await opened()).toBeNull();
  expect((await author.openForm(refusedSet)).components[1].component.value).toBe('..x..');
});
