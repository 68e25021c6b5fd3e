import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { countSeats } from '../../src/matches/queries/matches.ts';
import { writePings } from '../../src/matches/queries/people.ts';
import { compiledOnce } from '../../src/platform/store/compiled-once.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { ensureServer, listServers, setServerRemoved } from '../../src/platform/store/queries/servers.ts';
import { freshDatabase } from '../support/database.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowCounts } from '../support/rows.ts';

async function open(database, options = {}) {
  const store = await openStore(database, options);
  onTestFinished(() => store.close());
  return store;
}

const later = (up) => ({ migrations: { ...MIGRATIONS, '9999-later': { up } } });
const addTable = (db) => db.schema.createTable('later').addColumn('id', 'text').execute();

test('times and counts come back as numbers', async () => {
  const store = await open(await freshDatabase());
  await store.write(async (db) => {
    await ensureServer(db, 'home');
    await setServerRemoved(db, 'home', Number.MAX_SAFE_INTEGER);
  });
  expect(await store.read(listServers)).toEqual([{ id: 'home', removed_at: Number.MAX_SAFE_INTEGER }]);
  expect(await store.read((db) => countSeats(db, 'fox'))).toBe(0);
});

test('text sorts by its bytes', async () => {
  const store = await open(await freshDatabase());
  const ids = ['1 9', '10', 'B', 'Z', '_', 'a', 'a-c', 'ab', 'é'];
  for (const id of ids.toReversed()) await store.write((db) => writePings(db, id, true));
  const rows = await store.read((db) => db.selectFrom('people').select('id').orderBy('id').execute());
  expect(rows.map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['a NUL', 'Fo\0x'],
  ['half a surrogate pair', 'Fo\ud83dx'],
])('a name with %s is stored', async (_what, name) => {
  const maker = await openMatchMaker(await freshDatabase());
  const { id } = await maker.win([{ ...FOX, name }, OWL]);
  await maker.solve({ ...FOX, name }, 22_000, 3);
  await maker.share('home', name);
  expect((await maker.matches.find(id)).people[0].name).toBe(name);
  expect(await maker.standings('wins')).toEqual([expect.stringMatching(/^1 Fo.+x 1$/), '2 Owl 0']);
});

test('a page far past the end of the history or a leaderboard is no error', async () => {
  const maker = await openMatchMaker(await freshDatabase());
  await maker.win([FOX, OWL]);
  const page = 10 ** 15;
  for (const userId of [null, FOX.id])
    expect((await maker.records.history('home', userId, page)).entries).toHaveLength(1);
  expect(await maker.standings('wins', { page })).toHaveLength(2);
});

test('a write that throws stores nothing', async () => {
  const store = await open(await freshDatabase());
  const writing = store.write(async (db) => {
    await writePings(db, 'fox', true);
    throw new Error('Half way');
  });
  await expect(writing).rejects.toThrow('Half way');
  expect((await rowCounts(store)).people).toBe(0);
});

test('a migration that fails leaves no trace, and says why', async () => {
  const database = await freshDatabase();
  const before = await rowCounts(await open(database));
  const twice = (db) => addTable(db).then(() => addTable(db));
  await expect(openStore(database, later(twice))).rejects.toThrow(/could not be upgraded.*already exists/);
  expect(await rowCounts(await open(database))).toEqual(before);
});

test("a newer release's database is refused untouched", async () => {
  const database = await freshDatabase();
  const newer = await open(database, later(addTable));
  await newer.write((db) => writePings(db, 'fox', true));
  const before = await rowCounts(newer);
  await expect(openStore(database)).rejects.toThrow(/newer release.*9999-later/);
  expect(await rowCounts(newer)).toEqual(before);
});

test('a query that is compiled once takes each call’s own values and columns, in and outside a transaction', async () => {
  const store = await open(await freshDatabase());
  let builds = 0;
  const update = compiledOnce((db, { id, ...changes }) => {
    builds++;
    return db.updateTable('guilds').set(changes).where('id', '=', id).where('last_serial', '=', 0);
  });
  for (const id of ['a', 'b', "c'"]) await store.write((db) => ensureServer(db, id));
  await store.write((db) => update(db, { id: 'a', removed_at: 1 }));
  await store.write((db) => update(db, { id: 'b', removed_at: 2 }));
  await store.read((db) => update(db, { id: "c'", removed_at: 3, settings: undefined }));
  expect(builds).toBe(1);
  await store.write((db) => update(db, { id: 'a', settings: '{"a":1}', removed_at: null }));
  const rows = await store.read((db) =>
    db.selectFrom('guilds').select(['id', 'settings', 'removed_at']).orderBy('id').execute(),
  );
  expect(rows).toEqual([
    { id: 'a', settings: '{"a":1}', removed_at: null },
    { id: 'b', settings: '{}', removed_at: 2 },
    { id: "c'", settings: '{}', removed_at: 3 },
  ]);
});
