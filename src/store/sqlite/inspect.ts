import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { MIGRATIONS } from '../../../migrations/all.ts';
import { damaged, explaining, notOurs } from '../errors.ts';
import { type Inspection, inspectHistory } from '../migration-history.ts';
import { checkIsFile, realPath } from './files.ts';

/**
 * For reading a database and leaving it as it was. A writable connection would fold a waiting log into the file,
 * and a read-only one would leave a new log behind, so the choice depends on whether there is one.
 */
export const openUnchanged = (path: string): Database.Database =>
  new Database(path, { fileMustExist: true, readonly: existsSync(`${realPath(path)}-wal`) });

export function peek<T>(path: string, read: (database: Database.Database) => T): T {
  const database = openUnchanged(path);
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function readHistory(database: Database.Database) {
  const column = (sql: string) => database.prepare(sql).pluck().all() as string[];
  const tables = column("select name from sqlite_master where type = 'table'");
  const applied = tables.includes('kysely_migration') ? column('select name from kysely_migration') : [];
  return { tables, applied };
}

/** Checking reads the whole file, and start-up must not grow with it. */
const CHECKED_AT_EVERY_START = 16 * 1024 * 1024;

/** Throws unless the file is missing, empty or a sound database that this release understands. */
export function inspect(
  path: string,
  { known = Object.keys(MIGRATIONS), thorough = false } = {},
): Inspection {
  return explaining(path, () => {
    checkIsFile(path);
    if (!existsSync(path)) return { empty: true, pending: known };
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (statSync(path).size === 1) throw notOurs(path);
    return peek(path, (database) => {
      const inspection = inspectHistory(path, { ...readHistory(database), known });
      const isWorthReading =
        thorough || inspection.pending.length > 0 || statSync(path).size <= CHECKED_AT_EVERY_START;
      if (!isWorthReading) return inspection;
      const verdict = database.pragma(thorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true });
      if (verdict !== 'ok') throw damaged(path, String(verdict));
      return inspection;
    });
  });
}
