import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { buttonsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { advanceUntil, anyMove, expectRecovery, twoMatches } from './two-matches.ts';

describe.each([
  ['while the bot runs', (_world, happen) => happen()],
  ['while the bot is down', (world, happen) => world.restart(happen)],
])('%s', (_when, during) => {
  test('a deleted board is posted again', async () => {
    const context = await twoMatches();
    const { world, standIn, table, board } = context;
    await during(world, () => standIn.deleteMessage(board));
    await table.settled((_, display) => display.messageId !== board.id);
    const idsOf = (message) => buttonsOf(message).map(({ custom_id }) => custom_id);
    expect(table.messages().map(idsOf)).toEqual([idsOf(board)]);
    await table.decide();
    await expectRecovery(context);
  });

  test.each(['channel', 'thread', "thread's channel"])('a deleted %s closes its match', async (what) => {
    const context = await twoMatches({ inThread: what !== 'channel' });
    const { world, standIn, table, parent } = context;
    await during(world, () => standIn.deleteChannel(what === 'thread' ? table.channel : parent));
    await world.idle();
    expect(await table.stored()).toMatchObject({ status: 'closed', stopReason: 'channel-gone' });
    await expectRecovery(context);
  });

  test('an archived thread is reopened by a new board', async () => {
    const context = await twoMatches({ inThread: true });
    const { world, standIn, table, board } = context;
    await during(world, () => standIn.archiveThread(table.channel));
    await table.decide();
    await table.turn();
    expect(table.messages().map(({ id }) => id === board.id)).toEqual([false]);
    await expectRecovery(context);
  });

  test('a locked thread is reported, pauses its match, and catches up when unlocked', async () => {
    const context = await twoMatches({ inThread: true });
    const { world, standIn, table } = context;
    await during(world, () => standIn.archiveThread(table.channel, { locked: true }));
    expect((await (await anyMove(standIn, context)).reply()).content).toContain('locked');
    await advanceUntil(world, MINUTE, async () => (await table.stored()).status === 'paused');
    expect(await table.stored()).toMatchObject({
      stopReason: 'unseen',
      people: [{ misses: 0 }, { misses: 0 }],
    });
    standIn.unarchiveThread(table.channel);
    await world.idle();
    expect(table.messages().at(-1).content).toContain('Paused');
    await expectRecovery(context);
  });

  test('removal pauses a match, which can be resumed after a new invite', async () => {
    const context = await twoMatches();
    const { world, standIn, table, other } = context;
    await during(world, () => standIn.removeBot(world.server));
    await world.idle();
    expect(await table.stored()).toMatchObject({ status: 'paused', stopReason: 'removed' });
    await other.decide();
    standIn.restoreBot(world.server);
    const board = await until(() => table.messages().find(({ content }) => content.includes('Paused')));
    await table.press(world.fox, board, 'Resume');
    expect(await table.decide()).toBe(true);
    standIn.removeBot(world.server);
    await expectRecovery(context);
  });

  test('an outage changes nothing and costs no time', async () => {
    const context = await twoMatches();
    const { world, standIn, table, other, match } = context;
    await during(world, () => standIn.setOutage(world.server, true));
    await other.decide();
    world.clock.advance(10 * MINUTE);
    await other.decide();
    expect(await table.stored()).toEqual(match);
    standIn.setOutage(world.server, false);
    await other.decide();
    world.clock.advance(5 * SECOND);
    const later = await table.settled(({ revision }) => revision > match.revision);
    expect(later.match).toMatchObject({
      version: match.version,
      timer: { at: match.timer.at + 10 * MINUTE },
    });
    await expectRecovery(context);
  });
});

test('a board that is deleted again and again is posted only a few times', async () => {
  const context = await twoMatches();
  const { world, standIn, table, user } = context;
  for (let i = 0; i < 4; i++) {
    const board = await until(() => table.messages()[0]);
    standIn.deleteMessage(board);
    await until(async () => (await table.display()).deletions === i + 1);
  }
  await world.idle();
  expect(table.messages()).toEqual([]);
  await table.command(user, 'board');
  await table.settled((_, display) => display.messageId);
  expect(await table.decide()).toBe(true);
  await expectRecovery(context);
});

test.each([
  ['ViewChannel', 'View Channel'],
  ['SendMessages', 'Send Messages'],
])('without %s a new match is refused, and the permission is named', async (permission, name) => {
  const { world, standIn, other } = await twoMatches();
  const table = world.table();
  standIn.denyPermissions(table.channel, [permission]);
  const reply = await table.command(world.newt, 'new');
  expect(reply).toMatchObject({ privateTo: world.newt.id, content: expect.stringContaining(name) });
  expect(await world.services.matches.openIn(table.channel.id)).toBeNull();
  expect(await other.decide()).toBe(true);
});

test('after a permission is taken away, a click still updates the board and names it', async () => {
  const context = await twoMatches();
  const { standIn, table, board, user } = context;
  standIn.denyPermissions(table.channel, ['SendMessages']);
  const reply = await (await anyMove(standIn, context)).reply();
  expect(reply).toMatchObject({ privateTo: user.id, content: expect.stringContaining('Send Messages') });
  expect(table.reread(board).content).toContain('stepped to');
  await expectRecovery(context);
});

test.each([
  ['paused', 'Paused'],
  ['closed', 'Ended'],
])('a match that was %s unseen catches up when the permission returns', async (status, word) => {
  const context = await twoMatches();
  const { world, standIn, faults, table, board } = context;
  faults.expireTokens();
  standIn.denyPermissions(table.channel, ['ViewChannel']);
  const step = status === 'paused' ? MINUTE : 120 * MINUTE;
  await advanceUntil(world, step, async () => (await table.stored()).status === status);
  const { match } = await table.settled();
  // The one turn that was on show before the loss is missed, and no other.
  expect(match.people.map(({ misses }) => misses).toSorted()).toEqual([0, 1]);
  standIn.denyPermissions(table.channel, []);
  await world.idle();
  expect(table.reread(board).content).toContain(word);
  await expectRecovery(context);
});
