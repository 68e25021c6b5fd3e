import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { dealHeist } from '../../src/matches/heists/deal.ts';
import { generateHeist } from '../../src/matches/heists/generate.ts';
import { SCENARIOS } from '../../src/matches/heists/scenarios.ts';
import { seedOfPeriod } from '../../src/matches/heists/seed.ts';
import { countWins, playHeist } from '../../src/matches/heists/simulate.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { firstDayOf } from '../../src/records/periods.ts';

test.each(Object.entries(SCENARIOS))(
  'every deal of %s is a valid position, and ends within 30 decisions and its own rolls',
  (_, scenario) => {
    const random = seededRandom(1);
    const heists = Array.from({ length: 150 }, () => dealHeist(scenario, random)).filter(Boolean);
    expect(heists.length).toBeGreaterThan(20);
    for (const heist of heists) {
      expect(parsePosition(makePosition(heist.position))).toEqual({ ok: true, value: heist.position });
      const { decisions, last } = playHeist(heist, 'random', random);
      expect(decisions).toBeLessThanOrEqual(30);
      expect(last.round - heist.position.round).toBeLessThanOrEqual(heist.rolls.length);
    }
  },
);

test('a seed gives one heist, which fresh careful players usually win, hasty ones seldom and random ones never', () => {
  const order = { seed: seedOfPeriod('d', weekOf(Date.UTC(2030, 0, 15))), stage: 2 };
  const heist = generateHeist(order);
  expect(generateHeist(order)).toEqual(heist);
  const random = seededRandom(99);
  expect(countWins(heist, 'careful', 100, random)).toBeGreaterThan(60);
  expect(countWins(heist, 'hasty', 100, random)).toBeLessThan(40);
  expect(countWins(heist, 'random', 500, random)).toBe(0);
});

test("a heist's week is the leaderboards' week", () => {
  for (let at = Date.UTC(2026, 11, 20); at < Date.UTC(2027, 0, 10); at += HOUR)
    expect([weekOf(at), weekOf(at - 1)]).toEqual([firstDayOf('week', at), firstDayOf('week', at - 1)]);
});
