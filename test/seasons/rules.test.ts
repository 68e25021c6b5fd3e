import { expect, test } from 'vitest';
import { RATED_COMPUTERS } from '../../src/computers/rated.ts';
import { LEAGUES } from '../../src/matches/leagues.ts';
import { RANKED_SETTLED_AFTER as SETTLED } from '../../src/records/ranked/rating.ts';
import {
  endOf,
  leagueAbove,
  leagueAt,
  seasonAt,
  seasonBefore,
  startOf,
  tallyOf,
} from '../../src/records/ranked/seasons/rules.ts';

test.each([
  ['2030-01-31T23:59:59.999Z', '2029-12-01', '2030-01-01', '2030-02-01'],
  ['2030-02-01T00:00:00Z', '2030-01-01', '2030-02-01', '2030-03-01'],
  ['2032-02-29T12:00:00Z', '2032-01-01', '2032-02-01', '2032-03-01'],
  ['2030-12-31T12:00:00Z', '2030-11-01', '2030-12-01', '2031-01-01'],
])('the season of %s', (time, ...days) => {
  const season = seasonAt(Date.parse(time));
  expect([startOf(seasonBefore(season)), startOf(season), endOf(season)]).toEqual(days.map(Date.parse));
});

test('a league begins at its rating, and each has at least one rated computer', () => {
  expect([0, 1099, 1100, 1599, 1600].map(leagueAt)).toEqual(['camp', 'camp', 'dungeon', 'thief', 'treasure']);
  expect([1100, 1600].map(leagueAbove)).toEqual([{ league: 'frog', rating: 1300 }, null]);
  expect([...new Set(RATED_COMPUTERS.map(({ rating }) => leagueAt(rating)))]).toEqual(LEAGUES);
});

const games = (ratedBefore, ...ratings) =>
  ratings.map((rating, i) => ({
    rating,
    ended_at: i,
    rated: ratedBefore + i + 1,
    result: 'lost',
    guard: null,
  }));

test('the best rating counts from the fifth game, and no later game lowers it', () => {
  expect(tallyOf(games(30, 1700, 1650, 1600, 1550)).best).toBeNull();
  expect(tallyOf(games(30, 1700, 1650, 1600, 1550, 1500, 1510, 1200, 1510))).toMatchObject({
    best: 1510,
    bestAt: 5,
  });
});

test('neither a provisional rating nor a game that changed no rating places anybody', () => {
  expect(tallyOf(games(0, ...Array(SETTLED - 1).fill(2000))).best).toBeNull();
  expect(tallyOf(games(0, ...Array(SETTLED - 1).fill(2000), 1400)).best).toBe(1400);
  const guarded = games(30, 1, 2, 3, 4, 5).with(0, { ...games(30, 1)[0], guard: 'far-apart' });
  expect(tallyOf(guarded)).toMatchObject({ games: 4, best: null });
});
