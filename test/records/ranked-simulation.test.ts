import { expect, test } from 'vitest';
import {
  ATTACKS,
  accuracyOf,
  crowdOf,
  friends,
  meetPeople,
  Player,
  quantile,
  STRONGEST,
  WEAKEST,
} from '../../bench/ranked-players.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { DAY } from '../../src/platform/clock.ts';
import { computerSkill, HIGH_RATING, rankedSkillAfter } from '../../src/records/ranked/rating.ts';
import { pointsOf } from '../../src/records/rating.ts';

const times = (count, make) => Array.from({ length: count }, make);

test.each([WEAKEST, 1000, 1400, STRONGEST])(
  'the typical player of strength %i is within 100 after 20 games',
  (strength) => {
    const random = seededRandom(strength);
    const crowd = crowdOf(100, random);
    for (const play of [
      (player) => player.meetComputers(20, random),
      (player) => meetPeople(player, crowd, 20, random),
    ])
      expect(
        accuracyOf(times(600, () => play(new Player(strength)).rating - strength)).median,
      ).toBeLessThanOrEqual(100);
  },
);

test.each([
  ['always beats the weakest computer', WEAKEST + 450],
  ['a second account resigns every rematch', HIGH_RATING + 100],
  ['a second account wins its points back from computers', HIGH_RATING + 250],
  ['two accounts take turns to resign', HIGH_RATING],
  ['a fresh account resigns each game', HIGH_RATING + 50],
  ['starts afresh, and stops as soon as listed', HIGH_RATING + 150],
  ['two accounts take turns to start afresh', HIGH_RATING + 400],
])('an average player is never listed near the top if %s', (name, limit) => {
  const random = seededRandom(1);
  const best = Math.max(...times(10, () => ATTACKS[name](1000, 300, random)));
  expect(best).toBeGreaterThan(1000);
  expect(best).toBeLessThan(Math.min(limit, STRONGEST));
});

test('two friends who play only each other are rated in most games, find their gap, and do not sink', () => {
  const random = seededRandom(2);
  const pairs = times(30, () => friends(200, 100, random));
  const median = (key) =>
    quantile(
      pairs.map((pair) => pair[key]),
      0.5,
    );
  expect(median('counted')).toBeGreaterThan(0.8);
  expect(Math.abs(median('gap') - 200)).toBeLessThan(50);
  expect(pairs.every(({ mean, isListed }) => Math.abs(mean - 1000) <= 1 && isListed)).toBe(true);
});

test('a rating moves further after a long absence, but not like a new one', () => {
  const skill = { mu: 25, sigma: 2, rated: 50, ratedAt: 0 };
  const gains = [0, 100, 10_000, 100_000].map(
    (days) => pointsOf(rankedSkillAfter(skill, computerSkill(1000), 'won', days * DAY)) - 1000,
  );
  expect(gains).toEqual([13, 20, 40, 40]);
});
