import { expect, test } from 'vitest';
import { boardScene } from '../../src/bot/messages/game/board-picture.ts';
import { seatsOfReplay } from '../../src/bot/messages/game/replay-text.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { takingSeat } from '../../src/matches/play/take-seat.ts';
import { DAY, MINUTE } from '../../src/platform/clock.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { writeHidden } from '../../src/records/queries/hidden-players.ts';
import { RANKED_SETTLED_AFTER as SETTLED } from '../../src/records/ranked/rating.ts';
import { rebuildRankedRatings } from '../../src/records/ranked/rebuild.ts';
import { leagueAt, seasonAt } from '../../src/records/ranked/seasons/rules.ts';
import { replayRequest } from '../../src/records/replays/replay.ts';
import { openQueue } from '../queue/support.ts';
import { evenResults, lastSeason, placeAt, plantGames, toSeasonsEnd } from '../seasons/support.ts';
import { FOX, MOTH, NEWT, OWL } from '../support/match-maker.ts';

const words = wordsFor('en');

async function open() {
  const queue = await openQueue();
  await queue.name([FOX, OWL, NEWT]);
  const season = seasonAt(queue.clock.now());
  const { seasons } = queue.records;
  const closing = ({ id }, serverId = 'home') => seasons.closing(id, season, serverId);
  async function win(user) {
    const { id } = await queue.finish(await queue.againstComputer(user));
    return { id, ...(await seasons.afterGame(user.id, id)) };
  }
  return { ...queue, season, seasons, closing, win };
}

test('a newcomer is placed as their rating settles, each promotion is news once, and losses take no league away', async () => {
  const world = await open();
  const { seasons, records, win } = world;
  expect(await seasons.standing(FOX.id)).toMatchObject({ league: null, toPlace: SETTLED, next: null });
  await plantGames(world, FOX, 950, evenResults(SETTLED - 2));
  expect(await win(FOX)).toMatchObject({ league: null, toPlace: 1, news: null });
  const placing = await win(FOX);
  expect(placing).toMatchObject({
    league: leagueAt((await records.ranked.of(FOX.id)).points),
    news: 'placed',
  });

  let last = placing;
  while (last.league === placing.league) {
    const { next } = last;
    const before = (await records.ranked.of(FOX.id)).points;
    last = await win(FOX);
    const gain = (await records.ranked.of(FOX.id)).points - before;
    expect(last.news).toBe(gain >= next.points ? 'promoted' : null);
  }
  expect(last.league).toBe(placing.next.league);

  await plantGames(world, FOX, 900, 'LLLLLLLLLL');
  const { points } = await records.ranked.of(FOX.id);
  expect(leagueAt(points)).not.toBe(last.league);
  expect(await seasons.standing(FOX.id)).toMatchObject({ league: last.league });
  expect((await seasons.standing(FOX.id)).next.points).toBeGreaterThan(last.next.points);
  expect(await seasons.afterGame(FOX.id, placing.id)).toMatchObject({ news: 'placed', next: placing.next });
});

test('a game across midnight counts in the new season, and the old one and the rating stay as they were', async () => {
  const world = await open();
  await placeAt(world, FOX, 1450);
  toSeasonsEnd(world, -1000);
  const match = await world.againstComputer(FOX);
  expect(await world.closing(FOX)).toBeNull();
  const { points } = await world.records.ranked.of(FOX.id);

  world.clock.advance(1000);
  const closed = await world.closing(FOX);
  expect(closed).toMatchObject({
    games: SETTLED,
    wins: Math.floor(SETTLED / 2),
    place: { best: points, rank: 1, of: 1 },
  });
  expect(await world.seasons.standing(FOX.id)).toMatchObject({ league: null, toPlace: 5 });
  await world.finish(match);
  expect(await world.closing(FOX)).toEqual(closed);
  expect(await world.seasons.afterGame(FOX.id, match.id)).toMatchObject({ toPlace: 4 });
  expect(await world.records.ranked.changes(match.id)).toMatchObject([{ before: points }]);
});

test('the best share places on ties, and go by the name that they choose now', async () => {
  const world = await open();
  await placeAt(world, OWL, 1700);
  world.clock.advance(MINUTE);
  await placeAt(world, NEWT, 1700);
  await placeAt(world, MOTH, 1400);
  await placeAt(world, FOX, 1000);
  await plantGames(world, { id: 'hare', name: 'Hare' }, 2500, 'WWW');
  toSeasonsEnd(world);
  const leaders = async () =>
    (await world.closing(FOX)).leaders.map(({ rank, name }) => [rank, name.animal ? 'alias' : name]);

  expect((await world.closing(FOX)).place).toMatchObject({ rank: 4, of: 4 });
  expect(await leaders()).toEqual([
    [1, 'Owl'],
    [1, 'Newt'],
    [3, 'alias'],
  ]);
  await world.store.write(async (db) => {
    await ensureServer(db, 'strict');
    await writeHidden(db, 'strict', NEWT.id, true);
  });
  expect((await world.closing(FOX, 'strict')).leaders[1].name).toBe('');
  await world.name([OWL], false);
  expect(await leaders()).toEqual([
    [1, 'alias'],
    [1, 'Newt'],
    [3, 'alias'],
  ]);
  expect(await world.closing({ id: 'hare' })).toMatchObject({ games: 3, place: null, wornUntil: null });
});

test('after months away the season is there to be seen, but its mark is no longer worn', async () => {
  const world = await open();
  await placeAt(world, FOX, 1450);
  world.clock.advance(130 * DAY);
  expect(await world.seasons.closed(FOX.id)).toEqual([{ season: world.season, isSeen: false }]);
  expect(await world.closing(FOX)).toMatchObject({ place: { rank: 1 }, wornUntil: null });
  expect((await world.maker.begin([FOX])).people[0].league).toBeUndefined();
});

test("last season's mark is worn on a server, in a seat taken later, and in the replay for ever", async () => {
  const world = await open();
  const { maker } = world;
  await placeAt(world, FOX, 1400, lastSeason(world));
  await placeAt(world, NEWT, 1580, lastSeason(world));
  await placeAt(world, OWL, 1580);
  const marks = (seats) =>
    Object.fromEntries(seats.flatMap(({ name, league }) => (league ? [[name, league]] : [])));

  const begun = await maker.begin([FOX, OWL], { mode: 'coop', seats: 4 });
  expect(marks(boardScene(words, begun, -1).seats)).toEqual({ Fox: 'frog' });
  const seat = begun.game.seats.findIndex(({ userId }) => userId === null);
  const joined = await maker.change(begun.id, takingSeat({ userId: NEWT.id, name: NEWT.name }, seat));
  expect(marks(boardScene(words, joined, -1).seats)).toEqual({ Fox: 'frog', Newt: 'thief' });

  const ended = await maker.end(await maker.begin([FOX, OWL]), { coins: [2] });
  toSeasonsEnd(world);
  const replayed = async () =>
    marks(
      seatsOfReplay(
        words,
        replayRequest(await world.archive.export(await world.matches.find(ended.id))).value,
      ),
    );
  expect(await replayed()).toEqual({ Fox: 'frog' });
  expect(marks(boardScene(words, await maker.begin([FOX, OWL]), -1).seats)).toEqual({ Owl: 'thief' });

  await maker.startJobs();
  await world.accounts.forget(FOX.id);
  await world.pass(MINUTE);
  expect(await replayed()).toEqual({});
});

test('forgetting takes a person out of closed seasons, and a rebuild mends seasons without showing them again', async () => {
  const world = await open();
  const { store, seasons, season } = world;
  for (const [user, rating] of [
    [OWL, 1700],
    [NEWT, 1400],
    [FOX, 1000],
  ])
    await placeAt(world, user, rating);
  toSeasonsEnd(world);
  await world.win(FOX);
  await seasons.markSeen(FOX.id, season);
  await world.accounts.forget(OWL.id);
  expect(await world.closing(OWL)).toBeNull();
  const closed = await world.closing(FOX);
  expect(closed).toMatchObject({ place: { rank: 2, of: 2 }, leaders: [{ name: 'Newt' }, { name: 'Fox' }] });

  const rows = async () => (await world.rows('season_players')).map((row) => JSON.stringify(row)).sort();
  const before = await rows();
  await store.write(async (db) => {
    await db.updateTable('season_players').set({ best: 3000, games: 0 }).execute();
    await db.deleteFrom('season_players').where('user_id', '=', NEWT.id).execute();
    const stray = { ...JSON.parse(before[0]), season: 0 };
    await db
      .insertInto('season_players')
      .values([stray, { ...stray, user_id: 'nobody' }])
      .execute();
  });
  await rebuildRankedRatings(store);
  expect(await rows()).toEqual(before);
  expect(await world.closing(FOX)).toEqual(closed);
});

test('of two shares at once one goes out, and the next may after ten minutes', async () => {
  const world = await open();
  await placeAt(world, FOX, 1000);
  const share = () => world.seasons.markShared(FOX.id, world.season);
  expect((await Promise.all([share(), share()])).sort()).toEqual([false, true]);
  await world.seasons.unmarkShared(FOX.id, world.season);
  expect([await share(), await share()]).toEqual([true, false]);
  world.clock.advance(10 * MINUTE);
  expect(await share()).toBe(true);
});
