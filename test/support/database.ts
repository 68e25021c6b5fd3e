import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/platform/store/open.ts';

const SERVER = process.env.TEST_POSTGRES_URL;

/** In memory where Linux offers that, since waiting for the disk at each commit is a third of a test's time. */
const DATABASES = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

/** For `describe.skipIf(!hasPostgres)`. When it is false, test/postgres/notice.ts warns, or fails in CI. */
export const hasPostgres = Boolean(SERVER);
/** True in the project that runs the chosen files a second time. */
export const onPostgres = process.env.TEST_DATABASE === 'postgres';

/** The rows of one statement, on a connection of its own. */
export async function queryPostgres(url, statement, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement, values)).rows;
  } finally {
    await client.end();
  }
}

/** An empty schema. Its connections carry its name, so that `drop` can end those that are left. */
export async function makePostgres() {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await queryPostgres(SERVER, `create schema ${name}`);
  const url = new URL(SERVER);
  url.searchParams.set('options', `--search_path=${name}`);
  url.searchParams.set('application_name', name);
  const drop = () =>
    queryPostgres(
      SERVER,
      `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${name}';
       drop schema ${name} cascade`,
    );
  return { url: url.href, drop };
}

/** The URL of an empty PostgreSQL schema that is dropped after the test. */
export async function freshPostgres() {
  const { url, drop } = await makePostgres();
  onTestFinished(async () => void (await drop()));
  return url;
}

/** An empty database of the kind that this project tests. */
export async function freshDatabase() {
  if (onPostgres) return freshPostgres();
  const folder = mkdtempSync(join(DATABASES, 'booty-hunter-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'test.db');
}

let migratedFile = null;

/** Like `freshDatabase`, but an SQLite file is a copy of one that has been migrated, which is quicker. */
export async function migratedDatabase() {
  const database = await freshDatabase();
  if (onPostgres) return database;
  if (migratedFile) {
    writeFileSync(database, migratedFile);
  } else {
    await (await openStore(database)).close();
    migratedFile = readFileSync(database);
  }
  return database;
}
