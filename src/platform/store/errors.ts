/** The database cannot be used, and the message tells the host why and what to do. */
export class DatabaseProblem extends Error {
  /** Whether a later attempt may succeed without any change to the settings. */
  readonly transient: boolean;

  constructor(message: string, { transient = false, cause }: { transient?: boolean; cause?: unknown } = {}) {
    super(message, { cause });
    this.transient = transient;
  }
}

/**
 * The database is locked, read-only, full or gone, and trying again later may work. Nothing was stored, unless
 * only the reply to a commit was lost. A retry is safe even then, since it names the same match version.
 */
export class StorageUnavailable extends Error {}

export const foreignDatabase = (database: string): DatabaseProblem =>
  new DatabaseProblem(`${database} is not a Booty Hunter database. It was not changed. Name another one.`);

export const notUpgraded = (database: string, cause: unknown): DatabaseProblem =>
  new DatabaseProblem(`${database} could not be upgraded, and is unchanged: ${cause}`, { cause });

export const damagedDatabase = (path: string, detail: string): DatabaseProblem =>
  new DatabaseProblem(
    `${path} is damaged (${detail.replace(/\s+/g, ' ')}). Restore a valid backup with "booty-hunter restore".`,
  );

/** Turns an SQLite or file system error into a `DatabaseProblem`. Any other error is returned unchanged. */
export function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof DatabaseProblem) return error;
  const code = String((error as NodeJS.ErrnoException).code);
  const problem = (advice: string, transient: boolean) =>
    new DatabaseProblem(`Cannot use ${path} (${error.message}). ${advice}`, { transient, cause: error });
  if (code === 'SQLITE_NOTADB') return foreignDatabase(path);
  if (code.startsWith('SQLITE_CORRUPT')) return damagedDatabase(path, error.message);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return problem('Close the other program that has it open.', true);
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EIO)/.test(code)) {
    return problem('Check the disk, and that it has free space.', true);
  }
  if (/^SQLITE_(READONLY|CANTOPEN|PERM)/.test(code) || 'syscall' in error) {
    return problem('Check the path, and that this user may write to the file and its folder.', false);
  }
  return error;
}

/** Runs `work`, and passes any error through `explain`. */
export function explaining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explain(error, path);
  }
}
