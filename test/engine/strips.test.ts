import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { distinctOrientations, makeStrip, orientations, parseStrip } from '../../src/engine/strip.ts';

test('a strip has four orientations, and its frogs turn with it', () => {
  expect(orientations(parseStrip('^o.s</.o>.v')).map(makeStrip)).toEqual([
    '^o.s</.o>.v',
    '>s.ov/^.<o.',
    '.o>.v/^o.s<',
    '^.<o./>s.ov',
  ]);
});

test('a position parsed twice reuses its strips and their cached orientations', () => {
  const text = JSON.stringify(makePosition(newGame({}, seededRandom(1))));
  const cached = () => distinctOrientations(parsePosition(JSON.parse(text)).value.pile[0]);
  expect(cached()).toBe(cached());
});

test('the cache of strips is bounded', () => {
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
