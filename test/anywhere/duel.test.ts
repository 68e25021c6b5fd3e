import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { rowCounts } from '../support/rows.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, friendsIn } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

async function setUp(size = 2) {
  const world = await startWorld({ userInstalls: true });
  const [fox, owl, newt] = friendsIn(world, [world.fox, world.owl, world.newt].slice(0, size));
  if (newt) world.standIn.installFor(newt.user);
  const begin = async (options = { format: 'sprint' }) => owl.accept(await fox.command('new', options));
  return { world, fox, owl, newt, begin };
}

test('two friends play in one message, with days and a restart between moves, and no channel route', async () => {
  const { world, fox, owl, begin } = await setUp();
  let board = await begin();
  board = await ((await fox.isTheirTurn(board)) ? fox : owl).move(board);
  const waiting = await fox.gameOf(board);
  await world.restart(() => world.clock.advance(30 * DAY));
  expect(await fox.gameOf(board)).toEqual(waiting);
  const result = await fox.playOut(board, { others: [owl] });
  expect(result.content).toMatch(/(Fox|Owl).* win/);
  expect(fox.table.messages().map(({ id }) => id)).toEqual([board.id]);

  const offer = await fox.tap(result, 'rematch');
  expect(labelsOf(offer)).toContain('Accept');
  for (const { content } of [result, offer]) expect(content).toMatch(/All time: \w+ \*\*1\*\* · \w+ \*\*0/);
  await owl.tap(result, 'rematch');
  expect(buttonWith(fox.table.reread(offer), 'play')).toBeDefined();
  expect(fox.table.messages()).toHaveLength(2);
  expect(world.requests.filter(({ path }) => path.includes(fox.table.channel.id))).toEqual([]);
  const { match_order, player_results } = await rowCounts(world.store);
  expect([match_order, player_results].map(Number)).toEqual([0, 0]);
});

test('only the invited person answers, and only the awaited one moves', async () => {
  const { world, fox, owl, newt } = await setUp(3);
  const invitation = await fox.command('new', { opponent: world.owl.id });
  expect(invitation.content).toMatch(/Fox.*Owl/s);
  for (const [who, verb] of [
    [fox, 'accept'],
    [newt, 'accept'],
    [newt, 'decline'],
    [newt, 'withdraw'],
  ])
    expect((await who.tap(invitation, verb)).privateTo).toBe(who.user.id);
  const board = await owl.tap(invitation, 'accept');
  expect(board.id).toBe(invitation.id);
  const waiting = (await fox.isTheirTurn(board)) ? owl : fox;
  expect(await waiting.tap(board, 'play')).toMatchObject({
    privateTo: waiting.user.id,
    content: expect.stringContaining('not your turn'),
  });
  for (const [who, verb] of [
    [newt, 'play'],
    [newt, 'give-up'],
  ])
    expect(await who.tap(board, verb)).toMatchObject({ privateTo: who.user.id, components: [] });
  expect(fox.table.reread(board).components).toEqual(board.components);
});

test('a bystander cannot cancel an invitation to anybody', async () => {
  const { fox, owl, newt } = await setUp(3);
  const lobby = await fox.command('new');
  for (const verb of ['leave', 'start']) expect((await newt.tap(lobby, verb)).privateTo).toBe(newt.user.id);
  expect(buttonWith(await owl.accept(lobby), 'play')).toBeDefined();
});

test('/booty new brings a duel back to the bottom of the chat', async () => {
  const { fox, begin } = await setUp();
  const board = await begin();
  const again = await fox.command('new');
  expect(again.id).not.toBe(board.id);
  expect(again.components).toEqual(board.components);
});

test('a chat has one match at a time, and says so to whoever asks for another', async () => {
  const { world, fox, owl, newt } = await setUp(3);
  const invitation = await fox.command('new', { opponent: world.owl.id });
  const another = () => fox.command('new', { opponent: world.newt.id });
  expect((await another()).content).toContain('You already have a match');
  const board = await owl.tap(invitation, 'accept');
  const refusal = await another();
  expect([refusal.content, refusal.privateTo]).toEqual([
    expect.stringContaining('already have'),
    world.fox.id,
  ]);
  expect((await newt.command('new')).content).toContain('This chat already has a match');
  expect(fox.table.messages()).toHaveLength(1);
  expect((await fox.tap(refusal, 'show-board')).components).toEqual(board.components);
});

test('a duel that nobody has moved in for a week gives way to other people', async () => {
  const { world, fox, newt, begin } = await setUp(3);
  const board = await begin();
  await world.restart(() => world.clock.advance(7 * DAY));
  expect(labelsOf(await newt.command('new'))).toContain('Join');
  expect(labelsOf(await fox.tap(board, 'play'))).toEqual(['Review', 'Rematch']);
});

test('options are played as they were chosen, or refused by name', async () => {
  const { fox, owl } = await setUp();
  expect((await fox.command('new', { pace: 'live' })).content).toContain('Leave out `pace`');
  const board = await owl.accept(await fox.command('new', { mode: 'coop', seats: 4 }));
  expect((await fox.gameOf(board)).game.position.rules).toMatchObject({ mode: 'coop', seats: 4 });
  expect(buttonWith(board, 'play')).toBeDefined();
});

test('a declined invitation has no Accept left', async () => {
  const { world, fox, owl } = await setUp();
  const declined = await owl.tap(await fox.command('new', { opponent: world.owl.id }), 'decline');
  expect(labelsOf(declined)).not.toContain('Accept');
  expect(labelsOf(await owl.click(declined, declined.components[0].components[0].custom_id))).toContain(
    'Join',
  );
});

test('Resign asks in private, and its Yes ends the duel on a board that has long been idle', async () => {
  const { world, fox, owl, begin } = await setUp();
  const board = await begin();
  await world.restart(() => world.clock.advance(DAY));
  const question = await owl.tap(board, 'give-up');
  expect(question.privateTo).toBe(world.owl.id);
  expect(fox.table.reread(board).components).toEqual(board.components);
  await owl.tap(question, 'yes-give-up');
  const result = fox.table.reread(board);
  expect(result.content).toMatch(/Fox.* wins.*Owl.* resigned/s);
  expect(labelsOf(result)).toEqual(['Review', 'Rematch']);
});

test('a duel whose log no longer replays can be played on and ended', async () => {
  const { world, fox, owl, begin } = await setUp();
  const move = async (board) => ((await fox.isTheirTurn(board)) ? fox : owl).move(board);
  const board = await move(await begin());
  await world.store.write((db) => db.updateTable('actions').set({ action: 'nonsense' }).execute());
  await owl.giveUp(await move(board));
  expect(labelsOf(await fox.command('new'))).toContain('Join');
});

test('forget-me by the guest takes the duel too', async () => {
  const { world, fox, begin } = await setUp();
  const board = await begin();
  await world.services.accounts.forget(world.owl.id);
  const { matches, boards, match_people } = await rowCounts(world.store);
  expect([matches, boards, match_people].map(Number)).toEqual([0, 0, 0]);
  expect((await fox.tap(board, 'play')).privateTo).toBe(world.fox.id);
});

test('of three people the first to give up leaves a seat to the computer, and the second ends the match', async () => {
  const { fox, owl, newt } = await setUp(3);
  const board = await owl.accept(await newt.tap(await fox.command('new'), 'join'));
  const question = await newt.tap(board, 'give-up');
  expect(question.content).toContain('A computer takes your seat');
  await newt.tap(question, 'yes-give-up');
  await owl.giveUp(fox.table.reread(board));
  expect(fox.table.reread(board).content).toMatch(/Owl.* gave up/);
});

test('a rematch that is accepted days later shows its board', async () => {
  const { world, fox, owl, begin } = await setUp();
  const board = await begin();
  await owl.giveUp(board);
  const result = fox.table.reread(board);
  await fox.tap(result, 'rematch');
  world.clock.advance(3 * DAY);
  await world.idle();
  expect(buttonWith(await owl.tap(result, 'rematch'), 'play')).toBeDefined();
});

test('when one of three is forgotten, the others play on', async () => {
  const { world, fox, owl, newt } = await setUp(3);
  const board = await owl.accept(await newt.tap(await fox.command('new'), 'join'));
  await world.services.accounts.forget(world.newt.id);
  await world.catchUp();
  await world.idle();
  const { status, people } = await world.services.matches.openIn(fox.table.channel.id);
  expect([status, people.map(({ name }) => name).sort()]).toEqual(['playing', ['', 'Fox', 'Owl']]);
  expect(fox.table.reread(board).content).not.toContain('Newt');
});

test("a link to a chat's board is to the chat", async () => {
  const { fox } = await setUp();
  expect((await fox.tap(await fox.command('new'), 'join')).content).toContain('/channels/@me/');
});
