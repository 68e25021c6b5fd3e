import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { MINUTE } from '../../src/clock.ts';
import { giveUp } from '../../src/daily/attempt.ts';
import { makeAction } from '../../src/engine/action.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { personToAct } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { join, newLobby } from '../../src/matches/play/lobby.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { runTimer } from '../../src/matches/timers/run-timer.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { writePings } from '../../src/store/queries/accounts.ts';
import { readLog } from '../../src/store/queries/matches.ts';
import { openStore } from '../../src/store/store.ts';
import { derivedRows, FOX, MOTH, NEWT, OWL, openClub } from '../records/club.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { rowCounts } from '../support/rows.ts';
import { until } from '../support/table.ts';
import { isAnyWaiting, overlap } from './overlap.ts';

const PLACE = { serverId: 'home', channelId: 'den' };
const visitor = ({ id, name }) => ({ userId: id, name });
const open = async () => openClub(await freshPostgres());
const openLobby = (club, user, options = {}) =>
  club.matches.open(PLACE, user.id, (moment) =>
    newLobby(PLACE, visitor(user), { ...DEFAULT_OPTIONS, ...options }, moment),
  );
const played = async ({ store }, id, cause) =>
  (await store.read((db) => readLog(db, id))).actions.filter((row) => row.cause === cause);

async function expectSameAfterRebuild({ store }) {
  const live = await derivedRows(store);
  await rebuildRecords(store);
  expect(await derivedRows(store)).toEqual(live);
}

/** A run whose first ballot is due, with Fox's vote in it. `late` is two more votes for another action. */
async function dueBallot() {
  const club = await open();
  const { match } = await club.matches.open(PLACE, FOX.id, (moment) =>
    newRun(PLACE, visitor(FOX), DEFAULT_OPTIONS, { voteMs: MINUTE, roleId: null }, moment),
  );
  const [early, other] = legalActions(match.game.position);
  const vote = (user, action) =>
    club.ballots.cast(match.id, PLACE.channelId, { voter: visitor(user), version: 1, action });
  await vote(FOX, early);
  club.clock.advance(MINUTE);
  const seen = await club.matches.find(match.id);
  return {
    club,
    early: makeAction(early),
    other: makeAction(other),
    late: async () =>
      (await Promise.all([vote(OWL, other), vote(NEWT, other)])).map(({ outcome }) => outcome),
    close: () => runTimer(seen, club.clock.now(), club),
    chosen: async () => (await played(club, match.id, 'vote')).map(({ action }) => action),
  };
}

describe.skipIf(!hasPostgres)('on two connections at once', () => {
  test('of two clicks on one board, one is played and the other is told that the board is old', async () => {
    const club = await open();
    const match = await club.begin([FOX], { mode: 'coop', seats: 2 });
    const { id, version } = await club.change(match.id, (now) => ({
      ...now,
      game: { ...now.game, seats: now.game.seats.map((seat) => ({ ...seat, userId: FOX.id })) },
    }));
    const click = (action) => () =>
      club.matches.change(id, null, (now, moment) =>
        takeTurn(now, personToAct(now).userId, version, action, moment),
      );
    const [one, another] = legalActions(match.game.position);

    const results = await overlap(club, click(one), click(another));
    expect(results.map(({ refusal }) => refusal)).toEqual([null, 'old-board']);
    expect(await played(club, id, 'person')).toEqual([{ action: makeAction(one), cause: 'person' }]);
  });

  test('two results that touch one rating both count, as a rebuild counts them', async () => {
    const club = await open();
    const ending = (match) => () => club.end(match, { coins: [2] });
    await overlap(club, ending(await club.begin([FOX, OWL])), ending(await club.begin([NEWT, FOX])));
    expect(
      await queryPostgres(club.database, "select rated, wins from players where user_id = 'fox'"),
    ).toEqual([{ rated: 2, wins: 1 }]);
    await expectSameAfterRebuild(club);
  });

  test('a crowd of results and puzzle scores leaves what a rebuild makes', async () => {
    const club = await open();
    const users = [FOX, OWL, NEWT, MOTH];
    const matches = [];
    for (let i = 0; i < 12; i++) matches.push(await club.begin([users[i % 4], users[(i + 1) % 4]]));
    await Promise.all(
      matches.flatMap((match, i) => [club.end(match, { coins: [2] }), club.solve(FOX, 22_000 + i, 3)]),
    );
    expect(await club.listed('daily')).toEqual(['1 Fox 36']);
    await expectSameAfterRebuild(club);
  });

  test('two puzzle scores of one person add up', async () => {
    const club = await open();
    await club.solve(FOX, 22_000, 3);
    const solving = (day) => () => club.solve(FOX, day, 2);
    await overlap(club, solving(22_001), solving(22_002));
    expect(await club.listed('daily')).toEqual(['1 Fox 7']);
  });

  test('votes that are stored as the ballot closes are counted', async () => {
    const { club, late, close, chosen, other } = await dueBallot();
    const [outcomes] = await overlap(club, late, close);
    expect([outcomes, await chosen()]).toEqual([['joined', 'joined'], [other]]);
  });

  test('votes that arrive as the ballot closes are told that they are late', async () => {
    const { club, late, close, chosen, early } = await dueBallot();
    const [, outcomes] = await overlap(club, close, late);
    expect([outcomes, await chosen()]).toEqual([['too-late', 'too-late'], [early]]);
  });

  test('of two lobbies in one channel, the second is pointed to the first', async () => {
    const club = await open();
    await club.win([NEWT, MOTH]);
    const [first, second] = await overlap(
      club,
      () => openLobby(club, FOX),
      () => openLobby(club, OWL),
    );
    expect(second).toMatchObject({ refusal: 'channel-busy', match: { id: first.match.id } });
  });

  test('the last seat goes to one person', async () => {
    const club = await open();
    const { id } = (await openLobby(club, FOX, { seats: 2 })).match;
    const joining = (user) => () =>
      club.matches.change(id, null, (match, moment) => join(match, visitor(user), null, moment));
    const results = await overlap(club, joining(OWL), joining(NEWT));
    expect(results.map(({ refusal }) => refusal)).toEqual([null, 'lobby-full']);
    expect((await club.matches.find(id)).people.map(({ name }) => name)).toEqual(['Fox', 'Owl']);
  });

  test('a puzzle score that is stored as its owner is forgotten goes too', async () => {
    const club = await open();
    const { day, version } = (await club.daily.open(FOX.id)).attempt;
    await overlap(
      club,
      () => club.daily.change({ ...visitor(FOX), serverId: 'home' }, day, version, giveUp),
      () => club.matches.forget(FOX.id),
    );
    expect(await rowCounts(club.store)).toMatchObject({ guilds: 1, daily_scores: 0, player_names: 0 });
  });

  test('a deadlock is tried again, and both transactions are stored', async () => {
    const store = await openStore(await freshPostgres(), { patient: true });
    onTestFinished(() => store.close());
    let tries = 0;
    const crossing = (mine, theirs) =>
      store.write(async (db) => {
        await writePings(db, mine, true);
        tries++;
        await until(() => tries >= 2);
        await writePings(db, theirs, true);
      });
    await Promise.all([crossing('fox', 'owl'), crossing('owl', 'fox')]);
    expect([tries, (await rowCounts(store)).people]).toEqual([3, 2]);
  });

  test('a serialization failure is tried again', async () => {
    const { store } = await open();
    let tries = 0;
    await store.write(async (db) => {
      if (++tries === 1) await sql`do 'begin raise serialization_failure; end'`.execute(db);
    });
    expect(tries).toBe(2);
  });

  test('of two processes that migrate, one does the work while the other waits', async () => {
    const { database: url, store } = await open();
    let runs = 0;
    const up = async () => {
      runs++;
      await until(() => runs > 1 || isAnyWaiting(store));
    };
    const start = async () =>
      (await openStore(url, { migrations: { ...MIGRATIONS, '9999-later': { up } } })).close();
    await Promise.all([start(), start()]);
    expect(runs).toBe(1);
  });

  test('four processes may start at once on an empty database', async () => {
    const url = await freshPostgres();
    await Promise.all([1, 2, 3, 4].map(async () => (await openStore(url)).close()));
    const applied = await queryPostgres(url, 'select name from kysely_migration order by name');
    expect(applied.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
  });
});
