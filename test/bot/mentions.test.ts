import { expect, test } from 'vitest';
import { challenge, follow, forget, takePings, tap, threadsOf } from '../finding/helpers.ts';
import { friendsIn } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

// Every world also fails if any message mentions somebody without pinging them.
const NICK = '*@here';
const SHOWN = '\\*@\u200bhere';

async function setUp(options = {}) {
  const world = await startWorld(options);
  return { world, stoat: world.standIn.addUser({ name: 'Stoat', nick: NICK }) };
}

async function repost(table, user) {
  const { board } = await table.settled();
  await table.command(user, 'board');
  return (await table.settled((_, { messageId }) => messageId !== board.id)).board;
}

test('a live board names whoever is to move', async () => {
  const { world, stoat } = await setUp();
  const { board } = await (await world.table().begin([stoat])).turn();
  expect(board.content).toContain(`**❤️ ${SHOWN} to move**`);
});

test('a relaxed board mentions the awaited person as it pings them, and names them after that', async () => {
  const { world, stoat } = await setUp();
  const table = await world.table().begin([stoat, world.owl], { pace: 'relaxed' });
  await table.play((match) => match.game.position.round > 1);
  const { user } = await table.turn();
  while ((await table.turn()).user === user) await table.decide();
  const next = await table.turn();
  expect(next.board.content).toContain(`<@${next.user.id}>`);
  expect(world.standIn.notifications.at(-1)).toMatchObject({
    userId: next.user.id,
    messageId: next.board.id,
  });
  const [turnLine] = (await repost(table, user)).content.split('\n');
  expect(turnLine).toContain(next.user === stoat ? SHOWN : 'Owl');
});

test('somebody who has turned pings off is named on a relaxed board', async () => {
  const { world } = await setUp();
  await world.services.accounts.setPings(world.fox.id, false);
  const { board } = await (await world.table().begin([world.fox], { pace: 'relaxed' })).turn();
  expect(board.content).toContain('Fox to move');
});

test('a challenge mentions its opponent once, then names them, and keeps no name after forget-me', async () => {
  const { world, stoat } = await setUp();
  const { table, message } = await challenge(world, world.fox, stoat);
  expect([message.content.includes(`<@${stoat.id}> ⏳`), takePings(world)]).toEqual([true, ['Stoat']]);
  await world.restart();
  expect((await repost(table, world.fox)).content).toContain(`${SHOWN} ⏳`);
  expect((await challenge(world, world.fox, stoat)).message.content).toContain(`${SHOWN} 🔕`);

  const stored = async () =>
    JSON.stringify(await world.store.read((db) => db.selectFrom('matches').selectAll().execute()));
  expect(await stored()).toContain(NICK);
  await forget(world, stoat);
  expect(await stored()).not.toContain(NICK);
});

test.each([
  [SHOWN, null],
  ['A player', { status: 404, code: 10007 }],
])('a challenge that a button opens calls its opponent %s', async (shown, fault) => {
  const { world, stoat } = await setUp();
  const { table } = await challenge(world, world.fox, stoat);
  const offer = await table.command(world.fox, 'new', { opponent: stoat.id });
  if (fault) world.standIn.faults.add({ path: /members/, ...fault });
  await tap(table, world.fox, offer, 'Play in a new thread');
  expect((await follow(threadsOf(table)[0])).content).toContain(`${shown} 🔕`);
});

test('a duel names whom it invites', async () => {
  const { world } = await setUp({ userInstalls: true });
  const [fox] = friendsIn(world, [world.fox, world.owl]);
  expect((await fox.command('new', { opponent: world.owl.id })).content).toContain('Blue: Owl ⏳');
});
