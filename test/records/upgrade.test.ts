import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { openDatabase } from '../../src/app/open-database.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { freshDatabase, onPostgres } from '../support/database.ts';
import { derivedRows, FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const FIXTURES = new URL('../fixtures/databases/', import.meta.url);
const log = pino({ level: 'silent' });
const INDEX = Object.keys(MIGRATIONS).findIndex((name) => name.endsWith('finish-backfills'));

async function openAt(database, schema) {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, schema));
  return openStore(database, { migrations });
}

/** Migrates a database that holds these rows, by table. */
async function upgraded(tables) {
  const database = await freshDatabase();
  const old = await openAt(database, INDEX);
  await old.write(async (db) => {
    for (const [table, rows] of Object.entries(tables)) await db.insertInto(table).values(rows).execute();
  });
  await old.close();
  const store = await openAt(database, INDEX + 1);
  onTestFinished(() => store.close());
  return (table, ...columns) =>
    rowsOf({ store }, table).then((rows) => rows.map((row) => columns.map((name) => row[name])).sort());
}

const server = (id, more) => ({ id, settings: '{}', last_serial: 0, ...more });
const job = (type, subject, data) => ({ type, subject, data, owner_id: '0', due_at: 0, token: '1' });
const match = (id, guild_id) => ({
  id,
  guild_id,
  channel_id: '9',
  status: 'finished',
  version: 1,
  revision: 1,
  shown_revision: 1,
  created_at: 0,
  display: '{}',
  state: '{}',
});

test('uncounted matches join the order after those that are counted, the oldest first', async () => {
  const read = await upgraded({
    guilds: [server('1', { last_serial: 1 }), server('2'), server('3', { last_serial: 1 })],
    matches: [match('a', '1'), match('b', '1'), match('c', '1'), match('d', '2'), match('e', '3')],
    match_order: [
      { match_id: 'a', guild_id: '1', serial: 1 },
      { match_id: 'e', guild_id: '3', serial: 1 },
    ],
    uncounted_matches: [
      { match_id: 'b', guild_id: '1', ended_at: 20 },
      { match_id: 'c', guild_id: '1', ended_at: 10 },
      { match_id: 'd', guild_id: '2', ended_at: 15 },
    ],
    jobs: [job('count-old-matches', 'all', 'null')],
  });
  expect((await read('match_order', 'match_id', 'serial')).join(' ')).toBe('a,1 b,3 c,2 d,1 e,1');
  expect(await read('guilds', 'id', 'last_serial', 'needs_rebuild')).toEqual([
    ['1', 3, 1],
    ['2', 1, 1],
    ['3', 1, 0],
  ]);
  expect(await read('jobs', 'type')).toEqual([]);
});

test('a server in use has had its welcome, and a deletion without a count gets all its days', async () => {
  const read = await upgraded({
    guilds: [server('1'), server('2'), server('3', { removed_at: 5 }), server('4', { removed_at: 5 })],
    welcomes: [{ guild_id: '1' }],
    jobs: [job('purge-server', '3', 'null'), job('purge-server', '4', '7')],
  });
  expect(await read('welcomes', 'guild_id')).toEqual([['1'], ['2']]);
  expect(await read('jobs', 'subject', 'data')).toEqual([
    ['3', '29'],
    ['4', '7'],
  ]);
});

test('a start rebuilds the records of a marked server, and of no other', async () => {
  const database = await freshDatabase();
  const maker = await openMatchMaker(database);
  await maker.playOut([FOX, OWL], { format: 'sprint' });
  const played = await derivedRows(maker.store);
  const start = () => openDatabase(database, log).then((store) => store.close());
  await maker.store.write((db) => db.deleteFrom('players').execute());
  await start();
  expect(await rowsOf(maker, 'players')).toEqual([]);

  await maker.store.write((db) => db.updateTable('guilds').set({ needs_rebuild: 1 }).execute());
  await (onPostgres ? Promise.all([start(), start()]) : start());
  expect(await derivedRows(maker.store)).toEqual(played);
  expect(await rowsOf(maker, 'guilds')).toMatchObject([{ needs_rebuild: 0 }]);
});

test
  .skipIf(onPostgres)
  .each(readdirSync(FIXTURES).filter((name) => name.endsWith('.db') && Number.parseInt(name, 10) <= INDEX))(
  '%s keeps its ratings, and has results and achievements before the bot logs in',
  async (name) => {
    const file = join(scratchFolder(), name);
    copyFileSync(new URL(name, FIXTURES), file);
    const old = await openAt(file, INDEX);
    const before = await derivedRows(old).finally(old.close);
    const store = await openDatabase(file, log);
    onTestFinished(() => store.close());
    const after = await derivedRows(store);
    for (const table of ['player_results', 'standings', 'achievements']) {
      expect(after[table]).toEqual(expect.arrayContaining(before[table]));
      expect(after[table]).not.toEqual([]);
    }
  },
);
