import { expect, test } from 'vitest';
import { personIn } from '../../src/matches/match.ts';
import { begin, newPlayer } from '../ranked/players.ts';
import { MatchMaker, person } from '../support/match-maker.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { plantRating } from './ranked-support.ts';

const rowsOf = (message) => message.attachments[0].description;
const leaders = (visitor, options = {}) => visitor.command('leaderboard', { board: 'ranked', ...options });
const press = (visitor, message, label) =>
  visitor.click(message, buttonsOf(message).find((button) => button.label === label).custom_id);

test("a game puts both on the leaderboard as their opponent saw them, and each on their own server's", async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  const [fox, owl] = [newPlayer(world, { name: 'Fox' }), newPlayer(world, { name: 'Owl' })];
  await plantRating(maker, fox.user, 1020);
  await plantRating(maker, owl.user, 1000, { name: null });
  await begin(fox, owl, { named: [fox] });
  await owl.resign();

  const all = await leaders(fox);
  expect(all.content).toContain('Fox is **#1** of 2.');
  const [, alias] = /2\. (\D+ \d{3}), \d+, 16 games/.exec(rowsOf(all));
  const [name, number] = [alias.slice(0, -4), Number(alias.slice(-3))];
  expect(fox.board.content).toContain(name);
  expect(personIn(await fox.match(), owl.user.id).alias.number).toBe(number);
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`${owl.user.id}|2\\. Owl,`));
  const here = await press(fox, all, 'This server');
  expect(here.content).toContain('Fox is **#1** of 1.');
  expect(rowsOf(here)).not.toContain(alias);
  expect((await press(fox, await press(fox, here, 'All servers'), 'As text')).content).toContain(
    `**#2** ${alias}`,
  );

  const inChannel = await leaders(owl);
  expect(inChannel.content).not.toContain('📍');
  expect((await press(owl, inChannel, 'My rank')).content).toContain('Owl is **#2** of 2.');
  expect((await owl.command('me')).content).toMatch(/Ranked rating \*\*9\d\d\*\*/);
  expect((await fox.command('stats', { player: owl.user.id })).content).toContain('has not finished');
  expect((await owl.command('stats', { player: fox.user.id })).content).toContain('has not finished');
});

test('stats in a channel keep the rating behind an alias to its owner, and a moderator can hide a name', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  const [fox, owl, moderator] = [world.fox, world.owl, world.moderator].map(
    (user) => new Visitor(world, user),
  );
  await maker.win([world.fox, world.owl]);
  await plantRating(maker, world.fox, 1000, { serverId: maker.serverId });
  await plantRating(maker, world.owl, 1000, { serverId: maker.serverId, name: null, games: 14 });
  expect((await owl.command('stats', { player: world.fox.id })).content).toContain('Ranked rating **1000**');
  expect(labelsOf(await fox.command('stats', { player: world.owl.id }))).not.toContain('Ranked');

  const stats = await owl.command('stats');
  expect(stats.content).not.toContain('Ranked rating');
  expect((await new Visitor(world, world.fox, owl.table).tap(stats, 'stats-ranked')).content).toContain(
    'no ranked rating to show',
  );
  expect((await owl.tap(stats, 'stats-ranked')).content).toMatch(
    /\*\*1000\*\*\n-# 1 more rated game earns a place/,
  );

  const page = await moderator.tap(
    await moderator.command('stats', { player: world.fox.id }),
    'stats-ranked',
  );
  await moderator.tap(await moderator.tap(page, 'hide-set'), 'yes-hide-set');
  expect(rowsOf(await leaders(owl))).toContain('1. A player, 1000');
  expect((await leaders(owl, { scope: 'server' })).content).toContain('Nobody from here yet');
});

test('in a direct message the ranked leaderboard and own stats work, and the others need a server', async () => {
  const world = await startWorld({ userInstalls: true });
  world.standIn.installFor(world.fox);
  const fox = new Visitor(world, world.fox, world.table(world.standIn.addChat([world.fox])));
  expect((await fox.command('stats')).content).toContain('not finished a ranked game');
  await plantRating(new MatchMaker(world), world.fox, 1000);
  for (const options of [{}, { board: 'ranked', scope: 'server' }]) {
    const board = await fox.command('leaderboard', options);
    expect(board.content).toMatch(/all servers\n📍 Fox is \*\*#1\*\* of 1/);
    expect(labelsOf(board)).toEqual(['As text', 'Play', 'More']);
  }
  expect((await fox.tap(await fox.command('me'), 'my-stats')).content).toContain('#1 of 1');
  expect((await fox.command('leaderboard', { board: 'wins' })).content).toContain('needs a server');
  expect((await fox.command('stats', { player: world.fox.id })).content).toContain('needs a server');
});

test("the menu of a server's leaderboards leads here and back, unless a manager has switched ranked games off", async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  await plantRating(new MatchMaker(world), person('Bat'), 1200);
  const board = await fox.tap(await fox.command('leaderboard'), 'leaders-pick', ['ranked']);
  expect(board.content).toMatch(/Fox is not on this list.\n-# 15 more rated games/);
  const about = await press(fox, board, 'More');
  const wins = buttonsOf(about)[0].options.find(({ label }) => label === 'Wins');
  expect((await fox.tap(about, 'leaders-pick', [wins.value])).content).toContain('## Wins');

  await world.services.servers.changeSettings(world.server.id, (all) => ({ ...all, allowsRanked: false }));
  const refusal = await leaders(fox);
  expect(refusal).toMatchObject({ content: expect.stringContaining('switched'), attachments: [] });
  expect(buttonsOf(refusal).map(({ custom_id }) => custom_id)).toEqual(['solo-open']);
});
