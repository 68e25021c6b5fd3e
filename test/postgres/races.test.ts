import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { makeAction } from '../../src/engine/action.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { personToAct } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { join, newLobby } from '../../src/matches/play/lobby.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { readLog } from '../../src/matches/queries/matches.ts';
import { writePings } from '../../src/matches/queries/people.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { runTimer } from '../../src/matches/timers/run-timer.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { giveUp } from '../../src/practice/daily/attempt.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { derivedRows, FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowCounts } from '../support/rows.ts';
import { poll } from '../support/waiting.ts';
import { isAnyWaiting, overlap } from './overlap.ts';

const PLACE = { serverId: 'home', channelId: 'den' };
const userOf = ({ id, name }) => ({ userId: id, name });
const open = async () => openMatchMaker(await freshPostgres());
const openLobby = (maker, user, options = {}) =>
  maker.matches.open(PLACE, user.id, (context) =>
    newLobby(PLACE, userOf(user), { ...DEFAULT_OPTIONS, ...options }, context),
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
  const maker = await open();
  const { match } = await maker.matches.open(PLACE, FOX.id, (context) =>
    newRun(
      {
        place: PLACE,
        starter: userOf(FOX),
        options: DEFAULT_OPTIONS,
        choices: { voteMs: MINUTE, roleId: null },
      },
      context,
    ),
  );
  const [early, other] = legalActions(match.game.position);
  const vote = (user, action) =>
    maker.votes.cast(match.id, PLACE.channelId, { voter: userOf(user), version: 1, action });
  await vote(FOX, early);
  maker.clock.advance(MINUTE);
  const seen = await maker.matches.find(match.id);
  return {
    maker,
    early: makeAction(early),
    other: makeAction(other),
    late: async () =>
      (await Promise.all([vote(OWL, other), vote(NEWT, other)])).map(({ outcome }) => outcome),
    close: () => runTimer(seen, maker.clock.now(), { ...maker, screens: { shownAt: async () => null } }),
    chosen: async () => (await played(maker, match.id, 'vote')).map(({ action }) => action),
  };
}

describe.skipIf(!hasPostgres)('on two connections at once', () => {
  test('of two clicks on one board, one is played and the other is told that the board is old', async () => {
    const maker = await open();
    const match = await maker.begin([FOX], { mode: 'coop', seats: 2 });
    const { id, version } = await maker.change(match.id, (now) => ({
      ...now,
      game: { ...now.game, seats: now.game.seats.map((seat) => ({ ...seat, userId: FOX.id })) },
    }));
    const click = (action) => () =>
      maker.matches.change(id, null, (now, context) =>
        takeTurn(now, personToAct(now).userId, version, action, context),
      );
    const [one, another] = legalActions(match.game.position);

    const results = await overlap(maker, click(one), click(another));
    expect(results.map(({ refusal }) => refusal)).toEqual([null, 'old-board']);
    expect(await played(maker, id, 'person')).toEqual([{ action: makeAction(one), cause: 'person' }]);
  });

  test('two results that touch one rating both count, as a rebuild counts them', async () => {
    const maker = await open();
    const ending = (match) => () => maker.end(match, { coins: [2] });
    await overlap(maker, ending(await maker.begin([FOX, OWL])), ending(await maker.begin([NEWT, FOX])));
    expect(
      await queryPostgres(maker.database, "select rated, wins from players where user_id = 'fox'"),
    ).toEqual([{ rated: 2, wins: 1 }]);
    await expectSameAfterRebuild(maker);
  });

  test('many concurrent results and puzzle scores give the same rows as a rebuild', async () => {
    const maker = await open();
    const users = [FOX, OWL, NEWT, MOTH];
    const matches = [];
    for (let i = 0; i < 12; i++) matches.push(await maker.begin([users[i % 4], users[(i + 1) % 4]]));
    await Promise.all(
      matches.flatMap((match, i) => [maker.end(match, { coins: [2] }), maker.solve(FOX, 22_000 + i, 3)]),
    );
    expect(await maker.standings('daily')).toEqual(['1 Fox 36']);
    await expectSameAfterRebuild(maker);
  });

  test('two puzzle scores of one person add up', async () => {
    const maker = await open();
    await maker.solve(FOX, 22_000, 3);
    const solving = (day) => () => maker.solve(FOX, day, 2);
    await overlap(maker, solving(22_001), solving(22_002));
    expect(await maker.standings('daily')).toEqual(['1 Fox 7']);
  });

  test('votes that are stored as the ballot closes are counted', async () => {
    const { maker, late, close, chosen, other } = await dueBallot();
    const [outcomes] = await overlap(maker, late, close);
    expect([outcomes, await chosen()]).toEqual([['joined', 'joined'], [other]]);
  });

  test('votes that arrive as the ballot closes are told that they are late', async () => {
    const { maker, late, close, chosen, early } = await dueBallot();
    const [, outcomes] = await overlap(maker, close, late);
    expect([outcomes, await chosen()]).toEqual([['too-late', 'too-late'], [early]]);
  });

  test('of two lobbies in one channel, the second is pointed to the first', async () => {
    const maker = await open();
    await maker.win([NEWT, MOTH]);
    const [first, second] = await overlap(
      maker,
      () => openLobby(maker, FOX),
      () => openLobby(maker, OWL),
    );
    expect(second).toMatchObject({ refusal: 'channel-busy', match: { id: first.match.id } });
  });

  test('the last seat goes to one person', async () => {
    const maker = await open();
    const { id } = (await openLobby(maker, FOX, { seats: 2 })).match;
    const joining = (user) => () =>
      maker.matches.change(id, null, (match, context) => join(match, userOf(user), null, context));
    const results = await overlap(maker, joining(OWL), joining(NEWT));
    expect(results.map(({ refusal }) => refusal)).toEqual([null, 'lobby-full']);
    expect((await maker.matches.find(id)).people.map(({ name }) => name)).toEqual(['Fox', 'Owl']);
  });

  test('a puzzle score that is stored as its owner is forgotten goes too', async () => {
    const maker = await open();
    const { day, version } = (await maker.daily.open(FOX.id)).attempt;
    await overlap(
      maker,
      () => maker.daily.change({ ...userOf(FOX), serverId: 'home' }, day, version, giveUp),
      () => maker.accounts.forget(FOX.id),
    );
    expect(await rowCounts(maker.store)).toMatchObject({ guilds: 1, daily_scores: 0, player_names: 0 });
  });

  test('a deadlock is tried again, and both transactions are stored', async () => {
    const store = await openStore(await freshPostgres(), { patient: true });
    onTestFinished(() => store.close());
    let tries = 0;
    const writeBoth = (mine, theirs) =>
      store.write(async (db) => {
        await writePings(db, mine, true);
        tries++;
        await poll(() => tries >= 2);
        await writePings(db, theirs, true);
      });
    await Promise.all([writeBoth('fox', 'owl'), writeBoth('owl', 'fox')]);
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
      await poll(() => runs > 1 || isAnyWaiting(store));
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
