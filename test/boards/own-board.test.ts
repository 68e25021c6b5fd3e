import { expect, test } from 'vitest';
import { phaseOf } from '../../src/engine/turn.ts';
import { awaitedPerson } from '../../src/matches/match.ts';
import { DAY, MINUTE } from '../../src/platform/clock.ts';
import { STAGE_NAMES } from '../../src/practice/ladder/stages.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonsOf, labelsOf, movesOn } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Two people at the start of a match. `first` is to move, and `second` has opened their own board. */
async function setUp(options = {}) {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { seats: 2, ...options });
  const { user } = await table.turn();
  const [first, second] = [user, user === world.fox ? world.owl : world.fox].map(
    (one) => new Visitor(world, one, table),
  );
  const board = async () => (await table.settled()).board;
  const privately = ({ user }) => table.messages(user).filter(({ privateTo }) => privateTo);
  /** It fails unless the person has exactly one private message. */
  function own(visitor) {
    expect(privately(visitor)).toHaveLength(1);
    return privately(visitor)[0];
  }
  async function playUntil(holds) {
    await table.play(holds);
    await world.idle();
  }
  const turnOf = (visitor) => (match) => awaitedPerson(match)?.userId === visitor.user.id;
  const sideBoards = async () => (await rowsOf(world, 'boards')).filter(({ viewer_id }) => viewer_id);
  await second.tap(await board(), 'plan');
  return { world, table, first, second, board, own, privately, playUntil, turnOf, sideBoards };
}

const wayBack = (message) => buttonWith(message, 'board').label;

test('the own board plans while its player waits, plays on their turn, and follows through a restart', async () => {
  const { world, table, first, second, own, playUntil, turnOf } = await setUp();
  expect(own(second).content).toMatch(new RegExp(`${first.user.name}.*<t:`));
  expect(own(second).attachments).toHaveLength(1);
  expect([movesOn(own(second)), !!buttonWith(own(second), 'plan-move')]).toEqual([[], true]);

  await world.restart();
  await playUntil(turnOf(second));
  expect(own(second).content).toContain('Your turn');
  while (turnOf(second)(await table.stored())) await second.tap(own(second), 'play');
  expect(own(second).content).not.toContain('Your turn');
  expect((await table.turn()).user).toEqual(first.user);
});

test('it stops saying "Your turn" when the time runs out', async () => {
  const { world, table, second, own, playUntil, turnOf } = await setUp();
  await playUntil(turnOf(second));
  while (turnOf(second)(await table.stored())) {
    world.clock.advance(MINUTE / 2);
    await world.idle();
  }
  expect(own(second).content).not.toContain('Your turn');
  await playUntil(turnOf(second));
});

test('a push is pushed there, and the result takes its place and leaves no board behind', async () => {
  const { world, table, second, own, playUntil, turnOf, sideBoards } = await setUp({ format: 'sprint' });
  await playUntil((match) => turnOf(second)(match) && phaseOf(match.game.position) === 'push');
  expect(own(second).content).toContain('Your turn to push');
  const { version } = await table.stored();
  await second.tap(own(second), 'play');
  expect((await table.stored()).game.recent.find((one) => one.version > version).action).toMatch(/^push/);

  await table.finish();
  await world.idle();
  expect(labelsOf(own(second))).toContain('Rematch');
  expect([
    await sideBoards(),
    (await rowsOf(world, 'jobs')).filter(({ type }) => type === 'drop-token'),
  ]).toEqual([[], []]);
  expect(labelsOf(await second.tap(own(second), 'rematch'))).not.toEqual([]);
});

test('Plan again, Help and a refusal on the public board each leave one copy, at the bottom', async () => {
  const { world, second, board, own, sideBoards } = await setUp();
  const seen = new Set([own(second).id]);
  await world.restart();
  for (const verb of ['plan', 'help', 'play']) {
    await second.tap(await board(), verb);
    seen.add(own(second).id);
  }
  expect(seen.size).toBe(4);
  expect(own(second).content).toContain('It is not your turn');
  expect(buttonWith(own(second), 'plan-move')).toBeDefined();
  expect(await sideBoards()).toHaveLength(1);
});

test('two taps on Plan at once make one board', async () => {
  const { world, table, first, board, own, sideBoards } = await setUp();
  const shown = await board();
  await Promise.all([1, 2].map(() => table.press(first.user, shown, 'Plan')));
  await world.idle();
  expect([own(first).attachments.length, (await sideBoards()).length]).toEqual([1, 2]);
});

test("another player's plan does not touch it, so it gives away nothing", async () => {
  const { world, first, second, board, own, playUntil, turnOf } = await setUp();
  await playUntil(turnOf(second));
  const before = own(second);
  const edits = () => world.requests.filter(({ method }) => method === 'PATCH').length;
  const pad = await first.tap(await board(), 'plan');
  const count = edits();
  await first.tap(pad, 'plan-move');
  expect([own(second), edits()]).toEqual([before, count]);
});

test('Help stays under its reader, and its way back tells of their turn and of the end', async () => {
  const { world, table, second, own, playUntil, turnOf, sideBoards } = await setUp();
  await second.tap(own(second), 'help');
  const { content } = await second.tap(own(second), 'describe');
  expect(wayBack(own(second))).toBe('Back to the board');

  await world.restart();
  await playUntil(turnOf(second));
  expect([own(second).content, wayBack(own(second))]).toEqual([content, 'Your turn! Back to the board']);
  await playUntil((match) => !turnOf(second)(match));
  expect([own(second).content, wayBack(own(second))]).toEqual([content, 'Back to the board']);

  await table.end();
  await world.idle();
  expect([own(second).content, wayBack(own(second))]).toEqual([content, 'It is over: see the result']);
  expect(labelsOf(await second.tap(own(second), 'board'))).toContain('Rematch');
  expect(await sideBoards()).toEqual([]);
});

test('a hint on the public board comes on the own board, whose pad has the hinted move', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox, await world.table().begin([world.fox]));
  const hinted = await fox.tap((await fox.table.turn()).board, 'hint');
  expect(hinted.content).toMatch(/Your turn.*would play/s);
  expect(hinted.attachments[0].description).toContain('star');
  const played = await fox.tap(hinted, 'play');
  expect([played.id, played.content.includes('would play')]).toEqual([hinted.id, false]);
});

test('an onlooker gets Help alone, and no board', async () => {
  const { world, table, board, sideBoards } = await setUp();
  const help = await new Visitor(world, world.newt, table).tap(await board(), 'help');
  expect([!!buttonWith(help, 'describe'), buttonWith(help, 'board')]).toEqual([true, undefined]);
  expect(await sideBoards()).toHaveLength(1);
});

test.each([
  ['the board', null, 'asleep'],
  ['Help', 'help', 'Wake the board'],
])(
  '%s says that the token has run out, even after a restart, and one tap wakes it',
  async (_, verb, words) => {
    const { world, table, second, own, playUntil, turnOf, sideBoards } = await setUp({ pace: 'relaxed' });
    if (verb) await second.tap(own(second), verb);
    await world.restart(() => world.clock.advance(13 * MINUTE));
    world.clock.advance(MINUTE);
    await world.idle();
    const asleep = own(second);
    expect(`${asleep.content} ${wayBack(asleep)}`).toContain(words);
    expect(await sideBoards()).toMatchObject([{ token: null }]);

    await playUntil(turnOf(second));
    expect(own(second)).toEqual(asleep);
    await second.tap(asleep, 'board');
    expect(own(second).content).toContain('Your turn');
    await playUntil((match) => !turnOf(second)(match));
    expect(own(second).content).not.toContain('Your turn');
    await table.end();
  },
);

test('a board that is asleep does not make a match count as unseen, and goes when that ends', async () => {
  const { world, table, sideBoards } = await setUp({ pace: 'relaxed' });
  world.clock.advance(15 * MINUTE);
  await world.idle();
  await table.decide();
  const { version } = await table.stored();
  for (let hours = 0; (await table.stored()).version === version && hours < 100; hours += 6) {
    world.clock.advance(DAY / 4);
    await world.idle();
  }
  expect(await table.stored()).toMatchObject({ status: 'playing', version: version + 1 });
  await table.end();
  await world.idle();
  expect(await sideBoards()).toEqual([]);
});

test('it tells somebody who has left, and forget-me deletes it', async () => {
  const { world, table, second, own, sideBoards } = await setUp({ seats: 4 });
  const copy = own(second);
  await table.leave(second.user);
  await world.idle();
  const left = table.reread(copy, second.user);
  expect([left.content, buttonsOf(left)]).toEqual([expect.stringContaining('You left'), []]);
  await world.services.accounts.forget(second.user.id);
  expect(await sideBoards()).toEqual([]);
});

test("a stage's Help and question stay in its one message, and another board stays live", async () => {
  const { world, table, second, own, playUntil, turnOf } = await setUp();
  const solo = new Visitor(world, second.user);
  const stage = await solo.begin(STAGE_NAMES[0]);
  const count = solo.table.messages(solo.user).length;
  for (const verb of ['help', 'give-up']) {
    const covered = await solo.tap(solo.table.reread(stage, solo.user), verb);
    expect(movesOn(covered)).toEqual([]);
    expect(movesOn(await solo.tap(covered, 'board'))).toEqual(movesOn(stage));
  }
  expect(solo.table.messages(solo.user)).toHaveLength(count);

  await solo.tap(solo.table.reread(stage, solo.user), 'solo-open');
  await playUntil(turnOf(second));
  expect(own(second).content).toContain('Your turn');
  await table.end();
});

test('a stage says that it is asleep, and keeps its pad', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const stage = await fox.begin(STAGE_NAMES[0]);
  const before = fox.table.reread(stage, world.fox);
  world.clock.advance(14 * MINUTE);
  await world.idle();
  const asleep = fox.table.reread(stage, world.fox);
  expect(asleep.content).toContain('asleep');
  expect([asleep.components, asleep.attachments]).toEqual([before.components, before.attachments]);
  expect((await fox.move(asleep)).content).not.toContain('asleep');
});

test("purging a server takes its ids off a stage's board, which plays on elsewhere", async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  await fox.begin(STAGE_NAMES[0]);
  expect(await rowsOf(world, 'boards')).toMatchObject([{ guild_id: world.server.id }]);
  world.standIn.removeBot(world.server);
  for (let day = 0; day <= 31; day++) {
    await world.idle();
    world.clock.advance(DAY);
  }
  await world.idle();
  expect(await rowsOf(world, 'boards')).toMatchObject([
    { guild_id: '0', channel_id: '0', viewer_id: world.fox.id },
  ]);
});
