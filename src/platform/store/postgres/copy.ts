import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import { sql } from 'kysely';
import { MIGRATIONS } from '../../../../migrations/all.ts';
import { nameOfDatabase } from '../address.ts';
import { DatabaseProblem, explain } from '../errors.ts';
import { migrate } from '../migrate.ts';
import type { Db } from '../schema.ts';
import { checkHasData } from '../sqlite/backup.ts';
import { openUnchanged } from '../sqlite/inspect.ts';
import { lockDatabase } from '../sqlite/lock.ts';
import { batchesOf, type SourceTable, tablesOf } from '../sqlite/tables.ts';
import { changingSchema, inspectPostgres, withPostgres } from './admin.ts';
import { storable } from './pool.ts';

const ROWS_PER_BATCH = 500;

export interface CopyProgress {
  readonly step: 'Copying' | 'Verifying';
  readonly table: string;
  /** In rows. Each counts twice: once copied, and once verified. */
  readonly done: number;
  readonly total: number;
}

export interface CopiedTable {
  readonly name: string;
  readonly rows: number;
  readonly checksum: string;
}

type Row = readonly unknown[];

/** Counts the rows and sums their hashes, which gives a checksum that does not depend on their order. */
async function summarise(name: string, batches: AsyncIterable<Row[]>, onRows: (count: number) => void) {
  let rows = 0;
  let sum = 0n;
  for await (const batch of batches) {
    for (const row of batch) {
      const hash = createHash('sha256').update(JSON.stringify(row.map(storable)));
      sum += hash.digest().readBigUInt64BE();
    }
    rows += batch.length;
    onRows(batch.length);
  }
  return { name, rows, checksum: BigInt.asUintN(64, sum).toString(16).padStart(16, '0') };
}

const columnsOf = (table: SourceTable) => sql.join(table.columns.map((column) => sql.id(column)));

async function* insertBatches(source: Database.Database, db: Db, table: SourceTable) {
  for (const batch of batchesOf(source, table, ROWS_PER_BATCH)) {
    const values = sql.join(batch.map((row) => sql`(${sql.join(row)})`));
    await sql`insert into ${sql.id(table.name)} (${columnsOf(table)}) values ${values}`.execute(db);
    yield batch;
  }
}

async function* readBatches(db: Db, table: SourceTable) {
  await sql`declare copied cursor for select ${columnsOf(table)} from ${sql.id(table.name)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Record<string, unknown>>`fetch ${sql.lit(ROWS_PER_BATCH)} from copied`.execute(
      db,
    );
    if (rows.length === 0) break;
    yield rows.map((row) => table.columns.map((column) => row[column]));
  }
  await sql`close copied`.execute(db);
}

async function copyTables(source: Database.Database, db: Db, onProgress: (progress: CopyProgress) => void) {
  const tables = tablesOf(source);
  const total = 2 * tables.reduce((sum, { rows }) => sum + rows, 0);
  let done = 0;
  const progressReporter = (step: CopyProgress['step'], table: string) => (count: number) => {
    done += count;
    onProgress({ step, table, done, total });
  };
  // A migration may have inserted rows, which the source has too.
  await sql`truncate ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(db);
  const copied: CopiedTable[] = [];
  for (const table of tables) {
    const { name, rows } = table;
    const sent = await summarise(name, insertBatches(source, db, table), progressReporter('Copying', name));
    const found = await summarise(name, readBatches(db, table), progressReporter('Verifying', name));
    if (found.rows !== rows || found.checksum !== sent.checksum) {
      throw new DatabaseProblem(
        `The copy of ${name} differs: it has ${found.rows} rows with the checksum ${found.checksum}, ` +
          `and the source has ${rows} with ${sent.checksum}.`,
      );
    }
    await sql`analyze ${sql.id(name)}`.execute(db);
    copied.push(found);
  }
  return copied;
}

/** Migrates the target to the source's version, copies the rows, and then runs the remaining migrations. */
async function migrateAndCopy(
  source: Database.Database,
  db: Db,
  url: string,
  onProgress: (progress: CopyProgress) => void,
) {
  if ((await db.introspection.getTables()).length > 0) {
    throw new DatabaseProblem(`${nameOfDatabase(url)} is not empty. Name a new database, with no tables.`);
  }
  await inspectPostgres(db, url);
  source.exec('begin');
  const applied = source.prepare('select name from kysely_migration').pluck().all();
  await migrate(
    db,
    Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => applied.includes(name))),
  );
  const copied = await copyTables(source, db, onProgress);
  await migrate(db, MIGRATIONS);
  return copied;
}

/** Copies an SQLite database into an empty PostgreSQL one, and verifies it, in one transaction. */
export async function copyToPostgres(
  path: string,
  url: string,
  onProgress: (progress: CopyProgress) => void,
): Promise<CopiedTable[]> {
  checkHasData(path);
  const unlock = lockDatabase(path);
  let source: Database.Database | undefined;
  try {
    source = openUnchanged(path);
    const opened = source;
    return await withPostgres(url, (pool) =>
      changingSchema(pool, (db) => migrateAndCopy(opened, db, url, onProgress)),
    );
  } catch (error) {
    const cause = explain(error, path);
    if (cause instanceof DatabaseProblem) throw cause;
    throw new DatabaseProblem(`${path} does not fit this release's tables (${cause}).`, { cause });
  } finally {
    source?.close();
    unlock();
  }
}
