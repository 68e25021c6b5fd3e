import { expect, test } from 'vitest';
import { Membership } from '../../src/community/servers/membership.ts';
import { DAY } from '../../src/platform/clock.ts';
import { attemptRow, newAttempt } from '../../src/practice/daily/attempt.ts';
import { keepAttempt, keepPuzzle } from '../../src/practice/daily/queries.ts';
import { coopResult } from '../../src/records/coop.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { FOX, MOTH, NEWT, OWL, openMatchMaker, person } from '../support/match-maker.ts';

const RUN = { voteMs: 1, roleId: null, ballot: 1, gatheredAt: 1, tally: [], cast: 0, voters: 12 };

test.each([
  ['week', '2030-01-13T23:59:59Z', '2030-01-07'],
  ['week', '2030-01-14T00:00:00Z', '2030-01-14'],
  ['week', '2030-01-01T08:00:00Z', '2029-12-31'],
  ['month', '2028-02-29T23:59:59Z', '2028-02-01'],
])('the %s around %s begins on %s', (period, at, first) => {
  expect(firstDayOf(period, Date.parse(at)) * DAY).toBe(Date.parse(first));
});

test('a week or a month shows only what was gained in it', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  maker.clock.advance(7 * DAY);
  expect(await maker.standings('wins', { period: 'week' })).toEqual([]);
  const [gain, loss] = await maker.gains(await maker.win([FOX, NEWT]));
  expect(await maker.standings('rating', { period: 'week' })).toEqual([`1 Fox ${gain}`, `2 Newt ${loss}`]);
  expect((await maker.standings('rating', { period: 'month' }))[0]).toBe(`1 Fox ${105 + gain}`);
  expect((await maker.standings('wins', { period: 'month' }))[0]).toBe('1 Fox 2');
  maker.clock.advance(10 * DAY);
  expect(await maker.standings('wins', { period: 'month' })).toEqual([]);
  expect((await maker.standings('wins'))[0]).toBe('1 Fox 2');
});

test('every page agrees with a plain sort, ties across pages included', async () => {
  const maker = await openMatchMaker();
  const entrants = Array.from({ length: 47 }, (_, i) => ({ ...person(`P${100 + i}`), points: (i * 7) % 4 }));
  for (const entrant of entrants) await maker.solve(entrant, 21_929, entrant.points);
  await maker.share('home', 'Home');
  const rankOf = ({ points }) => 1 + entrants.filter((other) => other.points > points).length;
  const sorted = entrants.toSorted((a, b) => b.points - a.points);
  for (const scope of ['server', 'all']) {
    const listed = [];
    for (let page = 1; page <= 5; page++) listed.push(...(await maker.standings('daily', { page, scope })));
    expect(listed).toEqual(sorted.map((it) => `${rankOf(it)} ${it.name} ${it.points}`));
    const { own, page } = await maker.leaderboard('daily', { viewer: sorted[20], page: 99, scope });
    expect([own.rank, own.names, page]).toEqual([rankOf(sorted[20]), [sorted[20].name], 5]);
  }
});

test("a day's puzzle counts once, in the week of the puzzle", async () => {
  const maker = await openMatchMaker();
  const monday = firstDayOf('week', maker.clock.now());
  await maker.solve(FOX, monday, 3);
  await maker.solve(FOX, monday, 1);
  await maker.solve(FOX, monday - 1, 2);
  expect(await maker.standings('daily', { period: 'week' })).toEqual(['1 Fox 3']);
  expect(await maker.standings('daily')).toEqual(['1 Fox 5']);
});

test('teams rank by their best: strips left, then fewer rounds, under the same rules only', async () => {
  const maker = await openMatchMaker();
  await maker.coop([FOX, OWL], { strips: 5, round: 30 });
  const worse = await maker.coop([OWL, FOX], { strips: 2 });
  await maker.coop([NEWT], { strips: 5, round: 25 });
  await maker.coop([MOTH, FOX], { strips: 6, round: 40, left: [FOX] });
  await maker.coop([OWL], { strips: 0 });
  await maker.coop([FOX], { strips: 20, length: 'short' });
  const { rows, own } = await maker.leaderboard('teams');
  expect(rows.map(({ names, score }) => [names.join('+'), coopResult(score)])).toEqual([
    ['Moth', { home: 5, strips: 6, rounds: 40 }],
    ['Newt', { home: 5, strips: 5, rounds: 25 }],
    ['Fox+Owl', { home: 5, strips: 5, rounds: 30 }],
    ['Owl', { home: 1, strips: 0, rounds: 20 }],
  ]);
  expect(own.rank).toBe(3);
  expect((await maker.leaderboard('teams', { length: 'short' })).total).toBe(1);
  expect(await maker.records.coopRank(worse)).toEqual({
    server: { rank: 3, of: 4 },
    everywhere: null,
    isBest: false,
  });
});

test('a run is listed under its server with its voters, and not in the stats of whoever started it', async () => {
  const maker = await openMatchMaker();
  await maker.share('home', 'Home');
  await maker.share('away', 'Away');
  await maker.coop([OWL], { strips: 9, run: RUN, serverId: 'away' });
  const run = await maker.coop([FOX], { strips: 4, run: RUN });
  const { rows, own } = await maker.leaderboard('runs', { scope: 'all' });
  expect(rows.map(({ server, names, tally }) => [server, names, tally])).toEqual([
    ['Away', [], 12],
    ['Home', [], 12],
  ]);
  expect(own.rank).toBe(2);
  expect(await maker.records.coopRank(run)).toMatchObject({
    server: { rank: 1 },
    everywhere: { rank: 2, of: 2 },
  });
  expect([await maker.records.stats('home', FOX.id), await maker.standings('teams')]).toEqual([null, []]);
});

test('only servers that opted in, and still have the bot, are on the all-servers leaderboards', async () => {
  const maker = await openMatchMaker();
  await maker.win([OWL, FOX]);
  await maker.win([FOX, NEWT], { serverId: 'away' });
  const everywhere = () => maker.leaderboard('rating', { scope: 'all' });
  expect(await everywhere()).toMatchObject({ rows: [], own: null, sharing: false });
  await maker.share('home', 'Home');
  await maker.share('away', 'Away');
  expect(await everywhere()).toMatchObject({ total: 4, own: { rank: 1, server: 'Away' }, sharing: true });
  await new Membership(maker).removed('away');
  expect(await everywhere()).toMatchObject({ total: 2, own: { rank: 2, server: 'Home' } });
  await maker.share('home', null);
  expect((await everywhere()).total).toBe(0);
});

test('a score from a clock that ran 60 days ahead takes no other score off the week, nor ends a streak', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  maker.clock.advance(60 * DAY);
  await maker.win([FOX, OWL]);
  await maker.solve(FOX, Math.floor(maker.clock.now() / DAY), 3);
  maker.clock.advance(-60 * DAY);
  await maker.win([FOX, OWL]);
  await maker.solve(FOX, Math.floor(maker.clock.now() / DAY), 2);
  for (const period of ['week', 'month']) {
    expect((await maker.standings('wins', { period }))[0]).toBe('1 Fox 2');
    expect(await maker.standings('daily', { period })).toEqual(['1 Fox 2']);
  }

  const { day } = (await maker.daily.open(FOX.id)).attempt;
  await maker.store.write(async (db) => {
    for (const other of [day - 2, day - 1, day + 60]) {
      await keepPuzzle(db, other, '');
      await keepAttempt(db, attemptRow({ ...newAttempt(FOX.id, other), first: 'par' }));
    }
  });
  expect((await maker.daily.open(FOX.id)).streak).toMatchObject({ current: 2, best: 2 });
});

test('a hidden player is off every leaderboard, through new results and a rebuild, until put back', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  await maker.coop([FOX], { strips: 9 });
  await maker.coop([FOX, OWL], { strips: 5 });
  await maker.solve(FOX, 21_929, 3);
  const all = async () =>
    (await Promise.all(['rating', 'wins', 'teams', 'daily'].map((name) => maker.standings(name)))).flat();
  const before = await all();

  expect(await maker.records.setHidden('home', FOX.id, true)).toBe('Fox');
  await maker.solve(FOX, 21_930, 2);
  const hidden = ['1 Owl 895', '1 Owl 0', '1 Owl 5005979'];
  expect(await all()).toEqual(hidden);
  await rebuildRecords(maker.store);
  expect(await all()).toEqual(hidden);

  await maker.records.setHidden('home', OWL.id, true);
  expect(await all()).toEqual([]);
  for (const { id } of [FOX, OWL]) await maker.records.setHidden('home', id, false);
  expect(await all()).toEqual(before.with(-1, '1 Fox 5'));

  await maker.records.setHidden('home', FOX.id, true);
  await maker.accounts.forget(OWL.id);
  expect(await all()).toEqual([]);
});

test('a new name outlasts an older match and a rebuild, and adds nobody to the records', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  const begun = await maker.begin([FOX, OWL]);
  await maker.records.noteName('home', { userId: FOX.id, name: 'Vixen' });
  maker.clock.advance(DAY);
  await maker.end(begun, { coins: [2] });
  await rebuildRecords(maker.store);
  expect((await maker.standings('wins'))[0]).toBe('1 Vixen 2');

  await maker.accounts.forget(FOX.id);
  await maker.records.noteName('home', { userId: FOX.id, name: 'Reynard' });
  expect(await maker.records.stats('home', FOX.id)).toBeNull();
});
