import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { distinctOrientations, parseStrip } from '../../src/engine/strip.ts';

test('a position read twice shares its strips, and the ways that they lie', () => {
  const text = JSON.stringify(makePosition(newGame({}, seededRandom(1))));
  const ways = () => distinctOrientations(parsePosition(JSON.parse(text)).value.pile[0]);
  expect(ways()).toBe(ways());
});

test('a flood of made-up strips pushes old ones out', () => {
  const first = parseStrip('o...o');
  for (let n = 0; n < 6 ** 5; n++) {
    const face = n
      .toString(6)
      .padStart(5, '0')
      .replace(/\d/g, (digit) => '.os^v<'[digit]);
    parseStrip(`${face}/${face}`);
  }
  expect(parseStrip('o...o')).not.toBe(first);
  expect(parseStrip('o...o')).toEqual(first);
});
