import { expect, test } from 'vitest';
import { resultOf } from '../../src/engine/result.ts';
import { startWorld } from '../support/world.ts';

test('a sprint is won with one coin, and its export replays', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { format: 'sprint' });
  const { match } = await table.finish();
  const { position } = match.game;

  expect(position.floor).toHaveLength(6);
  expect(resultOf(position).reason).toBe('coins');
  expect(position.banked.toSorted()).toEqual([0, 0, 0, 0, 1]);
  expect((await world.services.archive.replay(match)).exported.position.goal).toBe(1);
});

test("the host switches the format for all to see, and classic gets the server's rules back", async () => {
  const { fox, owl, moderator, ...world } = await startWorld();
  const table = world.table();
  await table.command(moderator, 'settings', { mode: 'coop', length: 'long' });
  const lobby = await table.lobby([fox, owl], { format: 'sprint' });
  expect(lobby.content).toMatch(/Hunter: sprint[\s\S]*\*\*one\*\*/);
  expect((await table.ask(owl, lobby, 'Rules')).content).toContain('Short dungeon');
  expect((await table.ask(owl, lobby, 'Switch to classic')).content).toContain('Only the host');

  await world.restart();
  await table.press(fox, lobby, 'Switch to classic');
  await table.settled(({ options }) => options.format === 'classic');
  expect(table.reread(lobby, owl).content).toMatch(/co-op[\s\S]*\*\*Owl\*\*[\s\S]*Long dungeon/);

  await table.press(fox, table.reread(lobby), 'Switch to sprint');
  await table.settled(({ options }) => options.format === 'sprint');
  await table.press(fox, lobby, 'Start');
  const { match } = await table.settled(({ game }) => game);
  expect(match.game.position.rules).toMatchObject({ mode: 'ffa', goal: 1 });
});

test.each([
  [{ mode: 'coop' }, 'cannot be co-op', 'Open classic', /co-op[\s\S]*instant computers/],
  [{ length: 'long' }, 'short dungeon', 'Open a sprint', /Hunter: sprint[\s\S]*⚙️ instant computers/],
])('a sprint with %j asks which was meant', async (options, reason, label, expected) => {
  const { fox, ...world } = await startWorld();
  const table = world.table();
  const question = await table.command(fox, 'new', { format: 'sprint', speed: 'instant', ...options });
  expect(question).toMatchObject({ privateTo: fox.id, content: expect.stringContaining(reason) });
  expect(table.messages()).toEqual([]);

  await table.press(fox, question, label);
  await world.idle();
  expect(table.messages()[0].content).toMatch(expected);
});

test.each([
  [4, {}, 'Classic: about 16 min · Sprint: about 5 min'],
  [1, { speed: 'instant', pace: 'relaxed' }, 'Classic: about 4 min · Sprint: about 1 min'],
  [1, {}, 'Classic: about 8 min · Sprint: about 2 min'],
  [1, { computers: 'hard' }, 'Classic: about 11 min · Sprint: about 4 min'],
  [3, { computers: 'hard' }, 'Classic: about 15 min · Sprint: about 5 min'],
  [1, { computers: 'hard', mode: 'coop' }, 'Classic: about 4 min · Sprint: about 4 min'],
  [2, { pace: 'relaxed' }, 'Classic: about 19 days · Sprint: about 9 days'],
])('a lobby of %i with %j says how long each format takes', async (count, options, estimate) => {
  const { fox, owl, newt, moth, ...world } = await startWorld();
  const lobby = await world.table().lobby([fox, owl, newt, moth].slice(0, count), options);
  expect(lobby.content).toContain(estimate);
});

test.each([
  [{}, null],
  [{ format: 'sprint' }, null],
  [{ mode: 'coop', recycle: false }, null],
  [{ length: 'short', recycle: false }, 'Short dungeon · no recycling'],
  [{ die: 'wild', strips: 'patterned', pace: 'relaxed' }, 'wild die · 36 strips · a day a decision'],
])('a lobby with %j names only what is unusual', async (options, unusual) => {
  const { fox, ...world } = await startWorld();
  const { content } = await world.table().lobby([fox], options);
  expect(/⚙️ (.*)/.exec(content)?.[1] ?? null).toBe(unusual);
});

test("a lobby's Rules has all its rules and times, in private", async () => {
  const { fox, owl, newt, ...world } = await startWorld();
  const table = world.table();
  const rules = await table.ask(newt, await table.lobby([fox, owl], { die: 'wild' }), 'Rules');
  expect(rules.privateTo).toBe(newt.id);
  expect(rules.content).toMatch(
    /Standard dungeon.*Wild die.*47 strips.*Recycling.*90 seconds.*closes.*only the host/s,
  );
  expect((await table.ask(newt, rules, 'How to play')).content).toContain('The goal');
});

test('the thread that a busy channel offers keeps the format and the speed', async () => {
  const { fox, owl, standIn, server, ...world } = await startWorld();
  const table = world.table();
  await table.lobby([fox]);
  const offer = await table.command(owl, 'new', { format: 'sprint', speed: 'quick' });
  await table.press(owl, offer, 'Play in a new thread');
  await expect.poll(() => table.reread(offer, owl).content).toContain('Your lobby is waiting');

  const thread = standIn.channels(server).find(({ parentId }) => parentId === table.channel.id);
  expect(thread.name).toBe('Booty Hunter: sprint');
  expect(standIn.messages(thread)[0].content).toMatch(/Hunter: sprint[\s\S]*quick computers/);
});

test('a rematch keeps the format and rotates the order, across a restart', async () => {
  const { fox, owl, newt, moth, ...world } = await startWorld();
  const table = await world.table().begin([fox, owl, newt, moth], { format: 'sprint' });
  const [first, ...others] = (await table.end()).match.game.seats.map(({ userId }) => userId);
  const result = table.messages().at(-1);
  for (const user of [moth, fox, newt]) await table.ask(user, result, 'Rematch');
  await world.restart();

  table.matchId = (await table.world.services.matches.openIn(table.channel.id)).id;
  await table.press(owl, (await table.settled()).board, 'Accept');
  const { game } = (await table.settled((match) => match.game)).match;
  expect(game.seats.map(({ userId }) => userId)).toEqual([...others, first]);
  expect(game.seats.flatMap(({ orderRolls }) => orderRolls)).toEqual([]);
  expect(game.position.rules.goal).toBe(1);
});
