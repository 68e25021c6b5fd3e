import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillChances, outputOf } from '../../src/computers/chances/network.ts';
import { tableChanceBy } from '../../src/computers/chances/table-chance.ts';
import { networkNamed } from '../../src/computers/chances/weights.ts';
import { contextOf } from '../../src/computers/evaluation/route-cache.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { crowdedPositions } from '../engine/crowded-positions.ts';
import { positionOf } from '../engine/drawing.ts';

const chanceOf = tableChanceBy(networkNamed('table'));
const chancesIn = (position) =>
  [0, 1, 2, 3].map((seat) => chanceOf(position, seat, contextOf(position, position.pile.length)));

test("master's network shares one win between the four seats, in any position", () => {
  const holds = ({ text }) => {
    fc.pre(text.mode === 'ffa' && text.seats === 4);
    const position = parsePosition(text).value;
    fc.pre(!isOver(position));
    expect(chancesIn(position).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  };
  fc.assert(fc.property(crowdedPositions, holds), { seed: 1, numRuns: 50, unbiased: true });
});

test('it values a coin in hand, and the winning coin with no thief near far more', () => {
  const firstSeatsChance = (pawn, banked) => {
    const board = `$ $ $ $ $
                   . 2 3 4 .
                   ${'. . . . .\n'.repeat(3)} ${pawn} . . . .
                   . . . . .
                   . . . . W`;
    return chancesIn(positionOf(board, { pile: Array(30).fill('.....'), round: 10, banked }))[0];
  };
  const rising = [firstSeatsChance('1', {}), firstSeatsChance('1*', {}), firstSeatsChance('1*', { 1: 1 })];
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  expect(rising[0]).toBeLessThan(0.4);
  expect(rising[2]).toBeGreaterThan(0.8);
});

test('four seats at once get exactly the chances that their single outputs give', () => {
  const network = networkNamed('table');
  const random = seededRandom(1);
  const values = Float64Array.from({ length: 4 * network.inputs }, () => random(200) / 100 - 1);
  const strengths = [0, 1, 2, 3].map((seat) => Math.exp(outputOf(network, values, seat * network.inputs)));
  const total = strengths.reduce((sum, strength) => sum + strength);
  const chances = new Float64Array(4);
  fillChances(network, values, 4, chances);
  expect([...chances]).toEqual(strengths.map((strength) => strength / total));
});
