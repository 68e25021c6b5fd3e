import { expect, test } from 'vitest';
import { subjectOf } from '../../src/bot/features/records/review/subject.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { guessPosition } from '../../src/computers/search/guesses.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { parseStrip, stripKeyOf } from '../../src/engine/strip.ts';
import { Computers } from '../../src/matches/play/computer-moves.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { tap } from '../alerts/helpers.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith, friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { Author, STRIPS, SUNNY, setText } from './support.ts';

const keysOf = (strips) =>
  strips.map((strip) => stripKeyOf(typeof strip === 'string' ? parseStrip(strip) : strip)).sort();
const kindsOf = (strips) => [...new Set(keysOf(strips))];

async function worldWithSet(text = setText(), options = {}) {
  const world = await startWorld(options);
  const author = new Author(world);
  return { world, author, shown: await author.attach(text) };
}

test('a match keeps its own copy of a set, through a change, a deletion, a restart and forget-me', async () => {
  const { world, author } = await worldWithSet();
  const table = world.table();
  const lobby = await table.lobby([world.fox, world.owl], { set: 'sunny' });
  expect(lobby.content).toContain('The first to bring **one** home wins.');
  expect(lobby.content).toContain('the set “Sunny”, unranked');

  const changed = await author.attach(setText({ strips: STRIPS, goal: 3 }));
  await table.press(world.fox, lobby, 'Start');
  const { position } = (await table.settled(({ game }) => game)).match.game;
  expect(keysOf([...position.floor, ...position.pile])).toEqual(keysOf(SUNNY));
  expect(position.rules).toMatchObject({ die: [1, 1, 2, 2, 3, 3], goal: 1 });
  expect(await table.helpText(world.fox)).toContain('The set “Sunny”: 40 strips, die 1 1 2 2 3 3.');

  await author.tap(await author.tap(changed, 'set-delete'), 'yes-set-delete');
  await world.restart();
  await table.finish();
  await world.idle();
  const result = table.messages().at(-1);
  expect(result.content).toContain('Played with the set “Sunny”, so it is not rated');

  await world.services.accounts.forget(world.owl.id);
  await world.idle();
  const fox = new Visitor(world, world.fox, table);
  expect((await fox.tap(await fox.tap(result, 'replay'), 'replay-chances')).content).toContain('Chances are');
  expect((await fox.command('history')).content).toContain('Free-for-all (Sunny)');
  await fox.tap(result, 'rematch');
  expect((await world.services.matches.openIn(table.channel.id)).options.set.strips).toEqual(SUNNY);
});

test.each([{ mode: 'ffa' }, { mode: 'coop' }])(
  'a match in $mode is on no leaderboard and earns nothing, also after a rebuild',
  async ({ mode }) => {
    const { world } = await worldWithSet();
    const table = await world.table().begin([world.fox, world.owl], { set: 'Sunny', mode });
    expect((await table.finish()).match.status).toBe('finished');
    await world.idle();
    expect(labelsOf(table.messages().at(-1))).toEqual(['Rematch', 'Replay', 'Review']);
    for (const _ of ['live', 'rebuilt']) {
      expect([await rowsOf(world, 'standings'), await rowsOf(world, 'achievements')]).toEqual([[], []]);
      const played = { matches: 1, rated: 0, wins: 0, coop_wins: 0, computer_wins: 0, banked: 0 };
      expect(await rowsOf(world, 'players')).toMatchObject([played, played]);
      await rebuildRecords(world.store);
    }
  },
);

test('a run is dealt from a set, and its end is on no leaderboard', async () => {
  const { world } = await worldWithSet(setText({ strips: SUNNY.slice(0, 10), die: '3 3 3 3 3 3' }));
  const table = world.table();
  await table.command(world.fox, 'run', { set: 'Sunny' });
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  expect(
    kindsOf((await table.stored()).game.position.pile).every((key) => kindsOf(SUNNY).includes(key)),
  ).toBe(true);
  expect(
    (await tap(table, world.fox, await table.ask(world.fox, (await table.settled()).board, 'Help'), 'About'))
      .content,
  ).toContain('The set “Sunny”: 10 strips');
  while ((await table.stored()).status !== 'finished') {
    const vote = buttonWith((await table.settled()).board, 'vote');
    if (vote) await world.standIn.click(world.fox, (await table.settled()).board, vote.custom_id);
    await world.idle();
    await world.clock.advance(60_000);
    await world.idle();
  }
  expect(table.messages().at(-1).content).toContain('Played with the set “Sunny”');
  expect(await rowsOf(world, 'standings')).toEqual([]);
});

test("computers, hints, reviews and retries guess the pile from the match's set", async () => {
  const { world } = await worldWithSet();
  const table = await world.table().begin([world.fox], { set: 'Sunny', seats: 2 });
  const { match } = await table.turn();
  const guessed = [];
  const watched = (method) => (level, view, seed) => {
    guessed.push(kindsOf(guessPosition(view, seededRandom(seed)).pile));
    return world.services.computerPool[method](level, view, seed);
  };
  const pool = { choose: watched('choose'), chooseInTime: watched('chooseInTime') };
  const computers = new Computers(pool, seededRandom(1));
  await computers.move(match);
  await computers.hint(match, { userId: world.fox.id, serverId: match.serverId });
  expect(guessed).toEqual([kindsOf(SUNNY), kindsOf(SUNNY)]);

  await table.finish();
  await world.idle();
  const request = { place: match, user: { userId: world.fox.id, name: 'Fox' }, words: wordsFor('en') };
  const { strips, own } = await subjectOf(world.services, request, 'match', match.id);
  expect(keysOf(strips)).toEqual(keysOf(SUNNY));

  const fox = new Visitor(world, world.fox, table);
  const review = await fox.tap(table.messages().at(-1), 'review');
  const retry = await fox.clickPlanted(review, `review-again:match:${match.id}:${own[0]}`);
  await world.restart();
  expect(kindsOf((await fox.gameOf(retry)).game.position.pile)).toEqual(kindsOf(SUNNY));
  expect(buttonWith(await fox.playOut(retry), 'review')).toBeDefined();
});

test('a die whose faces are all the same still gives a turn order, and a sprint overrides the goal', async () => {
  const { world } = await worldWithSet(setText({ die: '1 1 1 1 1 1', goal: 3 }));
  const table = await world.table().begin([world.fox], { set: 'Sunny', format: 'sprint' });
  const { seats, position } = (await table.stored()).game;
  expect(seats).toHaveLength(4);
  expect(position.rules).toMatchObject({ goal: 1, die: [1, 1, 1, 1, 1, 1] });
});

test('buttons that open a match later carry the set, however many options there are', async () => {
  const { world, author, shown } = await worldWithSet();
  const table = await world.table().begin([world.newt]);
  const fox = new Visitor(world, world.fox, table);
  const longest = {
    set: 'Sunny',
    mode: 'coop',
    pace: 'relaxed',
    recycle: false,
    computers: 'master',
    speed: 'instant',
  };
  const offers = [
    await fox.command('new', { ...longest, opponent: world.owl.id }),
    await fox.command('new', longest),
  ];
  const stale = await fox.command('new', longest);
  for (const offer of offers) {
    const opened = await fox.click(offer, buttonsOf(offer)[0].custom_id);
    const { options } = await world.services.matches.openIn(/<#(\d+)>/.exec(opened.content)[1]);
    expect(options).toMatchObject({ set: { name: 'Sunny' }, mode: 'coop', speed: 'instant' });
    expect(options).not.toHaveProperty('setId');
  }
  await author.tap(await author.tap(shown, 'set-delete'), 'yes-set-delete');
  expect((await fox.tap(stale, 'thread')).content).toBe('That set has been deleted.');
});

test("a set's page opens a lobby with it", async () => {
  const { world, author, shown } = await worldWithSet();
  await author.click(shown, buttonsOf(shown)[1].custom_id);
  const { options } = await world.services.matches.openIn(author.table.channel.id);
  expect(options).toMatchObject({ mode: 'coop', set: { name: 'Sunny' } });
});

test("typing a set's name suggests this server's own", async () => {
  const { world, author } = await worldWithSet();
  await author.attach(setText({ name: 'Rainy' }));
  const suggested = async (channel, command, typed) =>
    (await world.standIn.autocomplete(world.fox, channel, `booty ${command}`, 'set', typed)).choices.map(
      ({ value }) => value,
    );
  expect(await suggested(author.table.channel, 'new', '')).toEqual(['Rainy', 'Sunny']);
  expect(await suggested(author.table.channel, 'run', 'UNN')).toEqual(['Sunny']);
  expect(await suggested(world.standIn.addChannel(world.standIn.addGuild()), 'new', '')).toEqual([]);
});

test('a set that cannot be used says why, and opens nothing', async () => {
  const { world } = await worldWithSet(setText(), { userInstalls: true });
  const fox = new Visitor(world, world.fox);
  const [friend] = friendsIn(world, [world.owl, world.newt]);
  expect((await fox.command('new', { set: '*Cloudy*' })).content).toBe(
    'This server has no set called “\\*Cloudy\\*”.',
  );
  expect((await fox.command('new', { set: 'Sunny', die: 'wild' })).content).toContain('brings its own die');
  expect((await fox.command('run', { set: 'Sunny', format: 'heist' })).content).toContain(
    'A heist has its own rules',
  );
  expect((await friend.command('new', { set: 'Sunny' })).content).toContain('Sets belong to a server');
  expect(await rowsOf(world, 'matches')).toEqual([]);
});
