import { describe, expect, test } from 'vitest';
import { currentTables } from '../../src/community/cups/cup.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { idsOf, startHall } from './set-up.ts';

const THREADS = { method: 'POST', path: /\/threads$/ };

async function signedUp(people = 8, options = {}) {
  const cups = await startHall({ people, ...options });
  await cups.open();
  await cups.join();
  return cups;
}

async function start(cups, seconds = 3) {
  await cups.tap(cups.moderator, cups.message, 'cup-start');
  await cups.settle(seconds);
  return cups;
}

async function expectEachTableOnce(cups) {
  const tables = await cups.tables();
  expect(tables.map(({ channel }) => channel)).toEqual(cups.threads);
  expect(tables.flatMap(({ channel }) => cups.pingedIn(channel)).sort()).toEqual(idsOf(cups.users).sort());
  expect(cups.messages).toHaveLength(1);
}

describe.each([
  ['while the bot runs', (_world, happen) => happen()],
  ['while the bot is down', (world, happen) => world.restart(happen)],
])('%s', (_when, during) => {
  test('a table whose thread is deleted goes on in another, again and again', async () => {
    const cups = await start(await signedUp());
    const [first] = await cups.tables();
    await during(cups.world, () => cups.standIn.deleteChannel(first.channel));
    await cups.settle();
    const [second] = await cups.tables();
    expect([second.channel.name, second.users]).toEqual(['🏆 Table 1', first.users]);
    expect(await second.decide()).toBe(true);
    await during(cups.world, () => cups.standIn.deleteChannel(second.channel));
    await cups.settle();
    const [third] = await cups.tables();
    expect(currentTables(await cups.cup())[0].result).toBeNull();
    expect((await third.stored()).game.position.pawns).toEqual((await second.stored()).game.position.pawns);
  });

  test('a table whose thread is locked goes on where it stood, and nobody is withdrawn for it', async () => {
    const cups = await start(await signedUp(4));
    const [first] = await cups.tables();
    await first.decide();
    const before = await first.stored();
    await during(cups.world, () => cups.standIn.archiveThread(first.channel, { locked: true }));
    for (let i = 0; i < 8 && (await cups.tables())[0]?.matchId === first.matchId; i++) {
      cups.world.clock.advance(MINUTE / 2);
      await cups.settle();
    }
    const [second] = await cups.tables();
    expect([second.channel.name, second.users]).toEqual(['🏆 Table 1', first.users]);
    expect(second.channel.id).not.toBe(first.channel.id);
    const [lost, now] = [await cups.world.services.matches.find(before.id), await second.stored()];
    const faces = ({ game }) => game.position.pile.map(({ face }) => face);
    expect(now.game.plies).toBeGreaterThan(0);
    expect({ ...now.game.position, pile: [] }).toEqual({ ...lost.game.position, pile: [] });
    expect(faces(now)).not.toEqual(faces(lost));
    expect(faces(now).sort()).toEqual(faces(lost).sort());
    const ended = { ...now, status: 'closed' };
    expect((await cups.world.services.archive.replay(ended)).exported.actions).toHaveLength(now.game.plies);
    expect((await cups.cup()).entrants.map(({ status }) => status)).toEqual(Array(4).fill('in'));
  });

  test('a deleted channel calls the cup off', async () => {
    const cups = await start(await signedUp());
    await during(cups.world, () => cups.standIn.deleteChannel(cups.hall.channel));
    await cups.settle(10);
    expect((await cups.cup()).callOffReason).toBe('channel-gone');
    expect(await cups.world.services.matches.openIdsOn(cups.world.server.id)).toEqual([]);
  });

  test("the cup's message is posted again when it is deleted", async () => {
    const cups = await signedUp();
    await cups.settle();
    await during(cups.world, () => cups.standIn.deleteMessage(cups.message));
    await cups.settle();
    expect(cups.messages.map(({ content }) => content)).toEqual([expect.stringContaining('**8** in so far')]);
  });
});

test('an archived thread is made active again, with no second ping', async () => {
  const cups = await start(await signedUp());
  const [table] = await cups.tables();
  cups.standIn.archiveThread(table.channel);
  await cups.settle();
  expect(cups.standIn.threadStatus(table.channel).archived).toBe(false);
  expect(await table.decide()).toBe(true);
  await expectEachTableOnce(cups);
});

test('the bot does not fight one that deletes its message again and again', async () => {
  const cups = await signedUp();
  await cups.settle();
  let deletions = 0;
  for (; cups.message && deletions < 10; deletions++) {
    cups.standIn.deleteMessage(cups.message);
    await cups.settle();
  }
  expect(deletions).toBe(4);
});

test.each([
  ['whose answer is lost', { drop: 'after' }],
  ['that is dropped', { drop: 'before', times: 5 }],
  ['that meets a server error', { status: 500, times: 5 }],
  ['that is rate limited for a minute', { status: 429, retryAfterMs: MINUTE }],
])('a request for a thread %s makes one thread', async (_, fault) => {
  const cups = await signedUp();
  const active = cups.standIn.faults.add({ ...THREADS, ...fault });
  await start(cups, 65);
  expect(active.hits).toBeGreaterThan(0);
  await expectEachTableOnce(cups);
});

test("a lost answer to the cup's message, and a restart long after, make no second one", async () => {
  const cups = await signedUp();
  const fault = cups.standIn.faults.add({
    method: 'POST',
    path: new RegExp(`${cups.hall.channel.id}/messages$`),
    drop: 'after',
    times: 99,
  });
  await start(cups, 1);
  await cups.world.restart(() => {
    fault.remove();
    cups.world.clock.advance(30 * MINUTE);
  });
  await cups.settle(10);
  await expectEachTableOnce(cups);
  expect(cups.message.content).toContain(`/${cups.threads[1].id})`);
});

test("at Discord's cap on active threads, a table waits for the thread of one that has finished", async () => {
  const cups = await signedUp();
  cups.standIn.limitActiveThreads(cups.world.server, 1);
  await start(cups);
  expect([(await cups.tables()).length, cups.message.content]).toEqual([
    1,
    expect.stringContaining('More tables are opening'),
  ]);
  await cups.playRound();
  await cups.settle(12);
  await expectEachTableOnce(cups);
  expect(cups.threads.map((thread) => cups.standIn.threadStatus(thread).archived)).toEqual([true, false]);
});

test.each([
  [
    'no room for threads',
    ({ standIn, world }, on) => standIn.limitActiveThreads(world.server, on ? 0 : 1000),
  ],
  [
    'a permission taken away',
    ({ standIn, hall }, on) => standIn.denyPermissions(hall.channel, on ? ['CreatePublicThreads'] : []),
  ],
])('with %s, the cup pauses, says why, and can be resumed', async (_, set) => {
  const cups = await signedUp();
  set(cups, true);
  await start(cups);
  expect(cups.message.content).toContain('I cannot open threads here');
  set(cups, false);
  await cups.manage(':resume');
  await cups.settle();
  await expectEachTableOnce(cups);
});

test('without Attach Files the cup is shown as text', async () => {
  const cups = await signedUp();
  cups.standIn.denyPermissions(cups.hall.channel, ['AttachFiles']);
  await start(cups);
  await cups.settleRound();
  expect([cups.message.attachments, cups.message.content]).toEqual([
    [],
    expect.stringContaining('In the lead:'),
  ]);
});

test('an outage is given back to the round', async () => {
  const cups = await start(await signedUp());
  await cups.world.restart(() => cups.world.clock.advance(30 * MINUTE));
  await cups.settle();
  const { timer } = await cups.cup();
  expect([timer.kind, timer.at - cups.world.clock.now() > 9 * MINUTE]).toEqual(['cap', true]);
  expect(await (await cups.tables())[0].decide()).toBe(true);
});
