import { expect, test, vi } from 'vitest';
import { choose } from '../../src/computers/levels.ts';
import { guessScenarios } from '../../src/computers/search/guesses.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver, resultOf } from '../../src/engine/result.ts';
import { newGame, stripSetOf } from '../../src/engine/setup.ts';
import { positionOf } from '../engine/drawing.ts';
import { normalPlayer, playGame } from '../engine/games.ts';

const pile = Array(30).fill('.....');

/** Every action that it chooses here, over two seeds. */
function choices(drawing, fields = {}) {
  const view = viewOf(positionOf(drawing, { pile, round: 10, ...fields }));
  const chosen = [1, 2].map((seed) => makeAction(choose('hard', view, seededRandom(seed))));
  return [...new Set(chosen)].sort();
}

test('it takes a winning bank, with a sunstone and a second coin on offer', () => {
  const board = `. . . . .
                 . s $ . .
                 . 1* . . .
                 2 . 3 4 W`;
  expect(choices(board, { banked: { 1: 1 } }).join()).toMatch(/^1:s[ew]?(,1:s[ew]?)*$/);
});

test('it steals the coin that would win an opponent the game', () => {
  const board = `$ $  $ $ $
                 . .  . . .
                 . .  . . .
                 . .  . . .
                 1 2* . . .
                 . .  3 4 W`;
  expect(choices(board, { banked: { 2: 1 } })).toEqual(['1:e']);
});

test('it moves the wizard first, to jump over him and win', () => {
  const board = `.  . . . .
                 .  . 2 3 4
                 1* . . . .
                 .  . W . .
                 .  . . . .`;
  const fields = { banked: { 1: 1 }, hindmost: '1' };
  expect(choices(board, fields)).toEqual(['W:w']);
});

test('it pushes a hole under an opponent who carries a coin', () => {
  const board = `2* . . . .
                 .  . . . .
                 .  . . . .
                 1  . 3 4 W`;
  const pushing = { pile: ['o....', ...pile], rolled: 1, pushes: 1 };
  expect(choices(board, { ...pushing, banked: { 2: 1 } })).toEqual(['push:o....']);
});

test('it walks a coin straight home', () => {
  const board = `. . .  . .
                 . . 1* . .
                 . . .  . .
                 . . .  . .
                 . . .  . W`;
  const random = seededRandom(1);
  let position = positionOf(board, { pile, round: 10, mode: 'coop', banked: { 2: 1, 3: 1, 4: 1, W: 1 } });
  while (!isOver(position)) position = playLegal(position, choose('hard', viewOf(position), random)).position;
  expect(resultOf(position).reason).toBe('coins');
  expect(position.round).toBeLessThanOrEqual(12);
});

test('two partners do not both wait for one dropped coin', () => {
  const board = `$ $ $ $ $
                 ${'. . . . .\n'.repeat(5)} . . $ . .
                 . . . . .
                 . 1 . 2 W`;
  const random = seededRandom(1);
  let position = positionOf(board, { pile, round: 10, mode: 'coop', banked: { 3: 1, 4: 1, W: 1 } });
  while (!isOver(position))
    position = playLegal(position, choose('hard', viewOf(position), random, 0.2)).position;
  expect(resultOf(position).reason).toBe('coins');
  expect(position.round).toBeLessThanOrEqual(26);
});

test.each([
  ['all', 47],
  ['patterned', 36],
])('in a game of %s strips, it guesses the pile from those %i', (strips, count) => {
  const view = viewOf(newGame({ strips }, seededRandom(1)), strips);
  const scenarios = guessScenarios(view, 3, seededRandom(1));
  const guessed = new Set(Array.from({ length: 24 }, () => scenarios.next().value.position.pile).flat());
  expect(guessed.size).toBe(count);
  expect(guessed).toEqual(new Set(stripSetOf({ strips })));
});

// The search keeps scratch arrays and caches in its modules, and a thread serves many games.
test('its choices do not depend on what it searched before', async () => {
  const views = [{ length: 'long' }, { length: 'short', seats: 2 }, { mode: 'coop' }].flatMap((rules) =>
    playGame(rules, 1, normalPlayer)
      .filter((_, i) => i % 37 === 0)
      .map(({ before }) => viewOf(before)),
  );
  const choicesBy = (chooser, order) => order.map((view) => chooser('hard', view, seededRandom(1), 0.01));
  vi.resetModules();
  const fresh = await import('../../src/computers/levels.ts');
  expect(choicesBy(fresh.choose, views.toReversed()).toReversed()).toEqual(choicesBy(choose, views));
});
