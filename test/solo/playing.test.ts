import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { rowCounts } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

async function setUp() {
  const world = await startWorld();
  return { world, fox: new Visitor(world, world.fox) };
}
const stagesOn = (ladder) => buttonWith(ladder, 'solo-stage').options.map(({ value }) => value);

test('a newcomer wins the first stage in private, and that opens another', async () => {
  const { world, fox } = await setUp();
  const ladder = await fox.command('solo');
  expect(stagesOn(ladder)).toHaveLength(2);
  const result = await fox.playOut(await fox.tap(ladder, 'solo-begin'));
  expect(result.content).toContain('⭐ Win');
  expect(result.content).toMatch(/New: \*\*/);
  expect(fox.table.messages()).toEqual([]);
  expect(await world.services.matches.openIn(fox.table.channel.id)).toBeNull();
  expect(stagesOn(await fox.tap(result, 'solo-show'))).toHaveLength(3);
});

test('a game waits through a year and a restart, and goes on in another channel', async () => {
  const { world, fox } = await setUp();
  const board = await fox.move(await fox.begin('first-coin'));
  await world.restart(() => world.clock.advance(365 * DAY));
  const elsewhere = new Visitor(
    world,
    world.fox,
    world.table(world.standIn.addChannel(world.standIn.addGuild())),
  );
  const ladder = await elsewhere.command('solo');
  expect(ladder.content).toContain('waiting where you left it');
  const again = await elsewhere.tap(ladder, 'solo-begin');
  expect(again.components).toEqual(board.components);
  expect(labelsOf(await elsewhere.playOut(again))).toContain('Review');
});

test('two taps on one board make one move, and the old board catches up', async () => {
  const { fox } = await setUp();
  const board = await fox.begin('first-coin');
  const moves = buttonsOf(board).filter((one) => !one.disabled && one.custom_id.startsWith('solo-play:'));
  await Promise.all(moves.slice(0, 2).map(({ custom_id }) => fox.click(board, custom_id)));
  expect((await fox.gameOf(board)).version).toBe(2);
  const caughtUp = await fox.click(board, moves[0].custom_id);
  expect(buttonWith(caughtUp, 'solo-play').custom_id.split(':')[2]).toBe('2');
  expect((await fox.gameOf(board)).version).toBe(2);
});

test('nobody else can move in a game or see it, and a locked stage cannot be begun', async () => {
  const { world, fox } = await setUp();
  const board = await fox.begin('first-coin');
  const owl = new Visitor(world, world.owl, fox.table);
  const own = await owl.command('solo');
  for (const verb of ['solo-play', 'solo-help'])
    expect((await owl.clickPlanted(own, buttonWith(board, verb).custom_id)).content).toContain(
      "somebody else's",
    );
  await owl.clickPlanted(own, 'solo-begin:master');
  expect(await world.services.privateGames.openStageOf(world.owl.id)).toBeNull();
});

test('giving up wins nothing, and takes no star away', async () => {
  const { world, fox } = await setUp();
  await fox.win('first-coin');
  const before = await world.services.privateGames.ladderOf(world.fox.id);
  const result = await fox.giveUp(await fox.begin('first-coin'));
  expect(result.content).toContain('gave up');
  expect(result.content).not.toMatch(/⭐|New:/);
  expect(await world.services.privateGames.ladderOf(world.fox.id)).toEqual(before);
});

test('a result is shared once, as a picture that pings nobody', async () => {
  const { fox } = await setUp();
  const result = await fox.win('first-coin');
  await fox.tap(result, 'solo-share');
  expect((await fox.tap(result, 'solo-share')).content).toContain('already shared');
  const [shared, ...others] = fox.table.messages();
  expect(others).toEqual([]);
  expect(shared.content).toMatch(/won \*\*First coin\*\* in round \d+: ★/);
  expect(shared.attachments).toHaveLength(1);
  expect(fox.world.standIn.notifications).toEqual([]);
});

test('a rescue and a game against a searching rival are played to the end', async () => {
  const { fox } = await setUp();
  for (const stage of ['deep-rescue', 'sage'])
    expect(labelsOf(await fox.playOut(await fox.begin(stage)))).toContain('Try again');
});

test('forget-me takes games, stars and achievements', async () => {
  const { world, fox } = await setUp();
  await fox.win('first-coin');
  const board = await fox.begin('first-coin');
  const counts = async () => {
    const { private_games, ladder_stars, achievements } = await rowCounts(world.store);
    return [private_games, ladder_stars, achievements].map(Number);
  };
  expect(await counts()).not.toContain(0);
  await world.services.accounts.forget(world.fox.id);
  expect(await counts()).toEqual([0, 0, 0]);
  expect((await fox.tap(board, 'solo-play')).content).toContain('no longer kept');
});
