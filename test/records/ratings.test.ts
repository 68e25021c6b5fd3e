import { rate, rating } from 'openskill';
import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { isRated } from '../../src/matches/rated.ts';
import { FOX, MOTH, NEWT, OWL, openClub } from './club.ts';

const signs = (gains) => gains.map(Math.sign);

test("ratings are openskill's, carried from match to match", async () => {
  const club = await openClub();
  let [[fox], [owl]] = rate([[rating()], [rating()]]);
  expect(await club.gains(await club.win([FOX, OWL]))).toEqual([105, -105]);
  [[owl], [fox]] = rate([[owl], [fox]]);
  await club.win([OWL, FOX]);
  const points = ({ mu }) => Math.round(mu * 40);
  expect(await club.listed('rating')).toEqual([`1 Owl ${points(owl)}`, `2 Fox ${points(fox)}`]);
});

test('people rank by coins, and a leaver last even if their seat wins', async () => {
  const club = await openClub();
  const match = await club.begin([FOX, OWL, NEWT, MOTH]);
  expect(isRated(match)).toBe(true);
  await club.end(match, { coins: [2, 0, 1, 0], left: [FOX] });
  const { rows } = await club.board('rating');
  expect(rows.map(({ rank, names }) => `${rank} ${names}`).sort()).toEqual([
    '1 Newt',
    '2 Moth',
    '2 Owl',
    '4 Fox',
  ]);
  expect((await club.board('wins')).rows.map(({ score }) => score)).toEqual([0, 0, 0, 0]);
});

test('beating computers alone gains no rating and no place on the wins board', async () => {
  const club = await openClub();
  expect(await club.gains(await club.win([FOX]))).toEqual([]);
  expect([await club.listed('rating'), await club.listed('wins')]).toEqual([[], []]);
  expect(await club.records.stats('home', FOX.id)).toMatchObject({
    rating: null,
    totals: { matches: 1, wins: 0, computer_wins: 1, streak: 0 },
  });
});

test.each(['agreed', 'moderator', 'idle', 'channel-gone'])(
  'a match closed as %s neither cashes in a lead nor dodges a loss',
  async (stopReason) => {
    const club = await openClub();
    const match = await club.end(await club.begin([FOX, OWL]), { coins: [1, 0], stopReason });
    expect(await club.gains(match)).toEqual([0, -105]);
    expect(await club.listed('wins')).toEqual(['1 Owl 0']);
  },
);

test('an early end costs nothing when level or within three rounds, but each leaver loses', async () => {
  const club = await openClub();
  const closed = async (users, how) => signs(await club.gains(await club.end(await club.begin(users), how)));
  expect(await closed([FOX, OWL], { stopReason: 'agreed' })).toEqual([0, 0]);
  expect(await closed([FOX, OWL], { stopReason: 'agreed', left: [OWL], round: 3 })).toEqual([]);
  expect(await closed([FOX, OWL], { stopReason: 'agreed', left: [OWL], round: 4 })).toEqual([0, -1]);
  expect(await closed([FOX, OWL], { stopReason: 'abandoned', left: [FOX, OWL] })).toEqual([-1, -1]);
  expect(await closed([FOX, OWL, NEWT, MOTH], { stopReason: 'idle', coins: [1] })).not.toContain(1);
});

test('a rating is provisional for four matches, and a loss ends a streak', async () => {
  const club = await openClub();
  const marks = [];
  for (let i = 0; i < 5; i++) {
    await club.win(i === 3 ? [OWL, FOX] : [FOX, OWL]);
    marks.push((await club.board('rating')).own.provisional);
  }
  expect(marks).toEqual([true, true, true, true, false]);
  const { totals, rating } = await club.records.stats('home', FOX.id);
  expect(totals).toMatchObject({ matches: 5, wins: 4, streak: 1, best_streak: 3 });
  expect(rating.chart.map((point) => point.rating).slice(0, 2)).toEqual([1000, 1105]);
  expect(rating.chart.at(-1).rating).toBe(totals.rating);
});

test("stats count what the referee says befell each person's two pawns", async () => {
  const club = await openClub();
  const told = { banked: 0, stole: 0, eaten: 0, fell: 0, rescued: 0 };
  for (let i = 0; i < 3; i++) {
    const match = await club.playOut([FOX, OWL], { die: 'wild' });
    const seat = match.game.seats.findIndex(({ userId }) => userId === FOX.id);
    playRequest(await club.archive.export(match), ({ events }) => {
      for (const { type, pawn } of events) if (type in told && [seat, seat + 2].includes(pawn)) told[type]++;
    });
  }
  const { banked, stolen, eaten, fallen, rescued } = (await club.records.stats('home', FOX.id)).totals;
  expect({ banked, stole: stolen, eaten, fell: fallen, rescued }).toEqual(told);
  expect(banked * (eaten + fallen)).toBeGreaterThan(0);
});
