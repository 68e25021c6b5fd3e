import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { writePings } from '../../src/matches/queries/people.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { backupPath, copyDatabase, restoreDatabase } from '../../src/platform/store/sqlite/backup.ts';
import { Database } from '../../src/platform/store/sqlite/driver.ts';
import { inspect, readDatabase } from '../../src/platform/store/sqlite/inspect.ts';
import { lockDatabase } from '../../src/platform/store/sqlite/lock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const newPath = () => join(scratchFolder(), 'a.db');
const people = (path) =>
  readDatabase(path, (db) => db.prepare('select id from people order by id').pluck().all());
const add = (store, id) => store.write((db) => writePings(db, id, false));
const run = (path, statement) => new Database(path).exec(statement).close();
const NEWER = "insert into kysely_migration values ('9999-later', '')";

function filesBeside(path) {
  const names = fs.readdirSync(dirname(path)).filter((name) => !name.endsWith('-shm'));
  return names.map((name) => [name, fs.readFileSync(join(dirname(path), name), 'base64')]);
}

async function databaseWith(id) {
  const path = newPath();
  const store = await openStore(path);
  await add(store, id);
  await store.close();
  return path;
}

/** A database as a crash leaves it, with `statement` only in the write-ahead log. */
async function crashedAfter(statement) {
  const [source, path] = [await databaseWith('fox'), newPath()];
  const db = new Database(source).exec(statement);
  for (const suffix of ['', '-wal', '-shm']) fs.copyFileSync(source + suffix, path + suffix);
  db.close();
  return path;
}

const modified = (modify) => async () => {
  const path = await databaseWith('fox');
  modify(path);
  return path;
};

test.each([
  ['newer', modified((path) => run(path, NEWER)), /newer release/],
  ['newer in its log', () => crashedAfter(NEWER), /newer release/],
  ["another program's", modified((path) => run(path, 'drop table kysely_migration')), /not a Booty Hunter/],
  ['text', modified((path) => fs.writeFileSync(path, 'Dear diary')), /not a Booty Hunter/],
  ['one byte', modified((path) => fs.writeFileSync(path, 'x')), /not a Booty Hunter/],
  ['truncated', modified((path) => fs.truncateSync(path, 20_000)), /damaged/],
  [
    'overwritten',
    modified((path) => fs.writeFileSync(path, fs.readFileSync(path).fill(7, 40_960))),
    /damaged/,
  ],
])('a file that is %s is neither opened, restored nor touched', async (_name, make, message) => {
  const [path, live] = [await make(), await databaseWith('owl')];
  const before = [filesBeside(path), filesBeside(live)];
  await expect(openStore(path)).rejects.toThrow(message);
  expect(() => restoreDatabase(path, live, 0)).toThrow(message);
  expect([filesBeside(path), filesBeside(live)]).toEqual(before);
});

test('a path that cannot hold a database is explained', async () => {
  await expect(openStore(scratchFolder())).rejects.toThrow(/is a folder/);
  await expect(openStore(join(await databaseWith('fox'), 'b.db'))).rejects.toThrow(/Check the path/);
});

test.skipIf(process.getuid?.() === 0)('a read-only file is refused', async () => {
  const path = await modified((file) => fs.chmodSync(file, 0o444))();
  await expect(openStore(path)).rejects.toThrow(/may write to the file/);
});

test('commits are synced to a write-ahead log', async () => {
  const store = await openStore(newPath());
  const { rows } = await store.read((db) =>
    sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db),
  );
  await store.close();
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
});

test('a copy is taken before a migration, and only then', async () => {
  const path = await databaseWith('fox');
  const migrations = { ...MIGRATIONS, '9999-later': { up: (db) => db.deleteFrom('people').execute() } };
  const copies = [];
  for (const _ of [1, 2])
    await (await openStore(path, { migrations, onUpgraded: (it) => copies.push(it) })).close();
  expect(copies).toEqual([expect.stringMatching(/before-9999-later\.db$/)]);
  expect(people(path)).toEqual([]);
  restoreDatabase(copies[0], path, 0);
  expect([people(path), inspect(path)]).toEqual([['fox'], { empty: false, pending: [] }]);
});

test('a failed migration changes nothing', async () => {
  const path = await databaseWith('fox');
  async function up(db) {
    await db.deleteFrom('people').execute();
    throw new Error('Half way');
  }
  const migrations = { ...MIGRATIONS, '9999-later': { up } };
  await expect(openStore(path, { migrations })).rejects.toThrow(/could not be upgraded.*Half way/);
  expect([people(path), fs.readdirSync(join(dirname(path), 'backups'))]).toEqual([['fox'], []]);
});

test('a backup contains what is committed, is one file, and never overwrites', async () => {
  const [path, copy] = [newPath(), newPath()];
  const store = await openStore(path);
  await add(store, 'fox');
  await store.write(async (db) => {
    await writePings(db, 'owl', false);
    copyDatabase(path, copy);
  });
  expect(() => copyDatabase(path, copy)).toThrow(/never overwrites/);
  expect(() => copyDatabase(path, `${path}-journal`)).toThrow(/working file/);
  await store.close();
  expect([people(copy), fs.readdirSync(dirname(copy))]).toEqual([['fox'], ['a.db']]);
  copyDatabase(path, backupPath(path, 0));
  expect(backupPath(path, 0)).toMatch(/a-1970-01-01T000000Z-2\.db$/);
});

test('a restore ignores the stale log, and keeps it with what it replaces', async () => {
  const path = await crashedAfter("insert into people (id, pings) values ('newt', 0)");
  const kept = restoreDatabase(await databaseWith('owl'), path, 0);
  expect([people(path), people(kept)]).toEqual([['owl'], ['fox', 'newt']]);
});

test('a restore replaces a corrupt database, and refuses an empty file or the database itself', async () => {
  const [path, empty] = [newPath(), newPath()];
  fs.writeFileSync(path, 'Corrupt');
  fs.writeFileSync(empty, '');
  expect(fs.readFileSync(restoreDatabase(await databaseWith('owl'), path, 0), 'utf8')).toBe('Corrupt');
  expect(() => restoreDatabase(empty, path, 0)).toThrow(/is empty/);
  expect(() => restoreDatabase(path, path, 0)).toThrow(/itself/);
  expect(people(path)).toEqual(['owl']);
});

test('the lock applies to every name of the file, even before the file exists', () => {
  const [path, link, folderLink, hardLink] = [newPath(), newPath(), newPath(), newPath()];
  fs.symlinkSync(path, link);
  fs.symlinkSync(dirname(path), folderLink);
  const unlock = lockDatabase(link);
  for (const name of [path, link, join(folderLink, 'a.db')])
    expect(() => lockDatabase(name)).toThrow(/already running/);
  unlock();
  lockDatabase(path)();
  fs.writeFileSync(path, '');
  fs.linkSync(path, hardLink);
  expect(() => lockDatabase(hardLink)).toThrow(/hard link/);
});
