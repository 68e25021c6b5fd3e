import {
  chmodSync,
  chownSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { DatabaseProblem, explaining } from '../errors.ts';
import { backupFolder, listAutomaticCopy } from './automatic-copies.ts';
import { giveToOwnerOfFolder, makeFolder, realPath, syncToDisk, WORKING_FILE_SUFFIXES } from './files.ts';
import { inspect, readDatabase } from './inspect.ts';
import { lockDatabase } from './lock.ts';

const OWNER_ONLY = 0o600;

/** An unused name such as backups/booty-hunter-2026-01-31T120000Z-label.db, beside the database. */
export function backupPath(database: string, now: number, label = ''): string {
  const { name } = parse(database);
  const time = new Date(now).toISOString().replace(/:|\.\d+/g, '');
  for (let count = 1; ; count++) {
    const parts = [name, time, label, count > 1 && count].filter(Boolean);
    const path = join(backupFolder(database), `${parts.join('-')}.db`);
    if (!existsSync(path)) return path;
  }
}

/** Like `backupPath`, for a copy that nobody asked for. It will be deleted when it is old. */
export function automaticCopyPath(database: string, now: number, label: string): string {
  const path = backupPath(database, now, label);
  explaining(database, () => listAutomaticCopy(database, { name: basename(path), label, madeAt: now }));
  return path;
}

/** Writes a snapshot of `source` to a temporary file beside `target`, which `publish` moves into place. */
function withSnapshot<T>(source: string, target: string, publish: (snapshot: string) => T): T {
  const snapshot = `${target}.${process.pid}.partial`;
  makeFolder(dirname(target));
  try {
    writeFileSync(snapshot, '', { mode: OWNER_ONLY });
    readDatabase(source, (database) => database.prepare('vacuum into ?').run(snapshot));
    syncToDisk(snapshot);
    const result = publish(snapshot);
    syncToDisk(dirname(target));
    return result;
  } finally {
    rmSync(snapshot, { force: true });
  }
}

/** Makes a consistent copy in a single new file, even while the bot writes. */
export function copyDatabase(source: string, target: string): void {
  explaining(target, () => {
    if (lstatSync(target, { throwIfNoEntry: false })) {
      throw new DatabaseProblem(`${target} already exists, and a backup never overwrites. Name a new file.`);
    }
    if ([...WORKING_FILE_SUFFIXES, '.lock'].some((suffix) => target.endsWith(suffix))) {
      throw new DatabaseProblem(`${target} is named like a database's working file. End the name in .db.`);
    }
    withSnapshot(source, target, (snapshot) => {
      // Fails if another process has created the file in the meantime.
      writeFileSync(target, '', { flag: 'wx' });
      renameSync(snapshot, target);
    });
  });
}

export function checkHasData(path: string): void {
  if (!existsSync(path)) throw new DatabaseProblem(`There is no database at ${path}.`);
  if (inspect(path, { thorough: true }).empty) throw new DatabaseProblem(`${path} is empty.`);
}

/** Copies the files byte for byte, journals included, since a database that is being replaced may be unreadable. */
function copyReplacedFiles(database: string, kept: string): string | null {
  const suffixes = ['', '-wal', '-journal'].filter((suffix) => existsSync(database + suffix));
  if (suffixes.length === 0) return null;
  makeFolder(dirname(kept));
  for (const suffix of suffixes) {
    copyFileSync(database + suffix, kept + suffix, constants.COPYFILE_EXCL);
    syncToDisk(kept + suffix);
  }
  syncToDisk(dirname(kept));
  return kept + suffixes[0];
}

/** Copies the mode and owner, so that a restore by root leaves a file that the bot's user can write. */
function copyPermissions(file: string, from: string): void {
  const old = statSync(from, { throwIfNoEntry: false });
  if (old) chmodSync(file, old.mode);
  if (!old) giveToOwnerOfFolder(file);
  else if (process.getuid?.() === 0) chownSync(file, old.uid, old.gid);
}

/**
 * Replaces the database with a backup. Returns the path of the copy of the old one, if there was one.
 * `beforeReplacing` is called once the backup has passed its checks.
 */
export function restoreDatabase(
  backup: string,
  database: string,
  now: number,
  beforeReplacing = () => {},
): string | null {
  checkHasData(backup);
  const unlock = lockDatabase(database);
  try {
    const real = realPath(database);
    if (real === realPath(backup))
      throw new DatabaseProblem(`${backup} is the database itself. Name a backup.`);
    return explaining(database, () =>
      withSnapshot(backup, real, (snapshot) => {
        beforeReplacing();
        const kept = copyReplacedFiles(real, automaticCopyPath(database, now, 'replaced'));
        copyPermissions(snapshot, real);
        // Otherwise SQLite would apply the old database's write-ahead log to the new one.
        for (const suffix of WORKING_FILE_SUFFIXES) rmSync(real + suffix, { force: true });
        renameSync(snapshot, real);
        return kept;
      }),
    );
  } finally {
    unlock();
  }
}
