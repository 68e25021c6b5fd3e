import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { finish, follow, forget, isStored, namesIn, pass, takePings, tap, threadsOf } from './helpers.ts';

async function ended(world, users, options = {}, label = 'Start') {
  const table = await world.table().begin(users, options, label);
  const { match } = await table.end();
  await world.idle();
  takePings(world);
  return { table, match, result: table.messages().at(-1) };
}

async function invite(table, user, result) {
  await table.press(user, result, 'Rematch');
  return follow(table);
}

test('the score is kept through a series, also from an older result', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const table = await world.table().begin([fox, owl], { format: 'sprint' });
  const first = await finish(table, [1, 0]);
  takePings(world);
  const invitation = await invite(table, owl, first);
  expect(takePings(world)).toEqual(['Fox']);
  expect(invitation.content).toContain('All time: Fox **1** · Owl **0**');
  await tap(table, fox, invitation, 'Accept');
  expect((await finish(table, [1, 0])).content).toContain('All time: Owl **1** · Fox **1**');

  const third = await invite(table, fox, first);
  expect(third.content).toContain('All time: Fox **1** · Owl **1**');
  await tap(table, owl, third, 'Accept');
  expect((await finish(table, [0, 1])).content).toContain('All time: Owl **2** · Fox **1**');
});

test('it starts when all have said yes, by Accept or by Rematch', async () => {
  const world = await startWorld();
  const { fox, owl, newt, moth } = world;
  const { table, result } = await ended(world, [fox, owl, newt], { length: 'short' });
  const invitation = await invite(table, owl, result);
  expect(takePings(world)).toEqual(['Fox', 'Newt']);
  expect((await table.ask(moth, result, 'Rematch')).content).toContain('already has a match');
  expect((await tap(table, fox, invitation, 'Accept')).match.status).toBe('lobby');
  const { match } = await tap(table, newt, result, 'Rematch');
  expect([match.status, match.options.length]).toEqual(['playing', 'short']);
  expect(takePings(world)).toEqual(['Fox', 'Owl']);
});

test('after a no the rest get an open lobby, and whoever declined is not pinged again', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const { table, result } = await ended(world, [fox, owl, newt]);
  const invitation = await invite(table, fox, result);
  await tap(table, newt, invitation, 'Decline');
  const { board, match } = await tap(table, owl, invitation, 'Accept');
  expect([labelsOf(board).slice(0, 3), namesIn(match)]).toEqual([
    ['Join', 'Leave', 'Start'],
    ['Fox', 'Owl'],
  ]);

  await table.end();
  takePings(world);
  await invite(table, fox, result);
  expect(takePings(world)).toEqual(['Owl']);
});

test.each([
  ['Start without them', 'playing'],
  ['Open to all', 'lobby'],
])('with one silent and the host gone, another can tap %s', async (label, status) => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const { table, result } = await ended(world, [fox, owl, newt]);
  const invitation = await invite(table, fox, result);
  await tap(table, owl, invitation, 'Accept');
  expect((await table.ask(owl, invitation, label)).content).toContain('Only the host');
  await pass(world, 2 * MINUTE);
  const { match } = await tap(table, owl, invitation, label);
  expect([match.status, match.invitation, namesIn(match)]).toEqual([status, null, ['Fox', 'Owl']]);
});

test.each([
  [{}, 'Start'],
  [{ mode: 'coop' }, 'Play every seat'],
])('alone it starts at once, with the order moved on: %j', async (options, label) => {
  const world = await startWorld();
  const { table, match, result } = await ended(world, [world.fox], options, label);
  await invite(table, world.fox, result);
  const order = ({ game }) => game.seats.map(({ colour, userId }) => [colour, userId]);
  const [first, ...others] = order(match);
  expect(order(await table.stored())).toEqual([...others, first]);
  expect(takePings(world)).toEqual([]);
});

test('in a busy channel it moves to a thread, and an onlooker invites nobody', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const { table, result } = await ended(world, [fox, owl]);
  expect(labelsOf(await invite(table, newt, result))).toContain('Join');
  expect(takePings(world)).toEqual([]);
  await table.end();

  await table.lobby([newt]);
  await tap(table, fox, await table.ask(fox, result, 'Rematch'), 'Play in a new thread');
  expect((await follow(threadsOf(table)[0])).content).toContain('Fox wants a rematch');
  expect(takePings(world)).toEqual(['Owl']);
});

test('somebody who was forgotten is not invited', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const { table, result } = await ended(world, [fox, owl, newt]);
  await forget(world, newt);
  const invitation = await invite(table, fox, result);
  expect(invitation.content.match(/<@\w+>/g)).toEqual([`<@${owl.id}>`]);
  expect(await isStored(world, newt)).toBe(false);
});
