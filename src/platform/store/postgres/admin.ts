import { sql } from 'kysely';
import pg from 'pg';
import { MIGRATIONS } from '../../../../migrations/all.ts';
import { isValidPostgresUrl, nameOfDatabase, POSTGRES_URL_ADVICE } from '../address.ts';
import { DatabaseProblem, StorageUnavailable } from '../errors.ts';
import { type Inspection, inspectHistory } from '../migrate.ts';
import type { Db } from '../schema.ts';
import { BEGIN, connectPostgres } from './dialect.ts';

/** The first half of the key of our advisory lock. The second half is a hash of the schema's name. */
const LOCK_CLASS = 0xb0071;
/** The locks on shards need `idle_session_timeout`. */
const OLDEST_VERSION = 14;

function explainPostgres(error: unknown, url: string): unknown {
  const cause = error instanceof StorageUnavailable ? error.cause : error;
  const code = cause instanceof pg.DatabaseError ? (cause.code ?? '') : '';
  const problem = (advice: string, transient = false) =>
    new DatabaseProblem(`Cannot use ${nameOfDatabase(url)} (${(error as Error).message}). ${advice}`, {
      transient,
    });
  if (code.startsWith('28') || /^SASL/.test((cause as Error).message))
    return problem('Check the user and the password.');
  if (code === '3D000') return problem('Create the database first, with createdb.');
  if (code === '42501') return problem('Make this user the owner of the database.');
  if (!(error instanceof StorageUnavailable)) return error;
  return problem('Check the address, and that PostgreSQL is running and accepts writes.', true);
}

/** Connects for administrative work, which may be slow, and explains any failure in words for the host. */
export async function withPostgres<T>(
  url: string,
  work: (db: Db) => Promise<T>,
  { patient = true } = {},
): Promise<T> {
  if (!isValidPostgresUrl(url)) throw new DatabaseProblem(`The PostgreSQL URL ${POSTGRES_URL_ADVICE}.`);
  const db = connectPostgres(url, { patient });
  try {
    return await work(db);
  } catch (error) {
    throw explainPostgres(error, url);
  } finally {
    await db.destroy();
  }
}

/** Runs `work` in a transaction, one process at a time. It uses raw SQL, as Kysely's migrator rejects a `Transaction`. */
export function changingSchema<T>(pool: Db, work: (db: Db) => Promise<T>): Promise<T> {
  return pool.connection().execute(async (db) => {
    await sql.raw(BEGIN).execute(db);
    try {
      await sql`select pg_advisory_xact_lock(${LOCK_CLASS}, hashtext(current_schema()))`.execute(db);
      const result = await work(db);
      await sql`commit`.execute(db);
      return result;
    } catch (error) {
      await sql`rollback`.execute(db);
      throw error;
    }
  });
}

async function checkServer(db: Db, name: string): Promise<void> {
  const { rows } = await sql<{ version: number; encoding: string; schema: string | null; writable: boolean }>`
    select current_setting('server_version_num')::int / 10000 as version,
      current_setting('server_encoding') as encoding, current_schema() as schema,
      current_setting('transaction_read_only') = 'off' as writable`.execute(db);
  for (const { version, encoding, schema, writable } of rows) {
    if (version < OLDEST_VERSION) {
      throw new DatabaseProblem(
        `${name} is on PostgreSQL ${version}, and this release needs ${OLDEST_VERSION} or later. Nothing was changed. Upgrade PostgreSQL first.`,
      );
    }
    if (encoding !== 'UTF8') {
      throw new DatabaseProblem(
        `${name} is encoded in ${encoding}, which cannot store every name. Create it with "createdb -E UTF8 -T template0".`,
      );
    }
    if (schema === null)
      throw new DatabaseProblem(`${name} has no schema that this user may use. Create one.`);
    if (!writable) throw new DatabaseProblem(`${name} is read-only. Name the primary.`, { transient: true });
  }
}

/** Throws unless the database is empty or one that this release understands. It writes nothing. */
export async function inspectPostgres(
  db: Db,
  url: string,
  known = Object.keys(MIGRATIONS),
): Promise<Inspection> {
  const name = nameOfDatabase(url);
  await checkServer(db, name);
  const tables = (await db.introspection.getTables({ withInternalKyselyTables: true }))
    .filter(({ isView }) => !isView)
    .map((table) => table.name);
  const { rows } = tables.includes('kysely_migration')
    ? await sql<{ name: string }>`select name from kysely_migration`.execute(db)
    : { rows: [] };
  return inspectHistory(name, { tables, applied: rows.map((row) => row.name), known });
}
