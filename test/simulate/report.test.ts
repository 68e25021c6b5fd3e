import { expect, test } from 'vitest';
import { reportOf, shareOf } from '../../src/cli/simulate/report.ts';
import { makeTables } from '../../src/cli/simulate/table.ts';
import { STANDARD_RULES } from '../../src/engine/setup.ts';

const plan = { lineUp: ['hard', 'easy', 'easy', 'random'], rules: STANDARD_RULES, seed: 1, rotate: true };
const record = (reason, winners, rounds = 10) => ({ reason, winners, rounds, actions: 6 * rounds });
const counts = (rows, field) => rows.map((row) => row[field].count);

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('%i of %i has the Wilson interval %f to %f', (count, games, low, high) => {
  expect(shareOf(count, games).interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('wins follow the players as their seats rotate, and ties are counted separately', () => {
  const { players, seats, endings, length } = reportOf(plan, [
    record('coins', [0], 9),
    record('time', [3], 40),
    record('time', [0, 1], 11),
    record('time', [], 20),
  ]);
  expect([counts(players, 'wins'), counts(players, 'ties')]).toEqual([
    [2, 0, 0, 0],
    [0, 0, 1, 1],
  ]);
  expect([counts(seats, 'wins'), counts(seats, 'ties')]).toEqual([
    [1, 0, 0, 1],
    [1, 1, 0, 0],
  ]);
  expect(Object.values(endings).map(({ count }) => count)).toEqual([1, 1, 1, 1]);
  expect(length.rounds).toEqual({ mean: 20, median: 15.5, least: 9, most: 40 });
});

test('in co-op all win together, and that is not a tie', () => {
  const coop = { ...plan, rules: { ...STANDARD_RULES, mode: 'coop' } };
  const report = reportOf(coop, [record('coins', [0, 1, 2, 3]), record('time', [])]);
  expect(counts(report.players, 'wins')).toEqual([1, 1, 1, 1]);
  expect(report.endings.timeTied.count).toBe(0);
  expect(makeTables(report)).toMatch(/The team won +1 +50\.0%/);
});
