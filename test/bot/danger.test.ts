import { expect, test } from 'vitest';
import { parsePosition } from '../../src/engine/position-text.ts';
import { dayOf, makePuzzle } from '../../src/practice/daily/puzzle.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { drawing, FLOOR, plant } from '../support/danger.ts';
import { buttonsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const RED = 4;
const FIRST_ON_C3 = 'c3 a1 b0 a0 e0';
const ODDS = '-# ⚠️ Unsafe if the floor slides (5 in 6 chance).';

function marksOn(message) {
  const pad = message.components.slice(0, 3).flatMap(({ components }) => components.slice(0, 3));
  const directions = (isMarked) => pad.filter(isMarked).map(({ custom_id }) => custom_id.split(':').at(-1));
  return {
    buttons: pad.length,
    warned: directions(({ label }) => label?.includes('⚠')),
    red: directions(({ style }) => style === RED),
  };
}

const ON_C3 = { buttons: 9, warned: ['n', 'e'], red: ['ne'] };

const waysOn = (message) =>
  buttonsOf(message)
    .slice(0, 5)
    .map(({ label }) => label.replace(/[\u2007\u200b]/g, ''));

async function duel(world, cells, changes) {
  const table = await world.table().begin([world.fox, world.owl], { seats: 2, length: 'short' });
  const { game } = await plant(world, table.matchId, cells, changes);
  const [first, second] = game.seats.map(
    ({ userId }) => new Visitor(world, userId === world.fox.id ? world.fox : world.owl, table),
  );
  return { table, first, second, board: (await table.settled()).board };
}

async function run(world, cells, changes) {
  const table = world.table();
  await table.command(world.moderator, 'run', { length: 'short' });
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  await plant(world, table.matchId, cells, changes);
  return { voter: new Visitor(world, world.fox, table), board: (await table.settled()).board };
}

const ownBoardOf = async (voter, ballot) => voter.tap(await voter.tap(ballot, 'propose'), 'try-drop');

const PADS = {
  'a match': async (world) => (await duel(world, FIRST_ON_C3)).board,
  async 'a match with a button beside its pad'(world) {
    const { table, second } = await duel(world, FIRST_ON_C3);
    await table.leave(second.user);
    const { board } = await table.settled();
    expect(board.components[0].components).toHaveLength(4);
    return board;
  },
  async 'an own board'(world) {
    const { first, board } = await duel(world, FIRST_ON_C3);
    return first.tap(board, 'plan');
  },
  async 'a plan'(world) {
    const { second, board } = await duel(world, 'a1 c3 b0 a0 e0');
    return second.tap(board, 'plan');
  },
  'a ballot': async (world) => (await run(world, FIRST_ON_C3)).board,
  async "a voter's own board"(world) {
    const { voter, board } = await run(world, FIRST_ON_C3);
    return ownBoardOf(voter, board);
  },
  async 'a stage of the ladder'(world) {
    const one = new Visitor(world, world.fox);
    const board = await one.begin('first-coin');
    const { id, game } = await one.gameOf(board);
    const isFirst = game.seats[0].userId === world.fox.id;
    await plant(world, id, isFirst ? FIRST_ON_C3 : 'a1 c3 b0 a0 e0', isFirst ? {} : { toMove: [1, 2, 3, 4] });
    return one.table.reread(board, world.fox);
  },
  async 'a puzzle'(world) {
    const start = parsePosition({
      mode: 'coop',
      floor: FLOOR,
      pile: ['o....', '..o..', '.o.o.'],
      pawns: { 1: 'c3', 2: null, 3: null, 4: null, W: 'e0' },
      carrying: ['1'],
      banked: { 2: 1, 3: 1, 4: 1, W: 1 },
      round: 21,
      alarm: true,
    }).value;
    const puzzle = makePuzzle({ start, rolls: [1, 1, 1], par: 3, trick: 'hop', solution: [] });
    await world.store.write((db) => keepPuzzle(db, dayOf(world.clock.now()), puzzle));
    return world.table().command(world.fox, 'daily');
  },
};

test.each(Object.keys(PADS))('the pad of %s warns of the next push, and is red at a tongue', async (kind) => {
  const message = await PADS[kind](await startWorld());
  expect(marksOn(message)).toEqual(ON_C3);
  expect(message.attachments[0].description).toContain('Unsafe if the floor slides: c4, d3.');
});

test('the lesson on the floor warns under its holes, and says what that means', async () => {
  const world = await startWorld();
  const learner = new Visitor(world, world.fox);
  const lesson = await learner.clickPlanted(await learner.command('learn'), 'learn-lesson:floor:next');
  expect(marksOn(lesson)).toEqual({ buttons: 9, warned: ['nw', 'n'], red: [] });
  expect(lesson.content).toContain('⚠️');
  // Its roll is scripted, so it has no odds.
  expect((await learner.tap(lesson, 'learn-help')).content).not.toContain('chance');
});

test('the board, Help, Describe and the text board agree on what is unsafe', async () => {
  const world = await startWorld();
  const { table, first, board } = await duel(world, FIRST_ON_C3);
  expect(board.content).toContain(ODDS);

  const help = await first.tap(board, 'help');
  expect(help.content).toMatch(/⚠️ ⬆️ .* a hole\.\n⚠️ ➡️ .* a tongue\.\n↗️ .*red arrow/);
  expect(help.content).toContain('is 5 in 6.');

  const { content } = await first.tap(help, 'describe');
  expect(content).toMatch(/^\*\*.* has 8 moves, 2 with a warning\.\*\*/);
  expect(content.match(/^- .*warning.*/gm)).toEqual([
    '- north to c4; warning: the next push brings a hole there.',
    '- east to d3; warning: the next push brings a tongue there.',
  ]);

  world.standIn.denyPermissions(table.channel, ['AttachFiles']);
  await world.restart();
  await plant(world, table.matchId, FIRST_ON_C3);
  expect((await table.settled()).board.content).toMatch(/ 4 \. +\. +\.! +\. +<\n 3 \. +\. +\.1 +\.! +\.\n/);
});

const PUSHING = ['b7 d6 c4 a0 e0', drawing('.o.../.o..v')];

test('a push says what each way does, on the board, the own board and the ballot', async () => {
  const world = await startWorld();
  const { first, board } = await duel(world, ...PUSHING);
  const own = await first.tap(board, 'plan');
  const { voter, board: ballot } = await run(world, ...PUSHING);
  for (const message of [board, own, ballot, await ownBoardOf(voter, ballot)])
    expect(waysOn(message).map((label) => label.replace(/❤️|🔷|🍀|🟧/g, '@'))).toEqual([
      'Every way: @ falls',
      'A: @ falls',
      'B: hole → @',
      'C: @ falls',
      'D: hole → @',
    ]);
  expect(board.content).toMatch(/-# A drops .* into a hole\./);
  expect(buttonWith(own, 'play').custom_id).toMatch(/:push:\.o\.\.\.$/);
  const help = await voter.tap(ballot, 'help');
  expect(help.content).toContain("**B** sends a hole down Blue's column (1 push later)");
});
