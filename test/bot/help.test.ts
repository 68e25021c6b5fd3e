import { expect, test } from 'vitest';
import { reasonFor } from '../../src/computers/advice/reasons.ts';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

test('Help says privately why each disabled arrow is illegal', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  const { board } = await table.play(({ game }) => game.position.round === 7);

  const help = await table.ask(world.newt, board, 'Help');
  expect(help.privateTo).toBe(world.newt.id);
  const [, aboutPawn] = help.content.split(/\*\*Where .*\*\*/);
  for (const { emoji, disabled } of buttonsOf(board).slice(0, 9).toSpliced(4, 1)) {
    expect([emoji.name, aboutPawn.includes(emoji.name)]).toEqual([emoji.name, disabled === true]);
  }
});

test('a hint is private, repeatable, for the player to act, and only in unrated matches', async () => {
  const world = await startWorld();
  const solo = await world.table().begin([world.fox]);
  const { board, match } = await solo.turn();
  const hint = await solo.ask(world.fox, board, 'Hint');

  expect(hint).toMatchObject({
    privateTo: world.fox.id,
    content: expect.stringContaining('Hard would play'),
  });
  const pictureOf = ({ attachments }) => world.standIn.attachment(attachments[0].id).data;
  expect(hint.attachments).toHaveLength(1);
  expect(pictureOf(hint).equals(pictureOf(board))).toBe(false);
  expect((await solo.ask(world.fox, board, 'Hint')).content).toBe(hint.content);
  expect((await solo.ask(world.owl, board, 'Hint')).content).toContain('no seat');
  expect((await solo.stored()).version).toBe(match.version);

  const duel = await world.table().begin([world.fox, world.owl]);
  const rated = await duel.turn();
  expect(labelsOf(rated.board)).not.toContain('Hint');
  const asked = await world.standIn.clickPlanted(rated.user, rated.board, `hint:${duel.matchId}`);
  expect((await asked.reply()).content).toContain('no hints in a rated match');
});

test('the buttons of a board that an earlier release posted play on', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox]);
  const { board, match } = await table.turn();
  const click = (id) => world.standIn.clickPlanted(world.fox, board, id);
  for (const [verb, text] of [
    ['help', 'Fox'],
    ['hint', 'Hard would play'],
  ])
    expect((await (await click(`${verb}:${match.id}`)).reply()).content).toContain(text);

  await click(`play:${match.id}:${match.version}:${makeAction(legalActions(match.game.position)[0])}`);
  const next = await table.settled(({ version }) => version > match.version);
  expect(labelsOf(next.board).slice(-4)).toEqual(['Help', 'Plan', 'Hint', 'Undo']);
});

test('Describe on a paused match says that nobody can play', async () => {
  const world = await startWorld();
  const table = world.table();
  await table.command(world.moderator, 'run');
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  const describe = async () => {
    const { board } = await table.settled();
    return (await (await world.standIn.clickPlanted(world.fox, board, `describe:${table.matchId}:1`)).reply())
      .content;
  };
  expect(await describe()).toContain('The channel votes');
  await table.command(world.moderator, 'pause');
  expect(await describe()).toMatch(/^Round 1, .* The match is paused, so nobody can play\./m);
});

test('the host sets the level for the match and for one seat', async () => {
  const world = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([world.fox], { computers: 'easy' });
  const choose = (user, value) => world.standIn.click(user, lobby, `level:${table.matchId}`, [value]);

  expect((await (await choose(world.owl, 'all hard')).reply()).content).toContain('Only the host');
  await choose(world.fox, 'green hard');
  expect((await table.settled()).board.content).toMatch(
    /🔷 \w+: computer, easy\n🍀 \w+: computer, hard\n🟧 \w+: computer, easy/,
  );
  await choose(world.fox, 'all normal');
  expect((await table.settled()).board.content.match(/computer, normal/g)).toHaveLength(3);
});

const FLOOR = ['.....', '.....', '.....', '.....', '.....'];
const PAWNS = { 1: 'c3', 2: 'b0', 3: 'c0', 4: 'd0', W: 'e0' };
const PUSH = { rolled: 1, pushes: 1, pile: ['o.v..', '.....'] };

test.each([
  ['wins', '1:s', { pawns: { 1: 'a1' }, carrying: ['1'], banked: { 1: 1 } }],
  ['banks', '1:s', { pawns: { 1: 'a1' }, carrying: ['1'] }],
  ['steals', '1:n', { pawns: { 2: 'c4' }, carrying: ['2'] }],
  // Every step off a coin picks it up, so that is no reason for one of them.
  ['nears-home', '1:s', { coins: ['c3'] }],
  ['reaches-coin', '1:n', { coins: ['c4'] }],
  ['hops-to-coins', '1:n', { floor: FLOOR.with(2, '..<..'), coins: ['c6'] }],
  ['nears-home', '1:s', { carrying: ['1'] }],
  ['rides-frog', '1:n', { floor: ['.....', '.....', '.>...', '.....', '.<...'] }],
  ['despite-lost-coin', '1:n', { floor: ['.....', '.....', '.>...', '.....', '.<...'], carrying: ['1'] }],
  ['despite-eaten', '1:n', { floor: FLOOR.with(2, '.>...') }],
  ['sunstone', '1:e', { floor: FLOOR.with(3, '...s.') }],
  ['safe', '1:e', { floor: FLOOR.with(1, '.ooo.').with(2, '.o...') }],
  // Every cell in reach is safe.
  ['best', '1:e', {}],
  // The next push brings a hole to its new cell, so the reason must not be safety.
  ['best', '1:e', { floor: FLOOR.with(2, '..oo.') }],
  ['harms-rival', 'push:o.v..', { ...PUSH, pawns: { 2: 'c5' } }],
  ['spares', 'push:o....', { ...PUSH, pawns: { 1: 'c5' } }],
  ['holes-miss', 'push:o....', { ...PUSH, pawns: { 1: 'e3' } }],
])('the reason is "%s" for %s', (reason, action, { pawns, ...changes }) => {
  const text = { floor: FLOOR, pile: FLOOR, alarm: true, pawns: { ...PAWNS, ...pawns }, ...changes };
  expect(reasonFor(parsePosition(text).value, parseAction(action))).toBe(reason);
});
