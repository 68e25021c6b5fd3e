/** The database cannot be used, and the message tells its host why and what to do. */
export class DatabaseProblem extends Error {
  /** Whether it may go away with nobody doing anything. */
  readonly transient: boolean;

  constructor(message: string, { transient = false, cause }: { transient?: boolean; cause?: unknown } = {}) {
    super(message, { cause });
    this.transient = transient;
  }
}

/**
 * The database is locked, read-only, full or gone, and trying again later may work. Nothing was stored, unless
 * it was the answer to a commit that got lost. Even then a second try is safe, since it names the same version.
 */
export class StorageUnavailable extends Error {}

export const notOurs = (database: string): DatabaseProblem =>
  new DatabaseProblem(`${database} is not a Booty Hunter database. It was left as it is: name another.`);

export const notUpgraded = (database: string, cause: unknown): DatabaseProblem =>
  new DatabaseProblem(`${database} could not be upgraded, and holds what it held: ${cause}`, { cause });

export const damaged = (path: string, detail: string): DatabaseProblem =>
  new DatabaseProblem(
    `${path} is damaged (${detail.replace(/\s+/g, ' ')}). Bring back a sound backup with "booty-hunter restore".`,
  );

/** Puts a failure of SQLite or the file system into words. Any other error comes back as it is. */
export function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof DatabaseProblem) return error;
  const code = String((error as NodeJS.ErrnoException).code);
  const problem = (advice: string, transient: boolean) =>
    new DatabaseProblem(`Cannot use ${path} (${error.message}). ${advice}`, { transient, cause: error });
  if (code === 'SQLITE_NOTADB') return notOurs(path);
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(path, error.message);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return problem('Close the other program that has it open.', true);
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EIO)/.test(code)) {
    return problem('Check the disk, and that it has room.', true);
  }
  if (/^SQLITE_(READONLY|CANTOPEN|PERM)/.test(code) || 'syscall' in error) {
    return problem('Check the path, and that this user may write to the file and its folder.', false);
  }
  return error;
}

export function explaining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explain(error, path);
  }
}
