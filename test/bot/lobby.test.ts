import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const colours = (match) => match.people.map(({ name, colour }) => `${name} ${colour}`);

test('people join, pick colours and leave, and the lobby stays one message', async () => {
  const { fox, owl, newt, ...world } = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([fox, owl]);
  expect(labelsOf(lobby).slice(0, 3)).toEqual(['Join', 'Leave', 'Start']);

  await table.press(newt, lobby, 'Orange');
  await table.press(fox, lobby, 'Green');
  await table.press(owl, lobby, 'Leave');
  const { match, board } = await table.settled(({ people }) => people.length === 2);

  expect(colours(match)).toEqual(['Fox green', 'Newt orange']);
  expect(table.messages()).toEqual([board]);
  expect(board.content).toContain('🍀 Green: **Fox** (host)');
  expect(labelsOf(board).slice(3, 6)).toEqual(['Red', 'Blue', undefined]);
});

test('the lobby says privately why a click does nothing', async () => {
  const { fox, owl, newt, ...world } = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([fox, owl], { seats: 2 });
  const before = await table.stored();
  // Two people can tap one colour before either sees its button go.
  const late = await world.standIn.clickPlanted(owl, lobby, `colour:${before.id}:red`);
  expect((await late.reply()).content).toContain('Somebody else has that colour');

  for (const [user, label, reason] of [
    [owl, 'Join', 'already in'],
    [newt, 'Join', 'Every seat is taken'],
    [owl, 'Start', 'Only the host'],
    [newt, 'Leave', 'no seat'],
  ]) {
    expect(await table.ask(user, lobby, label)).toMatchObject({
      privateTo: user.id,
      content: expect.stringContaining(reason),
    });
  }
  expect(await table.stored()).toEqual(before);
});

test('a host who leaves hands over, and the last to leave frees the channel', async () => {
  const { fox, owl, ...world } = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([fox, owl]);

  await table.command(fox, 'leave');
  expect((await table.settled()).board.content).toContain('**Owl** (host)');
  await table.press(owl, lobby, 'Leave');
  const { board } = await table.settled(({ status }) => status === 'closed');

  expect(board.components).toEqual([]);
  expect(labelsOf(await table.command(fox, 'new'))).toContain('Join');
});

test('a lobby goes on from its old buttons after a restart', async () => {
  const world = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([world.fox]);
  await world.restart();

  await table.press(world.owl, lobby, 'Join');
  await table.press(world.fox, lobby, 'Start');
  const { match, board } = await table.settled(({ game }) => game);

  expect(match.game.seats.map(({ userId }) => userId).sort()).toEqual([world.fox.id, world.owl.id].sort());
  expect(table.messages()).toEqual([board]);
  expect(board.content).toContain('Turn order');
});

test('each house rule reaches the game', async () => {
  const world = await startWorld();
  const options = { seats: 2, length: 'long', die: 'wild', recycle: false, strips: 'patterned' };
  const { position } = (await (await world.table().begin([world.fox], options)).stored()).game;

  expect(position.rules).toEqual({ mode: 'ffa', seats: 2, die: [0, 1, 1, 2, 2, 3], recycle: false, goal: 2 });
  expect([position.floor.length, position.pile.length]).toEqual([9, 27]);
});

test('a busy channel points to its match and offers a thread, once, with the rules asked for', async () => {
  const { fox, owl, standIn, server, ...world } = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([fox]);

  const offer = await table.command(owl, 'new', { mode: 'coop', length: 'short' });
  expect(offer.privateTo).toBe(owl.id);
  expect(offer.content).toContain(`/${table.channel.id}/${lobby.id}`);
  await Promise.all([
    table.press(owl, offer, 'Play in a new thread'),
    table.press(owl, offer, 'Play in a new thread'),
  ]);

  await expect.poll(() => table.reread(offer, owl).content).toContain('Your lobby is waiting');
  const threads = standIn.channels(server).filter(({ parentId }) => parentId === table.channel.id);
  expect(threads).toHaveLength(1);
  const [inThread] = standIn.messages(threads[0]);
  expect(inThread.content).toMatch(/co-op[\s\S]*\*\*Owl\*\* \(host\)[\s\S]*Short dungeon/);
});

test('a thread is a channel of its own', async () => {
  const world = await startWorld();
  const outer = await world.table().begin([world.fox]);
  const inner = await world.table(world.standIn.addThread(outer.channel)).begin([world.fox]);

  expect(inner.matchId).not.toBe(outer.matchId);
  expect(await inner.decide()).toBe(true);
});

test('two who press Rematch at once share one match, and nobody is seated in an unrelated one', async () => {
  const { fox, owl, newt, ...world } = await startWorld();
  const table = await world.table().begin([fox, owl]);
  await table.end();
  const result = table.messages().at(-1);
  await Promise.all([fox, owl].map((user) => table.press(user, result, 'Rematch')));
  await world.idle();
  const { id, people } = await world.services.matches.openIn(table.channel.id);
  expect(people.map(({ name }) => name).sort()).toEqual(['Fox', 'Owl']);

  table.matchId = id;
  await table.end();
  await table.lobby([newt]);
  expect((await table.ask(fox, result, 'Rematch')).content).toContain('already has a match');
});

test('the others can start once the host has done nothing for two minutes, however much they tap', async () => {
  const { fox, owl, newt, clock, ...world } = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([fox, owl]);
  clock.advance(MINUTE);
  await table.press(fox, lobby, 'Green');
  expect((await table.ask(owl, (await table.settled()).board, 'Rules')).content).toContain(
    `Until <t:${clock.now() / 1000 + 120}:t>`,
  );

  clock.advance(2 * MINUTE - SECOND);
  await table.press(owl, lobby, 'Orange');
  expect((await table.ask(owl, lobby, 'Start')).content).toContain('Only the host can start for now');
  await world.restart(() => clock.advance(SECOND));
  expect((await table.ask(newt, lobby, 'Start')).content).toContain('no seat');
  await table.press(owl, lobby, 'Start');
  expect((await table.settled()).match.status).toBe('playing');
});
