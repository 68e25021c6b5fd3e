import { expect, test } from 'vitest';
import { streakOf } from '../../src/daily/streak.ts';

test.each([
  ['', 0, 0],
  ['7:3 8:2 9:3', 3, 3],
  ['8:3 9:3 10:2', 3, 3],
  ['7:3 8:3', 0, 2],
  ['8:3 9:3 10:0', 0, 2],
  ['5:3 6:3 7:3 9:2 10:3', 2, 3],
  ['7:3 8:0 9:3', 1, 1],
])('on day 10, the scores "%s" are a streak of %i, at best %i', (text, current, best) => {
  const scores = [...text.matchAll(/(\d+):(\d)/g)].map(([, day, points]) => ({ day: +day, points: +points }));
  expect(streakOf(scores, 10)).toEqual({ current, best });
});
