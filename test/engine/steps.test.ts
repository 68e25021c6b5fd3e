import { expect, test } from 'vitest';
import { parseCell } from '../../src/engine/cell.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { stepsToGo } from '../../src/engine/steps.ts';

test('the steps to go are those home with a coin, or by the handiest coin, of the figures that have yet to bank', () => {
  const board = {
    ...newGame({ mode: 'coop' }, seededRandom(1)),
    pawns: [parseCell('a4'), parseCell('e2'), parseCell('c5'), null, parseCell('b1')],
    carrying: [true, false, false, false, false],
    banked: [0, 0, 0, 1, 1],
    coins: [parseCell('c5'), parseCell('e7')],
  };
  expect(stepsToGo(board)).toBe(4 + (3 + 5) + 5);
});
