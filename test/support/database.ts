import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/platform/store/open.ts';
import { spareSchemaPrefix } from './spare-schemas.ts';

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

const disconnectAll = (schema) =>
  `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${schema}'`;

/** An empty schema. Its connections carry its name, so that `drop` can end those that are left. */
export async function makePostgres(prefix = 'test_') {
  const name = `${prefix}${randomBytes(8).toString('hex')}`;
  await queryPostgres(SERVER, `create schema ${name}`);
  const url = new URL(SERVER);
  url.searchParams.set('options', `--search_path=${name}`);
  url.searchParams.set('application_name', name);
  const drop = () => queryPostgres(SERVER, `${disconnectAll(name)}; drop schema ${name} cascade`);
  return { name, url: url.href, drop };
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

const tablesWithRows = (schema) =>
  `select string_agg(oid::regclass::text, ', ') as tables from pg_class
   where relnamespace = '${schema}'::regnamespace and relkind = 'r' and relname not like 'kysely%'
     and pg_relation_size(oid) > 0`;

async function newMigratedSchema() {
  const schema = await makePostgres(spareSchemaPrefix());
  await (await openStore(schema.url)).close();
  const [{ tables }] = await queryPostgres(SERVER, tablesWithRows(schema.name));
  if (tables) throw new Error(`A migration adds rows to ${tables}, which the next test would not get`);
  return schema;
}

const spareSchemas = [];

async function migratedPostgres() {
  const schema = spareSchemas.pop() ?? (await newMigratedSchema());
  onTestFinished(async () => {
    await queryPostgres(
      SERVER,
      `${disconnectAll(schema.name)};
       do $$ declare used text := (${tablesWithRows(schema.name)});
       begin if used is not null then execute 'truncate ' || used || ' cascade'; end if; end $$`,
    );
    spareSchemas.push(schema);
  });
  return schema.url;
}

let migratedFile = null;

/**
 * Like `freshDatabase`, but quicker: a copy of a migrated SQLite file, or a migrated PostgreSQL schema. That is emptied
 * for the next test, so a test that alters its tables takes a `freshDatabase`.
 */
export async function migratedDatabase() {
  if (onPostgres) return migratedPostgres();
  const database = await freshDatabase();
  if (migratedFile) {
    writeFileSync(database, migratedFile);
  } else {
    await (await openStore(database)).close();
    migratedFile = readFileSync(database);
  }
  return database;
}
