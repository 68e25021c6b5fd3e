import { expect, test } from 'vitest';
import { guessScenarios } from '../../src/computers/search/guesses.ts';
import { viewOf } from '../../src/computers/view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newGame, stripSetOf } from '../../src/engine/setup.ts';

test.each([
  ['all', 47],
  ['patterned', 36],
])('in a game of %s strips, the pile is guessed from those %i', (strips, count) => {
  const view = viewOf(newGame({ strips }, seededRandom(1)), strips);
  const scenarios = guessScenarios(view, 3, seededRandom(1));
  const guessed = new Set(Array.from({ length: 24 }, () => scenarios.next().value.position.pile).flat());
  expect(guessed.size).toBe(count);
  expect(guessed).toEqual(new Set(stripSetOf({ strips })));
});
