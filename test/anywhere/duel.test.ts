import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { rowCounts } from '../support/rows.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, friendsIn } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

async function setUp(size = 2) {
  const world = await startWorld({ userInstalls: true });
  const [fox, owl, newt] = friendsIn(world, [world.fox, world.owl, world.newt].slice(0, size));
  const begin = async (options = { format: 'sprint' }) =>
    owl.tap(await fox.command('new', options), 'duel-accept');
  return { world, fox, owl, newt, begin };
}

test('two friends play in one message, with days and a restart between moves, and no timer or channel route', async () => {
  const { world, fox, owl, begin } = await setUp();
  let board = await begin();
  const { jobs } = await rowCounts(world.store);
  board = await ((await fox.isTheirTurn(board)) ? fox : owl).move(board);
  expect((await rowCounts(world.store)).jobs).toBe(jobs);
  await world.restart(() => world.clock.advance(3 * DAY));
  const result = await fox.playOut(board, { others: [owl] });
  expect(result.content).toMatch(/(Fox|Owl).* win/);
  expect(fox.table.messages().map(({ id }) => id)).toEqual([board.id]);
  expect(world.requests.filter(({ path }) => path.includes(fox.table.channel.id))).toEqual([]);

  const offer = await fox.tap(result, 'duel-again');
  expect(offer.content).toContain('Fox wants a duel');
  expect(buttonWith(await owl.tap(result, 'duel-again'), 'solo-play')).toBeDefined();
});

test('only the invited person accepts, and only the awaited one moves', async () => {
  const { world, fox, owl, newt } = await setUp(3);
  const invitation = await fox.command('new', { opponent: world.owl.id });
  expect((await fox.tap(invitation, 'duel-accept')).content).toContain('your own invitation');
  expect((await newt.tap(invitation, 'duel-accept')).content).toContain('for somebody else');
  expect((await newt.tap(invitation, 'solo-quit')).content).toContain("somebody else's");
  const board = await owl.tap(invitation, 'duel-accept');
  const waiting = (await fox.isTheirTurn(board)) ? owl : fox;
  expect((await waiting.tap(board, 'solo-play')).content).toContain("other player's turn");
  for (const verb of ['solo-play', 'solo-ask-quit'])
    expect((await newt.tap(board, verb)).content).toContain("somebody else's");
  expect(fox.table.reread(board).components).toEqual(board.components);
});

test('/booty new brings a duel back to the bottom of the chat', async () => {
  const { fox, begin } = await setUp();
  const board = await begin();
  const again = await fox.command('new');
  expect(again.id).not.toBe(board.id);
  expect(again.components).toEqual(board.components);
});

test('a duel can be declined, or given up', async () => {
  const { fox, owl, begin } = await setUp();
  expect((await owl.tap(await fox.command('new'), 'solo-quit')).content).toBe('The duel is off.');
  const result = await owl.giveUp(await begin());
  expect(result.content).toMatch(/Owl.* gave up/);
  expect(labelsOf(result)).toEqual(['Review', 'Rematch']);
});

test('forget-me by the guest takes the duel too', async () => {
  const { world, fox, begin } = await setUp();
  const board = await begin();
  await world.services.accounts.forget(world.owl.id);
  expect(Number((await rowCounts(world.store)).private_games)).toBe(0);
  expect((await fox.tap(board, 'solo-play')).content).toContain('no longer kept');
});
