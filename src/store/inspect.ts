import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { MIGRATIONS } from '../../migrations/all.ts';
import { checkIsFile, realPath } from './files.ts';
import { DatabaseProblem, damaged, explaining, notOurs } from './problem.ts';

export interface Inspection {
  /** There is no file yet, or nothing in it. */
  readonly empty: boolean;
  /** The migrations that it still needs. */
  readonly pending: readonly string[];
}

/**
 * Reads a database and leaves it as it was. A writable connection would fold a waiting log into the file,
 * and a read-only one would leave a new log behind, so the choice depends on whether there is one.
 */
export function peek<T>(path: string, read: (database: Database.Database) => T): T {
  const database = new Database(path, { fileMustExist: true, readonly: existsSync(`${realPath(path)}-wal`) });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function appliedMigrations(database: Database.Database, path: string, known: string[]): string[] {
  const column = (sql: string) => database.prepare(sql).pluck().all() as string[];
  const tables = column("select name from sqlite_master where type = 'table'");
  const applied = tables.includes('kysely_migration') ? column('select name from kysely_migration') : [];
  const isBlank = applied.length === 0 && tables.every((name) => name.startsWith('kysely_migration'));
  if (!isBlank && !applied.some((name) => name === known[0])) throw notOurs(path);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return applied;
  throw new DatabaseProblem(
    `${path} is from a newer release of Booty Hunter (it has the migration ${unknown}), and was left as it is. ` +
      'Upgrade the bot, or restore the copy that was taken before that migration.',
  );
}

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
      const applied = appliedMigrations(database, path, known);
      const verdict = database.pragma(thorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true });
      if (verdict !== 'ok') throw damaged(path, String(verdict));
      return { empty: applied.length === 0, pending: known.filter((name) => !applied.includes(name)) };
    });
  });
}
