import { expect, test } from 'vitest';
import { isOpen, personIn } from '../../src/matches/match.ts';
import { resign, runOutOfTime } from '../../src/matches/play/resign.ts';
import { DAY } from '../../src/platform/clock.ts';
import { HIGH_RATING, MOST_FROM_ONE, RANKED_SETTLED_AFTER } from '../../src/records/ranked/rating.ts';
import { rebuildRankedRatings } from '../../src/records/ranked/rebuild.ts';
import { openQueue } from '../queue/support.ts';
import { FOX, MOTH, NEWT, OWL, person } from '../support/match-maker.ts';
import { plantRating, resignedBy } from './ranked-support.ts';

async function setUp() {
  const queue = await openQueue();
  await queue.name([FOX, OWL, NEWT, MOTH]);
  const { ranked } = queue.records;
  const sorted = async (table) => (await queue.rows(table)).map((row) => JSON.stringify(row)).sort();
  const changeOf = async ({ id }, user) =>
    (await ranked.changes(id)).find(({ userId }) => userId === user.id);
  return {
    queue,
    ranked,
    changeOf,
    beat: async (winner, loser) =>
      changeOf(await resignedBy(queue, await queue.pair(winner, loser), loser), winner),
    stored: async () => ({
      ratings: await sorted('ranked_ratings'),
      results: await sorted('ranked_results'),
      counts: (await sorted('ranked_counts')).filter((row) => JSON.parse(row).players !== 0),
    }),
    board: (scope = 'all', { viewer = FOX, page = 1, serverId = '77' } = {}) =>
      ranked.leaderboard({ scope, page }, { serverId, userId: viewer.id }),
  };
}

const namesOn = ({ rows }) => rows.map(({ name }) => name);

test('a resignation or a flag right after the first moves counts as much as a game played out', async () => {
  const { queue, ranked, changeOf } = await setUp();
  const [bat, eel] = [person('Bat'), person('Eel')];
  await queue.name([bat, eel]);
  const played = await queue.finish(await queue.pair(FOX, OWL));
  const resigned = await resignedBy(queue, await queue.pair(NEWT, MOTH), MOTH);
  const flagged = await queue.pair(bat, eel);
  await queue.begin(flagged);
  await queue.maker.change(flagged.id, (match, context) => runOutOfTime(match, eel.id, context));

  for (const { id } of [played, resigned, flagged]) {
    const changes = (await ranked.changes(id)).map(
      ({ result, before, after }) => `${result} ${before} ${after}`,
    );
    expect(changes.sort()).toEqual(['lost 1000 851', 'won 1000 1149']);
  }
  expect(await changeOf(resigned, MOTH)).toMatchObject({ result: 'lost', guard: null });
  expect(await changeOf(flagged, eel)).toMatchObject({ result: 'lost' });
  expect(await ranked.of(NEWT.id)).toEqual({
    points: 1149,
    games: 1,
    wins: 1,
    toSettle: RANKED_SETTLED_AFTER - 1,
  });
  expect([await queue.rows('players'), await queue.rows('sprint_ratings')]).toEqual([[], []]);
});

test('a void game counts nothing', async () => {
  const { queue, ranked } = await setUp();
  const { id } = await queue.pair(FOX, OWL);
  await queue.maker.change(id, (match, context) => resign(match, OWL.id, context));
  expect(await ranked.changes(id)).toEqual([]);
  expect(await ranked.of(OWL.id)).toMatchObject({ points: 1000, games: 0 });
});

test('games that end at once, each of them twice, are counted once', async () => {
  const { queue, stored } = await setUp();
  for (const user of [FOX, OWL, NEWT, MOTH]) await plantRating(queue, user, 1000);
  const games = [await queue.pair(FOX, OWL), await queue.pair(NEWT, MOTH)];
  for (const game of games) await queue.begin(game);
  await Promise.all(
    games.flatMap(({ id, people }) =>
      people.map(({ userId }) =>
        queue.matches.change(id, null, (match, context) => resign(match, userId, context)),
      ),
    ),
  );
  const { results, counts } = await stored();
  expect(results).toHaveLength(4 * (RANKED_SETTLED_AFTER + 1));
  expect(counts.map((row) => JSON.parse(row).players)).toEqual([2, 2]);
});

test("a computer counts at its seat's rating, and gives nothing once it had to move below its level", async () => {
  const { queue, changeOf } = await setUp();
  async function play(user, { rating = 1000, isWeakened = false, wins = true }) {
    const match = await queue.againstComputer(user);
    await queue.begin(match);
    await queue.maker.change(match.id, (now) => {
      const seats = now.game.seats.map((seat) => (seat.userId ? seat : { ...seat, rating }));
      return { ...now, game: { ...now.game, seats, weakened: isWeakened ? ['blue'] : undefined } };
    });
    return changeOf(await (wins ? queue.finish(match) : resignedBy(queue, match, user)), user);
  }
  expect(await play(FOX, {})).toMatchObject({ after: 1199, guard: null });
  expect((await play(OWL, { rating: 1300 })).after).toBeGreaterThan(1240);
  expect(await play(NEWT, { isWeakened: true })).toMatchObject({
    result: 'won',
    after: 1000,
    guard: 'weakened',
    toSettle: RANKED_SETTLED_AFTER,
  });
  expect(await play(NEWT, { isWeakened: true, wins: false })).toMatchObject({ after: 801, guard: null });
});

test('a win from far above changes neither rating, and an upset changes both', async () => {
  const { queue, ranked, beat } = await setUp();
  await plantRating(queue, FOX, 1500);
  await plantRating(queue, OWL, 1000);
  const { points } = await ranked.of(FOX.id);
  expect(await beat(FOX, OWL)).toMatchObject({ before: points, after: points, guard: 'far-apart' });
  expect((await ranked.of(OWL.id)).points).toBe(1000);
  expect((await beat(OWL, FOX)).after).toBeGreaterThan(1030);
  expect((await ranked.of(FOX.id)).points).toBeLessThan(points - 30);
});

test('high up, one opponent runs out of points to give, while another still gives them', async () => {
  const { queue, ranked, beat } = await setUp();
  await plantRating(queue, OWL, 2000, { games: 60 });
  await plantRating(queue, NEWT, 2000);
  const changes = [];
  while (!changes.at(-1)?.guard) changes.push(await beat(FOX, OWL));
  const [last, stopped] = changes.slice(-2);
  expect(last.before).toBeLessThan(HIGH_RATING + MOST_FROM_ONE);
  expect(stopped.before).toBeGreaterThanOrEqual(HIGH_RATING + MOST_FROM_ONE);
  expect(stopped).toMatchObject({ after: stopped.before, guard: 'same-opponent' });
  expect(await beat(FOX, NEWT)).toMatchObject({ guard: null });
  expect((await ranked.of(FOX.id)).points).toBeGreaterThan(stopped.after);
});

test('a rebuild gives the same figures, mends damaged ones, and needs no opponent who was forgotten', async () => {
  const { queue, ranked, beat, stored } = await setUp();
  const { store } = queue;
  await plantRating(queue, FOX, 1200, { at: queue.clock.now() - 90 * DAY });
  await plantRating(queue, OWL, 1100);
  for (const [winner, loser] of [
    [FOX, OWL],
    [NEWT, FOX],
    [OWL, NEWT],
    [FOX, MOTH],
  ])
    await beat(winner, loser);
  await queue.finish(await queue.againstComputer(FOX));
  const fox = await ranked.of(FOX.id);
  await queue.accounts.forget(OWL.id);
  expect(await ranked.of(FOX.id)).toEqual(fox);
  expect(await ranked.of(OWL.id)).toMatchObject({ points: 1000, games: 0 });
  const before = await stored();
  expect(JSON.stringify([before, await queue.rows('ranked_members')])).not.toMatch(/"owl|Owl/);
  expect(before.counts).toHaveLength(1);

  expect(await rebuildRankedRatings(store)).toBe(3);
  expect(await stored()).toEqual(before);
  await store.write(async (db) => {
    await db.updateTable('ranked_ratings').set({ mu: 70, rating: 2800, wins: 99 }).execute();
    await db.updateTable('ranked_results').set({ rating: 1, gain: 1 }).execute();
    await db.updateTable('ranked_counts').set({ players: 9 }).execute();
  });
  await rebuildRankedRatings(store);
  expect(await stored()).toEqual(before);
});

test('the database refuses figures that no game can give', async () => {
  const { queue, beat } = await setUp();
  await beat(FOX, OWL);
  for (const [table, damage] of [
    ['ranked_ratings', { sigma: -1 }],
    ['ranked_ratings', { mu: 'NaN' }],
    ['ranked_results', { opponent_mu: 'NaN' }],
    ['ranked_results', { result: 'wom' }],
    ['ranked_results', { guard: '?' }],
  ])
    await expect(queue.store.write((db) => db.updateTable(table).set(damage).execute())).rejects.toThrow(
      /check/i,
    );
});

test('being forgotten in the middle of a game gives the opponent their win', async () => {
  const { queue, ranked } = await setUp();
  const match = await queue.pair(FOX, OWL);
  await queue.begin(match);
  await queue.accounts.forget(OWL.id);
  const ended = await queue.matches.find(match.id);
  expect([isOpen(ended), personIn(ended, OWL.id)]).toEqual([false, undefined]);
  expect(await ranked.changes(match.id)).toMatchObject([{ userId: FOX.id, result: 'won', after: 1149 }]);
});

test('a place takes a settled rating, and is kept only by games that count', async () => {
  const { queue, beat, board } = await setUp();
  await plantRating(queue, FOX, 1800);
  await plantRating(queue, OWL, 1000);
  await plantRating(queue, NEWT, 1900, { games: RANKED_SETTLED_AFTER - 1 });
  expect(namesOn(await board())).toEqual(['Fox', 'Owl']);
  expect((await board('all', { viewer: NEWT })).own).toEqual({ why: 'provisional', toSettle: 1 });

  queue.clock.advance(28 * DAY);
  expect((await board()).total).toBe(2);
  queue.clock.advance(34 * DAY);
  expect(await beat(FOX, OWL)).toMatchObject({ guard: 'far-apart' });
  expect(await board()).toMatchObject({ rows: [], total: 0, own: { why: 'resting' } });
  await beat(NEWT, FOX);
  expect(namesOn(await board())).toEqual(['Newt', 'Fox']);
});

test('pages hold everybody once, and equal ratings share a rank', async () => {
  const { queue, board } = await setUp();
  for (let i = 0; i < 23; i++)
    await plantRating(queue, person(`Bat${i}`), 1000 + 50 * (i % 3), { serverId: '77' });
  for (const scope of ['all', 'server']) {
    const pages = await Promise.all([1, 2, 99].map((page) => board(scope, { page })));
    expect(new Set(pages.flatMap(namesOn)).size).toBe(23);
    expect(pages.flatMap(({ rows }) => rows.map(({ rank }) => rank))).toEqual(
      [Array(7).fill(1), Array(8).fill(8), Array(8).fill(16)].flat(),
    );
  }
});

test("a server's list has those who played from it, under the names of their games, without the hidden", async () => {
  const { queue, board } = await setUp();
  await plantRating(queue, FOX, 1300);
  await plantRating(queue, OWL, 1000, { name: null });
  await queue.join(FOX);
  await queue.join(OWL, { place: { serverId: '88', channelId: 'there' } });
  queue.clock.advance(20_000);
  await queue.ranked.rounds.run();
  const match = await resignedBy(queue, await queue.gameOf(FOX), OWL);
  const { alias } = personIn(match, OWL.id);
  expect(namesOn(await board())).toEqual(['Fox', alias]);
  expect(namesOn(await board('server'))).toEqual(['Fox']);
  expect(await board('server', { serverId: '88' })).toMatchObject({
    rows: [{ name: alias }],
    own: { why: 'elsewhere' },
  });

  expect(await queue.records.setHidden('88', FOX.id, true)).toBeNull();
  expect(await queue.records.setHidden('77', FOX.id, true)).toBe('Fox');
  expect(await board('server')).toMatchObject({ total: 0, own: { why: 'hidden' } });
  expect(namesOn(await board())).toEqual(['', alias]);
  expect(namesOn(await board('all', { serverId: '88' }))).toEqual(['Fox', alias]);

  // If the row went, the moderator would know whose alias it is.
  await queue.records.setHidden('88', OWL.id, true);
  expect(await board('server', { serverId: '88', viewer: OWL })).toMatchObject({
    rows: [{ name: alias }],
    own: { rank: 1 },
  });
  await queue.records.setHidden('88', OWL.id, false);

  await queue.name([FOX], false);
  expect(namesOn(await board('all', { serverId: '88' }))).not.toContain('Fox');
  await queue.accounts.forget(FOX.id);
  expect(await queue.rows('hidden_players')).toEqual([]);
});
