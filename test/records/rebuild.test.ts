import { copyFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/app/open-database.ts';
import { pick, seededRandom, shuffled } from '../../src/engine/random.ts';
import { DAY } from '../../src/platform/clock.ts';
import { lockDatabase } from '../../src/platform/store/sqlite/lock.ts';
import { LEADERBOARDS } from '../../src/records/leaderboards.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { cli } from '../cli/host.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { derivedRows, FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowCounts } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';

const fixture = (extension) => new URL(`../fixtures/databases/0001.${extension}`, import.meta.url);
const OLD = JSON.parse(readFileSync(fixture('json'), 'utf8'));

function oldDatabase() {
  const database = join(scratchFolder(), 'old.db');
  copyFileSync(fixture('db'), database);
  return database;
}

/** The services on that database, once the bot has upgraded it. */
async function upgraded() {
  const database = oldDatabase();
  await (await openDatabase(database, pino({ enabled: false }))).close();
  return openMatchMaker(database);
}

/** All kinds of result on two servers, many in the same millisecond, and some with the clock set back. */
async function storeManyResults(maker) {
  const random = seededRandom(5);
  for (let i = 0; i < 60; i++) {
    const users = shuffled([FOX, OWL, NEWT, MOTH], random).slice(0, 1 + random(4));
    const serverId = pick(['home', 'home', 'away'], random);
    const left = users.slice(1, 1 + random(2));
    const stopReason = pick([null, null, 'agreed'], random);
    const [format, goal] = i % 2 ? ['sprint', 1] : ['classic', 2];
    if (i % 3 === 0) await maker.coop(users, { strips: random(5), left, serverId });
    else
      await maker.end(await maker.begin(users, { serverId, format }), {
        coins: [stopReason ? goal - 1 : goal],
        left,
        stopReason,
      });
    await maker.solve(
      { ...users[0], name: `${users[0].name}${i % 2 || ''}` },
      21_929 + random(40),
      random(4),
      serverId,
    );
    maker.clock.advance(pick([0, 0, 3 * DAY, -DAY], random));
  }
}

const damage = (store, id) =>
  store.write((db) => db.updateTable('matches').set({ state: '{' }).where('id', '=', id).execute());

async function expectSameAfterRebuild({ store }) {
  const before = await derivedRows(store);
  await store.write((db) => db.updateTable('players').set({ mu: 1, wins: 99 }).execute());
  await rebuildRecords(store);
  expect(await derivedRows(store)).toEqual(before);
}

test('a rebuild gives the very same rows', async () => {
  const maker = await openMatchMaker();
  await storeManyResults(maker);
  await maker.playOut([FOX, OWL]);
  await expectSameAfterRebuild(maker);
});

test("forgetting changes nobody else's numbers, shows no alias, and survives a rebuild", async () => {
  const maker = await openMatchMaker();
  await storeManyResults(maker);
  const open = await maker.begin([OWL, FOX]);
  const totals = () =>
    Promise.all([OWL, NEWT, MOTH].map(async ({ id }) => (await maker.records.stats('home', id)).totals));
  const teams = async () =>
    (await maker.leaderboard('teams')).rows.filter(({ names }) => !/^Fox1?$/.test(names.join()));
  const before = { totals: await totals(), teams: (await teams()).map(({ score }) => score) };

  await maker.accounts.forget(FOX.id);
  await maker.startJobs();
  expect(await totals()).toEqual(before.totals);
  expect((await teams()).map(({ score }) => score).slice(0, before.teams.length)).toEqual(before.teams);
  await maker.end(open, { coins: [2] });
  expect(JSON.stringify(await derivedRows(maker.store))).not.toMatch(/fox/i);
  for (const leaderboard of LEADERBOARDS) {
    for (const { names } of (await maker.leaderboard(leaderboard)).rows)
      expect(names.join()).toMatch(/^(Owl|Newt|Moth)/);
  }
  await expectSameAfterRebuild(maker);

  for (const { id } of [OWL, NEWT, MOTH]) await maker.accounts.forget(id);
  await maker.jobs.work.whenIdle();
  expect(await rowCounts(maker.store)).toMatchObject({
    standings: 0,
    team_members: 0,
    player_names: 0,
    daily_scores: 0,
  });
  await expectSameAfterRebuild(maker);
});

test("the purge takes a server's records and leaves another's", async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL], { serverId: 'kept' });
  const kept = await rowCounts(maker.store);
  await storeManyResults(maker);
  await maker.share('home', 'Home');
  await maker.startJobs((serverId) => serverId === 'kept');
  for (let day = 0; day < 30; day++) {
    maker.clock.advance(DAY);
    await maker.jobs.work.whenIdle();
  }
  // A day at a time looks like downtime, which belongs to no server.
  expect(await rowCounts(maker.store)).toEqual({ ...kept, long_outages: 1 });
});

test('matches from before an upgrade count once the bot has started, and only once', async () => {
  const world = await startWorld({ database: oldDatabase(), clock: new ManualClock(OLD.now) });
  const past = async () => (await world.services.records.history(OLD.guildId, null, 1)).entries;
  const ended = OLD.matches.filter(({ status }) => status === 'finished' || status === 'closed');
  await world.idle();
  expect((await past()).map(({ match }) => match.id)).toEqual(
    expect.arrayContaining(ended.map(({ id }) => id)),
  );
  await world.stop();
  const maker = await openMatchMaker(world.database);
  expect((await maker.records.stats(OLD.guildId, OLD.users[0].id)).rating).not.toBeNull();
  await maker.startJobs();
  await expectSameAfterRebuild(maker);
});

test('old matches are counted ahead of a new one, and before somebody is forgotten', async () => {
  const playing = await upgraded();
  const latest = await playing.win([FOX, OWL], { serverId: OLD.guildId });
  expect((await playing.records.history(OLD.guildId, null, 1)).entries[0]).toMatchObject({
    serial: 4,
    match: { id: latest.id },
  });

  const forgetting = await upgraded();
  await forgetting.accounts.forget(OLD.users[0].id);
  expect((await derivedRows(forgetting.store)).players.join()).toContain('forgotten-');
  await expectSameAfterRebuild(forgetting);
});

test('a damaged old match gets its number, and the others are counted', async () => {
  const maker = await openMatchMaker(oldDatabase());
  const { id } = OLD.matches.find(({ status }) => status === 'finished');
  await damage(maker.store, id);
  await maker.startJobs();
  const { entries } = await maker.records.history(OLD.guildId, null, 1);
  expect([entries.length, entries.flatMap(({ match }) => match.matchId ?? [])]).toEqual([3, [id]]);
});

test('the rebuild command repairs the records, but not under a running bot', async () => {
  const maker = await upgraded();
  const { store, database } = maker;
  const before = await derivedRows(store);
  await store.write((db) => db.deleteFrom('standings').execute());
  const rebuild = () => cli(dirname(database), ['rebuild'], { DATABASE_URL: database });

  const unlock = lockDatabase(database);
  expect(await rebuild().finally(unlock)).toEqual({
    code: 1,
    output: expect.stringContaining('already running'),
  });
  expect(await rebuild()).toEqual({ code: 0, output: expect.stringContaining('matches: 3') });
  expect(await derivedRows(store)).toEqual(before);

  const [{ match }] = (await maker.records.history(OLD.guildId, null, 1)).entries;
  await damage(store, match.id);
  expect(await rebuild()).toEqual({
    code: 0,
    output: expect.stringMatching(`matches: 2[^]*${match.id} cannot be read`),
  });
});
