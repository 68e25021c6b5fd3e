import { existsSync, statSync } from 'node:fs';
import { MIGRATIONS } from '../../../../migrations/all.ts';
import { damagedDatabase, explaining, foreignDatabase } from '../errors.ts';
import { type Inspection, inspectHistory } from '../migrate.ts';
import { Database } from './driver.ts';
import { checkIsFile, realPath } from './files.ts';

/**
 * Opens a database for reading without changing its files. A writable connection would checkpoint an existing
 * write-ahead log, and a read-only one would leave a new log behind, so the mode depends on whether there is a log.
 */
export const openUnchanged = (path: string): Database =>
  new Database(path, { fileMustExist: true, readonly: existsSync(`${realPath(path)}-wal`) });

export function readDatabase<T>(path: string, read: (database: Database) => T): T {
  const database = openUnchanged(path);
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function readHistory(database: Database) {
  const column = (sql: string) => database.prepare(sql).pluck().all() as string[];
  const tables = column("select name from sqlite_master where type = 'table'");
  const applied = tables.includes('kysely_migration') ? column('select name from kysely_migration') : [];
  return { tables, applied };
}

/** An integrity check reads the whole file, so a larger file is not checked at every start. */
const MAX_BYTES_CHECKED_AT_START = 16 * 1024 * 1024;

/** Throws unless the file is missing, empty or a valid database that this release understands. */
export function inspect(
  path: string,
  { known = Object.keys(MIGRATIONS), thorough = false } = {},
): Inspection {
  return explaining(path, () => {
    checkIsFile(path);
    if (!existsSync(path)) return { empty: true, pending: known };
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (statSync(path).size === 1) throw foreignDatabase(path);
    return readDatabase(path, (database) => {
      const inspection = inspectHistory(path, { ...readHistory(database), known });
      const shouldCheck =
        thorough || inspection.pending.length > 0 || statSync(path).size <= MAX_BYTES_CHECKED_AT_START;
      if (!shouldCheck) return inspection;
      const verdict = database.pragma(thorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true });
      if (verdict !== 'ok') throw damagedDatabase(path, String(verdict));
      return inspection;
    });
  });
}
