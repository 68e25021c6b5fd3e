import { expect, test } from 'vitest';
import { currentTables } from '../../src/community/cups/cup.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { CupHall } from '../support/cup-hall.ts';
import { until } from '../support/waiting.ts';
import { startHall } from './set-up.ts';

const THREADS = { method: 'POST', path: /\/threads$/ };
const limit = (seconds, times = 1) => ({
  ...THREADS,
  status: 429,
  shared: true,
  retryAfterMs: seconds * SECOND,
  times,
});
const channelsOf = async (cups) => (await cups.tables()).map(({ channel }) => channel);

async function inBreak(people = 8) {
  const cups = await (await startHall({ people })).begin();
  await cups.settleRound();
  return cups;
}

test("the system lines of new threads are deleted, so that the cup's message stays the newest", async () => {
  const cups = await startHall({ people: 16 });
  const lines = new Set();
  cups.standIn.subscribe(() => {
    for (const { startedThreadId } of cups.hall.messages()) if (startedThreadId) lines.add(startedThreadId);
  });
  await cups.begin();
  expect([lines.size, cups.hall.messages()]).toEqual([4, [cups.message]]);
});

test('a table keeps its thread, so that a limit on new threads holds up no later round', async () => {
  const cups = await inBreak();
  const before = await channelsOf(cups);
  const fault = cups.standIn.faults.add(limit(280, 99));
  await cups.world.restart();
  await cups.waitForTimer();
  expect([(await cups.cup()).rounds.length, await channelsOf(cups), fault.hits]).toEqual([2, before, 0]);
  for (const table of await cups.tables())
    expect(table.messages().at(-1).id).toBe((await table.display()).messageId);
});

test.each([
  ['deleted', ({ standIn }, { channel }) => standIn.deleteChannel(channel), false],
  ['locked', ({ standIn }, { channel }) => standIn.lockThread(channel), false],
  ['taken by another match', ({ world }, { channel }) => world.table(channel).lobby([world.fox]), false],
  ['archived', ({ standIn }, { channel }) => standIn.archiveThread(channel), true],
])('a thread that is %s in the break costs its table no try', async (_, happen, isKept) => {
  const cups = await inBreak();
  const [before] = await cups.tables();
  await happen(cups, before);
  await cups.waitForTimer();
  const [after] = await cups.tables();
  expect([after.channel.id === before.channel.id, currentTables(await cups.cup())[0].attempt]).toEqual([
    isKept,
    0,
  ]);
  expect(await after.decide()).toBe(true);
});

test('a table that has to wait for a thread holds up no other, and its cap starts when it opens', async () => {
  const cups = await inBreak();
  const [first, second] = await channelsOf(cups);
  cups.standIn.deleteChannel(first);
  cups.standIn.faults.add(limit(280));
  await cups.waitForTimer();
  expect([await channelsOf(cups), cups.message.content]).toEqual([
    [second],
    expect.stringContaining('More tables are opening'),
  ]);
  cups.world.clock.advance(280 * SECOND);
  await cups.settle();
  const [late] = await cups.tables();
  expect([late.channel.name, (await cups.cup()).timer.at - (await late.stored()).createdAt]).toEqual([
    '🏆 Table 1',
    10 * MINUTE,
  ]);
});

test('a table that waits for room until the cap still plays, once computers have finished the other', async () => {
  const cups = await startHall({ people: 8 });
  cups.standIn.limitActiveThreads(cups.server, 1);
  await cups.begin();
  await cups.waitForTimer();
  await cups.settle(12);
  const [, late] = await cups.tables();
  expect((await cups.cup()).timer.at - (await late.stored()).createdAt).toBe(10 * MINUTE);
  expect(await late.decide()).toBe(true);
});

test('a thread that no table needs any more is archived, and the others stay', async () => {
  const cups = await (await startHall({ people: 12 })).begin({ system: 'knockout' });
  await cups.settleRound();
  await cups.waitForTimer();
  await cups.settle(62);
  expect(cups.threads.map((thread) => cups.standIn.threadStatus(thread).archived)).toEqual([
    false,
    false,
    true,
  ]);
});

async function signUpMany(count) {
  const { world } = await startHall();
  const halls = Array.from(
    { length: count },
    () => new CupHall(world, { people: 4, server: world.standIn.addGuild() }),
  );
  await world.idle();
  for (const cups of halls) {
    await cups.open();
    await cups.enterAll();
  }
  return { world, halls };
}

const start = ({ standIn, moderator, message, cupId }) =>
  standIn.click(moderator, message, `cup-start:${cupId}`);

test("a short limit on new threads is waited out on the job's own time", async () => {
  const {
    world,
    halls: [cups],
  } = await signUpMany(1);
  world.standIn.faults.add(limit(14));
  await start(cups);
  await cups.settle(12);
  expect(cups.threads).toEqual([]);
  await cups.settle(4);
  expect(await cups.tables()).toHaveLength(1);
});

test('cups that wait for Discord leave the job slots to the others', async () => {
  const { world, halls } = await signUpMany(5);
  const free = halls.pop();
  for (const cups of halls) {
    const path = new RegExp(`${cups.hall.channel.id}/messages$`);
    const fault = world.standIn.faults.add({ method: 'POST', path, uploadDelayMs: MINUTE });
    await start(cups);
    await until(() => fault.hits > 0);
  }
  await start(free);
  world.clock.advance(2 * SECOND);
  await until(() => free.threads.length > 0);
  expect(halls.filter(({ message }) => message.content.includes('Round 1'))).toEqual([]);
  world.clock.advance(MINUTE);
  await world.idle();
});
