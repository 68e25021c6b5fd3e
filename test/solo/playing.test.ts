import { expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { setSpeed } from '../../src/matches/play/preferences.ts';
import { leave } from '../../src/matches/play/presence.ts';
import { DAY } from '../../src/platform/clock.ts';
import { MOST_KEPT } from '../../src/practice/ladder/practice.ts';
import { rowCounts } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

async function setUp() {
  const world = await startWorld();
  return { world, fox: new Visitor(world, world.fox) };
}
const UNKNOWN = wordsFor('en')('refusal.unknown-match');
const stagesOn = (ladder) => buttonWith(ladder, 'solo-stage').options.map(({ value }) => value);

test('a newcomer wins the first stage in private, and that opens another', async () => {
  const { world, fox } = await setUp();
  const ladder = await fox.command('solo');
  expect(stagesOn(ladder)).toHaveLength(2);
  const result = await fox.playOut(await fox.tap(ladder, 'solo-begin'));
  expect(result.content).toMatch(/New achievement: \*\*.+\*\*\n-# .+/);
  expect(result.content).toMatch(/wins!\*\* ★/);
  expect(fox.table.messages()).toEqual([]);
  const { match_order, player_results } = await rowCounts(world.store);
  expect([match_order, player_results].map(Number)).toEqual([0, 0]);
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
  const moves = buttonsOf(board).filter((one) => !one.disabled && one.custom_id.startsWith('play:'));
  await Promise.all(moves.slice(0, 2).map(({ custom_id }) => fox.click(board, custom_id)));
  const { id, version } = await fox.gameOf(board);
  expect((await fox.world.services.archive.causes(id)).filter((cause) => cause === 'person')).toHaveLength(1);
  const caughtUp = await fox.click(board, moves[0].custom_id);
  expect([caughtUp.id, buttonWith(caughtUp, 'play').custom_id.split(':')[2]]).toEqual([
    board.id,
    `${version}`,
  ]);
  expect((await fox.gameOf(board)).version).toBe(version);
});

test('nobody else can move in a game or see it, and a locked stage cannot be begun', async () => {
  const { world, fox } = await setUp();
  const board = await fox.begin('first-coin');
  const owl = new Visitor(world, world.owl, fox.table);
  const own = await owl.command('solo');
  const before = await fox.gameOf(board);
  for (const verb of ['play', 'help', 'give-up'])
    expect((await owl.clickPlanted(own, buttonWith(board, verb).custom_id)).content).toBe(UNKNOWN);
  expect(await fox.gameOf(board)).toEqual(before);
  await owl.clickPlanted(own, 'solo-begin:master');
  expect(await world.services.practice.openMatchesOf(world.owl.id)).toEqual([]);
});

test('giving up wins nothing, and takes no star away', async () => {
  const { world, fox } = await setUp();
  await fox.win('first-coin');
  const before = await world.services.practice.ladderOf(world.fox.id);
  const result = await fox.giveUp(await fox.begin('first-coin'));
  expect(result.content).toContain('gave up');
  expect(result.content).not.toMatch(/★|🎖️/);
  expect(await world.services.practice.ladderOf(world.fox.id)).toEqual(before);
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
    const { matches, ladder_stars, achievements } = await rowCounts(world.store);
    return [matches, ladder_stars, achievements].map(Number);
  };
  expect(await counts()).not.toContain(0);
  await world.services.accounts.forget(world.fox.id);
  expect(await counts()).toEqual([0, 0, 0]);
  expect((await fox.tap(board, 'play')).content).toBe(UNKNOWN);
});

test('Try again on an old result leaves the game of another stage as it was', async () => {
  const { fox } = await setUp();
  const old = await fox.giveUp(await fox.begin('first-coin'));
  const board = await fox.move(await fox.begin('leapfrog'));
  await fox.tap(old, 'solo-begin');
  expect((await fox.begin('leapfrog')).components).toEqual(board.components);
});

test('a doubled tap on Play begins one game', async () => {
  const { world, fox } = await setUp();
  const ladder = await fox.command('solo');
  await Promise.all([0, 1].map(() => fox.tap(ladder, 'solo-begin')));
  expect(await world.services.practice.openMatchesOf(world.fox.id)).toHaveLength(1);
});

test('a stage names its rival and its stars, has no hint or undo, and goes on after a No', async () => {
  const { fox } = await setUp();
  const board = await fox.move(await fox.begin('first-coin'));
  expect(board.attachments[0].description).toContain('Dozy');
  expect(board.content).not.toContain('<t:');
  expect(labelsOf(board).slice(-3)).toEqual(['Help', 'Ladder', 'Give up']);
  const help = await fox.tap(board, 'help');
  expect(help.content).toContain('Win by round 12');
  await fox.tap(help, 'board');
  expect((await fox.tap(await fox.tap(board, 'give-up'), 'board')).components).toEqual(board.components);
});

test('only the latest games that are over are kept, and an unfinished stage outlasts them', async () => {
  const { world } = await setUp();
  const { practice, matches } = world.services;
  const user = { userId: world.fox.id, name: 'Fox' };
  const open = await practice.stage(user, 'leapfrog', 'en');
  for (let n = 0; n < MOST_KEPT + 2; n++) {
    const { id } = await practice.stage(user, 'first-coin', 'en');
    await matches.change(id, null, (match, context) => leave(match, user.userId, context));
  }
  expect(Number((await rowCounts(world.store)).matches)).toBe(MOST_KEPT + 1);
  expect(await practice.openMatchesOf(user.userId)).toMatchObject([{ id: open.id }]);
});

/** A stage's board while its rival is to move. */
async function whileRivalThinks() {
  const world = await startWorld({ computerDelayMs: 1000 });
  const fox = new Visitor(world, world.fox);
  let board = await fox.begin('first-coin');
  const { id } = await fox.gameOf(board);
  await world.services.matches.change(id, null, (match, context) =>
    setSpeed(match, world.fox.id, 'normal', context),
  );
  while (buttonWith(board, 'play')) board = await fox.move(board);
  return { world, fox, board };
}

test.each(['give-up', 'solo-open'])(
  "a rival's move does not overwrite the screen behind %s",
  async (verb) => {
    const { world, fox, board } = await whileRivalThinks();
    const screen = await fox.tap(board, verb);
    world.clock.advance(5000);
    await world.idle();
    expect(fox.table.reread(screen, world.fox).content).toBe(screen.content);
  },
);

test("a board that a long outage left on the rival's turn catches up by its centre", async () => {
  const { world, fox, board } = await whileRivalThinks();
  await world.restart(() => world.clock.advance(DAY));
  world.clock.advance(5000);
  await world.idle();
  const centre = board.components[1].components[1];
  expect(buttonWith(await fox.click(board, centre.custom_id), 'play')).toBeDefined();
});

test('pushes that are always left to the computer are still played in a stage', async () => {
  const { world, fox } = await setUp();
  await world.services.accounts.setAlwaysLeavesPushes(world.fox.id, true);
  expect((await fox.gameOf(await fox.begin('first-coin'))).people[0].leavesPushes).toBeUndefined();
});
