import { expect, test } from 'vitest';
import { addStars } from '../../src/practice/ladder/queries.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith, friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Skips the lessons, which end in the same button as the welcome has. */
async function playNow(visitor) {
  const lesson = await visitor.command('learn');
  return visitor.tap(await visitor.clickPlanted(lesson, 'learn-end'), 'learn-match');
}

const greenOn = (message) => buttonsOf(message).flatMap(({ style, label }) => (style === 3 ? label : []));

test('Play now begins the first stage in private, and comes back to it while it is unfinished', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const board = await playNow(fox);
  const match = await fox.gameOf(board);
  expect(match).toMatchObject({ isUntimed: true, practice: { stage: 'first-coin' } });
  expect([board.privateTo, fox.table.messages()]).toEqual([world.fox.id, []]);
  await fox.move(board);
  expect(await fox.gameOf(await playNow(fox))).toMatchObject({ id: match.id, game: { plies: 1 } });
});

test('after a win, Play now shows the next stage, or the board of a later one that is unfinished', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  await world.store.write((db) => addStars(db, { user_id: world.fox.id, stage: 'first-coin', stars: 1 }));
  expect(buttonWith(await playNow(fox), 'solo-begin').custom_id).toBe('solo-begin:way-home');
  const { id } = await fox.gameOf(await fox.begin('leapfrog'));
  expect((await fox.gameOf(await playNow(fox))).id).toBe(id);
});

test('a result has one green button, and leads to the lessons and to a friend', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const lost = await fox.giveUp(await playNow(fox));
  expect(greenOn(lost)).toEqual(['Try again']);
  expect(labelsOf(lost)).toContain('Play a friend');
  expect((await fox.tap(lost, 'learn')).content).toContain('1/7');

  const won = await fox.win('first-coin');
  expect(greenOn(won)).toEqual(['Next stage']);
  expect(labelsOf(won)).toContain('Lessons');
  await fox.tap(won, 'solo-friend');
  const [lobby, ...rest] = fox.table.messages();
  expect(rest).toEqual([]);
  await new Visitor(world, world.owl, fox.table).tap(lobby, 'join');
  expect(await world.services.matches.openIn(fox.table.channel.id)).toMatchObject({
    options: { format: 'sprint' },
    people: [{ name: 'Fox' }, { name: 'Owl' }],
  });
});

test("in a friends' chat, Play a friend opens a duel that the friend can start", async () => {
  const world = await startWorld({ userInstalls: true });
  const [fox, owl] = friendsIn(world, [world.fox, world.owl]);
  await fox.tap(await fox.giveUp(await playNow(fox)), 'solo-friend');
  const [lobby, ...rest] = fox.table.messages(world.owl);
  expect(rest).toEqual([]);
  expect(await owl.gameOf(await owl.accept(lobby))).toMatchObject({ status: 'playing', isUntimed: true });
});

test('in a direct message with the bot, Play a friend says where to go, and leads back to the ladder', async () => {
  const world = await startWorld({ userInstalls: true });
  const [fox] = friendsIn(world, [world.fox]);
  const answer = await fox.tap(await fox.giveUp(await playNow(fox)), 'solo-friend');
  expect(answer.content).toContain('`/booty new`');
  expect(buttonWith(await fox.tap(answer, 'solo-open'), 'solo-begin')).toBeDefined();
});
