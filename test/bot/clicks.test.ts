import { expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/bot/interactions/click-limit.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function duel() {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  const { board, user, match } = await table.turn();
  const reasonFor = async (who, id, message = board, click = world.standIn.click) => {
    const before = await table.stored();
    const reply = await (await click(who, message, id)).reply();
    expect(reply.privateTo).toBe(who.id);
    expect(await table.stored()).toEqual(before);
    return reply.content;
  };
  const opponent = user.id === world.fox.id ? world.owl : world.fox;
  return { world, table, board, user, opponent, match, reasonFor, move: movesOn(board)[0].custom_id };
}

test('a button names the match and its version, and ends in the action', async () => {
  const { match, board } = await duel();
  expect(movesOn(board).map(({ custom_id }) => custom_id)).toEqual([
    `play:${match.id}:1:1:n`,
    `play:${match.id}:1:1:ne`,
  ]);
});

test('a click out of turn, or by an onlooker, changes nothing', async () => {
  const { world, opponent, move, reasonFor } = await duel();
  expect(await reasonFor(opponent, move)).toContain('not your turn');
  expect(await reasonFor(world.newt, move)).toContain('no seat');
});

test('a double click moves once', async () => {
  const { world, table, board, user, move } = await duel();
  const clicks = await Promise.all([1, 2].map(() => world.standIn.click(user, board, move)));

  expect((await table.settled()).match.game.plies).toBe(1);
  expect(clicks.flatMap((click) => click.replies()).map(({ content }) => content)).toEqual([
    expect.stringContaining('The board has changed'),
  ]);
});

test('/booty board moves the board to the bottom, and the old one is deleted and its buttons refused', async () => {
  const { table, board, user, opponent, move, reasonFor } = await duel();
  const moved = await table.command(opponent, 'board');

  await expect.poll(() => table.messages()).toEqual([moved]);
  await table.settled((_, display) => display.toDelete.length === 0);
  expect(moved.components).toEqual(board.components);
  expect(moved.attachments).toHaveLength(1);
  expect(await reasonFor(user, move)).toContain(moved.id);
  expect(await table.decide()).toBe(true);
});

test('a click after the end changes nothing', async () => {
  const { table, user, move, reasonFor } = await duel();
  await table.end();
  expect(await reasonFor(user, move)).toContain('That match is over');
});

test('a button with nonsense in its id changes nothing', async () => {
  const { world, board, match, user, reasonFor } = await duel();
  const id = match.id;
  for (const [madeUp, reason] of [
    ['nonsense', 'button is out of date'],
    ['constructor', 'button is out of date'],
    ['play', 'button is out of date'],
    [`play:${id}`, 'button is out of date'],
    [`play:${id}:1e0:1:n`, 'button is out of date'],
    [`play:${id}:1:1:up`, 'button is out of date'],
    [`colour:${id}:white`, 'button is out of date'],
    ['thread:solitaire', 'button is out of date'],
    ['rules-page:99', 'button is out of date'],
    ["play:'; drop table matches:1:1:n", 'no match in this channel'],
    [`play:${id}:2:1:n`, 'The board has changed'],
    [`play:${id}:1:1:s`, 'not a legal move'],
    [`play:${id}:1:2:n`, 'not a legal move'],
    [`play:${id}:1:roll:0`, 'not a legal move'],
    [`join:${id}`, 'already started'],
    [`rematch:${id}`, 'already has a match'],
  ]) {
    expect(await reasonFor(user, madeUp, board, world.standIn.clickPlanted), madeUp).toContain(reason);
  }
});

test("another channel's button does not work here", async () => {
  const { world, user, move, reasonFor } = await duel();
  const elsewhere = await world.table().lobby([world.newt]);
  expect(await reasonFor(user, move, elsewhere, world.standIn.clickPlanted)).toContain(
    'no match in this channel',
  );
});

test.each([
  ['before', ['W', '1']],
  ['after', ['1', 'W']],
])('the hindmost player moves the wizard %s their pawn', async (_when, order) => {
  const { world, table, board, user } = await duel();
  if (order[0] === 'W') await world.standIn.click(user, board, buttonsOf(board)[4].custom_id);
  const moved = [];
  for (const plies of [0, 1]) {
    const now = await table.settled((match) => match.game.plies === plies);
    expect(now.board.components.slice(0, 3).map((row) => row.components.length)).toEqual([3, 3, 3]);
    const { custom_id } = movesOn(now.board)[0];
    moved.push(custom_id.split(':').at(-2));
    await world.standIn.click(user, now.board, custom_id);
  }
  expect(moved).toEqual(order);
});

test('a move and its picture take one request, and nobody is pinged', async () => {
  const { world, table, board, user, move } = await duel();
  world.requests.length = 0;
  world.standIn.notifications.length = 0;
  await world.standIn.click(user, board, move);
  await table.settled(({ version }) => version === 2);

  expect(world.requests.map(({ body, files }) => [body.type, files.length])).toEqual([[7, 1]]);
  expect(world.standIn.notifications).toEqual([]);
});

test('past the click limit a person is refused, others are not, and the limit expires', async () => {
  const { world, board, user, opponent, move, reasonFor, table } = await duel();
  world.clock.advance(CLICK_LIMIT.seconds * 1000);
  for (let i = 0; i < CLICK_LIMIT.clicks; i++) await world.standIn.click(opponent, board, move);

  expect(await reasonFor(opponent, move)).toContain('more than 60 clicks in 10 seconds');
  expect(await reasonFor(user, 'nonsense')).toContain('out of date');
  world.clock.advance(CLICK_LIMIT.seconds * 1000);
  expect(await reasonFor(opponent, move)).toContain('not your turn');
  expect(await table.decide()).toBe(true);
});
