import { rate, rating } from 'openskill';
import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { withPerson } from '../../src/matches/match.ts';
import { pause } from '../../src/matches/play/end-match.ts';
import { act } from '../../src/matches/play/turns.ts';
import { isRated } from '../../src/matches/rated.ts';
import { FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';

const signs = (gains) => gains.map(Math.sign);

test("ratings are openskill's, carried from match to match", async () => {
  const maker = await openMatchMaker();
  let [[fox], [owl]] = rate([[rating()], [rating()]]);
  expect(await maker.gains(await maker.win([FOX, OWL]))).toEqual([105, -105]);
  [[owl], [fox]] = rate([[owl], [fox]]);
  await maker.win([OWL, FOX]);
  const points = ({ mu }) => Math.round(mu * 40);
  expect(await maker.standings('rating')).toEqual([`1 Owl ${points(owl)}`, `2 Fox ${points(fox)}`]);
});

test('people rank by coins, and a leaver last even if their seat wins', async () => {
  const maker = await openMatchMaker();
  const match = await maker.begin([FOX, OWL, NEWT, MOTH]);
  expect(isRated(match)).toBe(true);
  await maker.end(match, { coins: [2, 0, 1, 0], left: [FOX] });
  const { rows } = await maker.leaderboard('rating');
  expect(rows.map(({ rank, names }) => `${rank} ${names}`).sort()).toEqual([
    '1 Newt',
    '2 Moth',
    '2 Owl',
    '4 Fox',
  ]);
  expect((await maker.leaderboard('wins')).rows.map(({ score }) => score)).toEqual([0, 0, 0, 0]);
});

test('beating computers alone gains no rating and no place on the wins leaderboard', async () => {
  const maker = await openMatchMaker();
  expect(await maker.gains(await maker.win([FOX]))).toEqual([]);
  expect([await maker.standings('rating'), await maker.standings('wins')]).toEqual([[], []]);
  expect(await maker.records.stats('home', FOX.id)).toMatchObject({
    rating: null,
    totals: { matches: 1, wins: 0, computer_wins: 1, streak: 0 },
  });
});

test.each(['agreed', 'idle'])(
  'a match closed as %s rewards no lead, and still costs the player who is behind',
  async (stopReason) => {
    const maker = await openMatchMaker();
    const match = await maker.end(await maker.begin([FOX, OWL]), { coins: [1, 0], stopReason });
    expect(await maker.gains(match)).toEqual([0, -105]);
    expect(await maker.standings('wins')).toEqual(['1 Owl 0']);
  },
);

test.each(['moderator', 'settled', 'replayed', 'cup-called-off', 'channel-gone', 'unseen'])(
  'a match closed as %s changes no rating',
  async (stopReason) => {
    const maker = await openMatchMaker();
    const match = await maker.end(await maker.begin([FOX, OWL]), { coins: [1, 0], stopReason });
    expect(await maker.gains(match)).toEqual([]);
  },
);

test.each([
  ['all-away', [0, -105]],
  ['unseen', []],
  ['removed', []],
  ['cup-paused', []],
])('a pause (%s) that runs out costs rating only if the players caused it', async (reason, gains) => {
  const maker = await openMatchMaker();
  const match = await maker.begin([FOX, OWL]);
  await maker.change(match.id, (now, context) => pause(now, reason, context));
  expect(await maker.gains(await maker.end(match, { coins: [1, 0], stopReason: 'idle' }))).toEqual(gains);
});

test('an early end costs nothing when tied or within three rounds, but each leaver loses', async () => {
  const maker = await openMatchMaker();
  const closed = async (users, how) =>
    signs(await maker.gains(await maker.end(await maker.begin(users), how)));
  expect(await closed([FOX, OWL], { stopReason: 'agreed' })).toEqual([0, 0]);
  expect(await closed([FOX, OWL], { stopReason: 'agreed', left: [OWL], round: 3 })).toEqual([]);
  expect(await closed([FOX, OWL], { stopReason: 'agreed', left: [OWL], round: 4 })).toEqual([0, -1]);
  expect(await closed([FOX, OWL], { stopReason: 'abandoned', left: [FOX, OWL] })).toEqual([-1, -1]);
  expect(await closed([FOX, OWL, NEWT, MOTH], { stopReason: 'idle', coins: [1] })).not.toContain(1);
});

test('a rating is provisional for four matches, and a loss ends a streak', async () => {
  const maker = await openMatchMaker();
  const marks = [];
  for (let i = 0; i < 5; i++) {
    await maker.win(i === 3 ? [OWL, FOX] : [FOX, OWL]);
    marks.push((await maker.leaderboard('rating')).own.provisional);
  }
  expect(marks).toEqual([true, true, true, true, false]);
  const { totals, rating } = await maker.records.stats('home', FOX.id);
  expect(totals).toMatchObject({ matches: 5, wins: 4, streak: 1, best_streak: 3 });
  expect(rating.chart.map((point) => point.rating).slice(0, 2)).toEqual([1000, 1105]);
  expect(rating.chart.at(-1).rating).toBe(totals.rating);
});

test("stats count the events that the referee reports for each person's two pawns", async () => {
  const maker = await openMatchMaker();
  const eventCounts = { banked: 0, stole: 0, eaten: 0, fell: 0, rescued: 0 };
  for (let i = 0; i < 3; i++) {
    const match = await maker.playOut([FOX, OWL], { die: 'wild' });
    const seat = match.game.seats.findIndex(({ userId }) => userId === FOX.id);
    playRequest(await maker.archive.export(match), ({ events }) => {
      for (const { type, pawn } of events)
        if (type in eventCounts && [seat, seat + 2].includes(pawn)) eventCounts[type]++;
    });
  }
  const { banked, stolen, eaten, fallen, rescued } = (await maker.records.stats('home', FOX.id)).totals;
  expect({ banked, stole: stolen, eaten, fell: fallen, rescued }).toEqual(eventCounts);
  expect(banked * (eaten + fallen)).toBeGreaterThan(0);
});

test('opponents who join and leave at once give no rating and no win, and lose none', async () => {
  const maker = await openMatchMaker();
  const match = await maker.end(await maker.begin([FOX, OWL, NEWT]), {
    coins: [2],
    left: [OWL, NEWT],
    played: { owl: 0, newt: 3 },
  });
  expect([await maker.gains(match), await maker.standings('rating'), await maker.standings('wins')]).toEqual([
    [],
    [],
    [],
  ]);
  expect((await maker.records.stats('home', FOX.id)).totals).toMatchObject({
    wins: 0,
    computer_wins: 1,
    streak: 0,
  });
});

test.each([
  [
    'beating a leaver gains rating, however long the computer then played',
    { left: [OWL], played: { owl: 4 }, logged: 16 },
    [105, -105],
  ],
  ['whoever left most of it to a computer comes after whoever played', { played: { fox: 5 } }, [-105, 105]],
  ['nobody loses to a seat that a computer played', { played: { fox: 1 } }, []],
])('%s', async (_, how, gains) => {
  const maker = await openMatchMaker();
  const match = await maker.end(await maker.begin([FOX, OWL]), { coins: [2], logged: 12, ...how });
  expect(await maker.gains(match)).toEqual(gains);
  expect((await maker.records.stats('home', FOX.id)).totals.wins).toBe(Number(gains[0] > 0));
});

test('somebody who is away loses nothing when another ends the match, but cannot dodge a loss that way', async () => {
  const maker = await openMatchMaker();
  async function owlsGain(stopReason, askedToEnd = null) {
    const { id } = await maker.begin([FOX, OWL]);
    await maker.change(id, (match) => withPerson(match, OWL.id, { presence: 'away', askedToEnd }));
    await maker.end({ id }, { coins: [stopReason ? 1 : 2], stopReason });
    return Math.sign(
      (await maker.records.ratingChanges(id)).find(({ userId }) => userId === OWL.id)?.gain ?? 0,
    );
  }
  expect(await owlsGain('ended-alone')).toBe(0);
  expect([await owlsGain('ended-alone', 20), await owlsGain('idle'), await owlsGain(null)]).toEqual([
    -1, -1, -1,
  ]);
});

test.each([
  ['planned moves are their own play', 'plan', 0, [105, -105]],
  ['what they left to the computer does not count against them', 'delegated', 5, [105, -105]],
  ['what they left to the computer does not count for them', 'delegated', 3, []],
])('%s', async (_, cause, ownRounds, gains) => {
  const maker = await openMatchMaker();
  const match = await maker.begin([FOX, OWL]);
  const seat = match.game.seats.findIndex(({ userId }) => userId === FOX.id);
  for (let { position } = match.game; position.round <= 12; ) {
    const by = actorOf(position) === seat && position.round > ownRounds ? cause : 'person';
    const [action] = legalActions(position);
    ({ position } = (await maker.change(match.id, (now, context) => act(now, action, by, context))).game);
  }
  expect(await maker.gains(await maker.end(match, { coins: [2], logged: 0 }))).toEqual(gains);
});

test('nobody loses rating by ending a match against somebody who is away', async () => {
  const maker = await openMatchMaker();
  const { id } = await maker.begin([FOX, OWL]);
  await maker.change(id, (match) => withPerson(match, OWL.id, { presence: 'away' }));
  expect(await maker.gains(await maker.end({ id }, { coins: [0, 1], stopReason: 'ended-alone' }))).toEqual(
    [],
  );
});

test('a leaver does not escape their loss by deleting the channel', async () => {
  const maker = await openMatchMaker();
  const { id } = await maker.begin([FOX, OWL]);
  await maker.change(id, (match) => withPerson(match, OWL.id, { presence: 'left' }));
  expect(await maker.gains(await maker.end({ id }, { stopReason: 'channel-gone' }))).toEqual([0, -105]);
});
