import { expect, test } from 'vitest';
import { choose } from '../../src/computers/levels.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { stripSetOf } from '../../src/engine/setup.ts';
import { positionOf } from '../engine/drawing.ts';

const pile = Array(30).fill('.....');
const choice = (drawing, fields) =>
  makeAction(choose('master', viewOf(positionOf(drawing, { pile, round: 10, ...fields })), seededRandom(1)));

test('it steals the coin that would win an opponent the game', () => {
  const board = `$ $  $ $ $
                 . .  . . .
                 . .  . . .
                 . .  . . .
                 1 2* . . .
                 . .  3 4 W`;
  expect(choice(board, { banked: { 2: 1 } })).toBe('1:e');
});

test('it moves the wizard first, to jump over him and win', () => {
  const board = `.  . . . .
                 .  . 2 3 4
                 1* . . . .
                 .  . W . .
                 .  . . . .`;
  expect(choice(board, { banked: { 1: 1 }, hindmost: '1' })).toBe('W:w');
});

test('it gives up on telling equal moves apart, though its playouts spend almost none of the budget', () => {
  // The next push ends the game, so a playout evaluates only the ways to lay one strip.
  const { value: position } = parsePosition({
    die: [1, 1, 1, 2, 2, 3],
    goal: 1,
    floor: ['.^so.', '.so.^', '.o.ov', 's.oo<', '.s.o.', 'vo.o.', '>o..s'],
    pile: ['.....'],
    pawns: { 1: 'e3', 2: 'c2', 3: 'e2', 4: 'd7', W: 'a7' },
    coins: ['a7', 'b7', 'd7', 'e7', 'a8', 'b8', 'c8', 'd8', 'e8'],
    carrying: ['4'],
    cards: { 1: 1, 2: 1, 3: 4, 4: 1 },
    round: 15,
    alarm: true,
    hindmost: '2',
    toMove: ['4'],
    roller: 1,
  });
  const strips = stripSetOf({ strips: 'all' }).slice(0, 22);
  const random = seededRandom(126_092);
  // With one strip left, each guess draws one.
  let guesses = 0;
  choose('master', viewOf(position, strips), (bound) => {
    if (bound === strips.length) guesses++;
    return random(bound);
  });
  expect(guesses).toBeGreaterThan(4000);
  expect(guesses).toBeLessThanOrEqual(6000);
});
