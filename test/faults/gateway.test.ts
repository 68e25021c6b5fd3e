import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { until } from '../support/waiting.ts';
import { anyMove, expectRecovery, twoMatches } from './two-matches.ts';

test.each(['resume', 'identify'])('play and timers go on after the gateway has had to %s', async (how) => {
  const context = await twoMatches();
  const { standIn, faults, table, board } = context;
  faults.disconnect(how);
  standIn.deleteMessage(board);
  await table.settled((_, display) => display.messageId !== board.id);
  expect(await table.decide()).toBe(true);
  await expectRecovery(context);
});

test('time without a gateway is given back', async () => {
  const context = await twoMatches();
  const { world, faults, table, match } = context;
  const heartbeat = () => world.store.read((db) => db.selectFrom('uptime').selectAll().executeTakeFirst());
  world.clock.advance(1);
  faults.refuseGateway(true);
  await until(async () => (await heartbeat()).alive_at === world.clock.now());
  world.clock.advance(10 * MINUTE);
  faults.refuseGateway(false);
  const later = await table.settled(({ revision }) => revision > match.revision);
  expect(later.match).toMatchObject({ version: match.version, timer: { at: match.timer.at + 10 * MINUTE } });
  await expectRecovery(context);
});

test('an event that is delivered twice acts once', async () => {
  const context = await twoMatches();
  const { world, standIn, faults, table, match, user, board } = context;
  faults.deliverTwice(true);
  await anyMove(standIn, context);
  await table.settled(({ version }) => version > match.version);
  expect(table.messages(user)).toHaveLength(1);
  expect(world.requests.filter(({ code }) => code === 40060)).toEqual([]);
  standIn.deleteMessage(board);

  await world.idle();
  expect(table.messages()).toHaveLength(1);
  await expectRecovery(context);
});

test('of two people who take the last seat at once, one is refused', async () => {
  const { world, other } = await twoMatches();
  const table = world.table();
  const board = await table.lobby([world.fox, world.owl, world.newt]);
  const joiners = [world.moth, world.moderator];
  await Promise.all(joiners.map((user) => table.press(user, board, 'Join')));
  const { match } = await table.settled(({ people }) => people.length === 4);
  const refused = joiners.filter(({ id }) => !match.people.some(({ userId }) => userId === id));
  expect(refused).toHaveLength(1);
  await world.idle();
  expect(table.messages(refused[0]).filter(({ privateTo }) => privateTo)).toHaveLength(1);
  expect(await other.decide()).toBe(true);
});
