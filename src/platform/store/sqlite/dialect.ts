import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type Dialect,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
} from 'kysely';
import { Database, type Statement } from './driver.ts';

/** SQLite waits for a lock on the main thread, so it waits briefly and the store tries again later. */
const BUSY_TIMEOUT_MS = 5;
const CACHED_STATEMENTS = 300;

/** `mustSync` is asked as each transaction begins. */
export function sqliteDialect(path: string, mustSync = () => true): Dialect {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  try {
    database.pragma('journal_mode = WAL');
    // FULL syncs the log at every commit, so that an accepted move outlives a power cut.
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    database.pragma('foreign_keys = ON');
    database.pragma('secure_delete = ON');
    database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  } catch (error) {
    database.close();
    throw error;
  }

  const config = { database: { prepare: cachedPrepare(database), close: () => void database.close() } };
  let syncs = true;
  class Driver extends SqliteDriver {
    // Taking the write lock first means that what a transaction has read is still true when it writes.
    override async beginTransaction() {
      if (syncs !== mustSync()) {
        database.exec(`pragma synchronous = ${syncs ? 'NORMAL' : 'FULL'}`);
        syncs = !syncs;
      }
      database.exec('begin immediate');
    }
    // A full disk ends the transaction by itself, and a failing rollback would hide that cause.
    override async rollbackTransaction() {
      if (database.inTransaction) database.exec('rollback');
    }
  }
  return new (class extends SqliteDialect {
    override createDriver = () => new Driver(config);
    override createQueryCompiler = () => new Compiler();
    override createAdapter = () => new AtomicAdapter();
  })(config);
}

/** SQLite has no "for update", and needs none: a transaction holds the whole file. */
class Compiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier !== 'ForUpdate') super.visitSelectModifier(node);
  }
}

/** Makes Kysely run migrations in a transaction, so that a crash never leaves half a schema. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

function cachedPrepare(database: Database) {
  const statements = new Map<string, Statement>();
  return (sql: string) => {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = database.prepare(sql);
      statements.set(sql, statement);
    }
    return statement;
  };
}

const codeOf = (error: unknown) => (error instanceof Database.SqliteError ? error.code : '');

export const isSqliteBusy = (error: unknown): boolean => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error));
export const isSqliteUnavailable = (error: unknown): boolean =>
  /^SQLITE_(BUSY|LOCKED|READONLY|FULL|IOERR|CANTOPEN)/.test(codeOf(error));
