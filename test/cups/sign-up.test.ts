import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { idsOf, startHall } from './set-up.ts';

test('a moderator opens a sprint cup, people join and leave, and only a moderator starts it', async () => {
  const cups = await startHall({ people: 4 });
  const { users, moderator, hall } = cups;
  expect((await hall.command(users[0], 'cup')).content).toContain('No cup is open');
  await cups.open();
  expect(await cups.cup()).toMatchObject({
    format: 'sprint',
    pace: 'live',
    system: 'points',
    startsAt: null,
  });
  expect(labelsOf(cups.message).slice(0, 3)).toEqual(['Join', 'Leave', 'Start']);
  const rules = await cups.tap(cups.moderator, cups.message, 'cup-rules');
  expect((await cups.tap(cups.moderator, rules, 'cup-details')).content).toContain('Ties go to more wins');

  await cups.join();
  expect((await cups.tap(users[0], cups.message, 'cup-join')).content).toContain('already in');
  await cups.tap(users[3], cups.message, 'cup-leave');
  await cups.settle();
  expect(cups.message.content).toContain('**3** in so far. Computers fill the table');
  for (const user of users.slice(1, 3)) await cups.tap(user, cups.message, 'cup-leave');
  expect((await cups.tap(moderator, cups.message, 'cup-start')).content).toContain(
    'at least 2 players, and this one has 1',
  );
  await cups.join(users.slice(1));
  expect((await cups.tap(users[0], cups.message, 'cup-start')).content).toContain('Only an organiser');
  expect((await hall.command(moderator, 'cup', { name: 'Other' })).content).toContain('already has a cup');
  expect((await hall.command(users[0], 'cup')).content).toContain('You are in');
  expect([cups.messages.length, cups.standIn.notifications]).toEqual([1, []]);
});

test('a rush of entrants is shown in few edits', async () => {
  const cups = await startHall({ people: 30 });
  await cups.open();
  await cups.join();
  await cups.settle();
  expect(cups.message.content).toContain('**30** in so far');
  expect(cups.message.edits).toBe(1);
});

test('the 257th is refused, and all 256 are called once and seated', async () => {
  const cups = await startHall({ people: 256 });
  const { world, users, hall } = cups;
  await cups.open({ start: '30m', name: '*'.repeat(40) });
  await cups.enterAll();
  expect((await cups.tap(world.fox, cups.message, 'cup-join')).content).toContain('it takes 256 players');
  await cups.waitForTimer();
  expect(cups.pingedIn(hall.channel)).toEqual(idsOf(users));
  await cups.waitForTimer();
  await cups.settle(20);
  expect(cups.threads.flatMap((thread) => cups.pingedIn(thread)).sort()).toEqual(idsOf(users).sort());
  expect(cups.threads).toHaveLength(64);
  expect(cups.message.content).toContain('+58');
});

test('a timed cup calls those who want pings five minutes ahead, also across a restart, and starts by itself', async () => {
  const cups = await startHall({ people: 4 });
  const { world, users, hall } = cups;
  const startsAt = world.clock.now() + HOUR;
  await cups.open({ start: '1h' });
  expect(labelsOf(cups.message)).not.toContain('Start');
  await cups.join();
  await world.services.accounts.setPings(users[3].id, false);
  world.clock.advance(54 * MINUTE);
  await cups.settle();
  expect(cups.pingedIn(hall.channel)).toEqual([]);
  await cups.waitForTimer();
  await world.restart();
  await cups.settle();
  expect(cups.pingedIn(hall.channel)).toEqual(idsOf(users.slice(0, 3)));
  expect(hall.messages().at(-1)).toEqual(cups.message);
  expect((await cups.cup()).timer.at).toBe(startsAt);
  await cups.waitForTimer();
  expect(cups.pingedIn(cups.threads[0]).sort()).toEqual(idsOf(users.slice(0, 3)));
});

test('a timed cup to which too few came is called off in words, and frees its channel', async () => {
  const cups = await startHall({ people: 1 });
  await cups.open({ start: '10m' });
  await cups.join();
  await cups.waitForTimer();
  await cups.waitForTimer();
  expect(cups.messages.map(({ content }) => content)).toEqual([
    expect.stringContaining('too few players came'),
  ]);
  expect((await cups.open()).content).toContain('Sign-up is open');
});

test("a time of day is in the moderator's zone, which is asked for", async () => {
  const cups = await startHall();
  const asked = await cups.open({ start: '20:00' });
  expect([asked.content, labelsOf(asked), cups.cupId]).toEqual([
    expect.stringContaining('your time zone'),
    expect.arrayContaining(['Change the time']),
    null,
  ]);
  await cups.world.services.accounts.setTimeZone(cups.moderator.id, 'Europe/Budapest');
  await cups.open({ start: '20:00' });
  expect((await cups.cup()).startsAt).toBe(Date.UTC(2030, 0, 15, 19));
});

test.each([
  [{ name: 'x'.repeat(41) }, 'at most 40 characters'],
  [{ start: 'soon' }, 'cannot read that start time'],
  [{ start: '99d' }, 'at most 60 days'],
  [{ weekly: true }, 'needs a `start`'],
  [{ weekly: true, start: '2h' }, 'there is none yet'],
])('%j is refused with its cause', async (options, cause) => {
  const cups = await startHall();
  expect((await cups.open(options)).content).toContain(cause);
  expect(cups.hall.messages()).toEqual([]);
});

test('missing thread permissions, and channels without threads, are found before sign-up', async () => {
  const cups = await startHall();
  const { standIn, world, hall, moderator } = cups;
  for (const channel of [
    standIn.addThread(hall.channel),
    standIn.addChannel(world.server, { kind: 'voice' }),
  ])
    expect((await world.table(channel).command(moderator, 'cup')).content).toContain('needs a text channel');
  standIn.denyPermissions(hall.channel, ['CreatePublicThreads', 'SendMessagesInThreads']);
  expect((await cups.open()).content).toContain('**Create Public Threads** and **Send Messages in Threads**');
  expect(await world.services.cups.openOn(world.server.id)).toEqual([]);
});

test('names stay text', async () => {
  const cups = await startHall({ people: 4, nameOf: (i) => ['@everyone', '<@&1>', '**a', '[a](b)'][i] });
  await cups.open({ name: '@here\n# `x`', start: '6m' });
  await cups.join();
  await cups.waitForTimer();
  expect(cups.message.content).toContain('**@\u200bhere \\# \\`x\\`**');
  expect(cups.message.content).toContain('\\[a\\]\\(b\\), \\*\\*a, \\<@\u200b&1\\>, @\u200beveryone');
  expect(cups.standIn.notifications.map(({ userId }) => userId)).toEqual(idsOf(cups.users));
});

test("another server's cup cannot be reached by a made-up button", async () => {
  const cups = await startHall();
  const { world, standIn, moderator } = cups;
  await cups.open();
  const message = await world.table(standIn.addChannel(standIn.addGuild())).command(moderator, 'help');
  for (const id of [
    `cup-join:${cups.cupId}`,
    `yes-cup-do:${cups.cupId}:call-off`,
    `cup-standings:${cups.cupId}:1`,
  ])
    expect((await (await standIn.clickPlanted(moderator, message, id)).reply()).content).toContain(
      'do not know that cup',
    );
  expect((await cups.cup()).revision).toBe(1);
});
