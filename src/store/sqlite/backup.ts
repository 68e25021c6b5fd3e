import {
  chmodSync,
  chownSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { DatabaseProblem, explaining } from '../errors.ts';
import { flush, realPath, SIDECARS } from './files.ts';
import { inspect, peek } from './inspect.ts';
import { lockDatabase } from './lock.ts';

const OWNER_ONLY = 0o600;

/** An unused name such as backups/booty-hunter-2026-01-31T120000Z-label.db, beside the database. */
export function backupPath(database: string, now: number, label = ''): string {
  const { dir, name } = parse(database);
  const time = new Date(now).toISOString().replace(/:|\.\d+/g, '');
  for (let count = 1; ; count++) {
    const parts = [name, time, label, count > 1 && count].filter(Boolean);
    const path = join(dir, 'backups', `${parts.join('-')}.db`);
    if (!existsSync(path)) return path;
  }
}

/** Writes one moment of `source` to a draft beside `target`, for `publish` to move into place. */
function withSnapshot<T>(source: string, target: string, publish: (draft: string) => T): T {
  const draft = `${target}.${process.pid}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, '', { mode: OWNER_ONLY });
    peek(source, (database) => database.prepare('vacuum into ?').run(draft));
    flush(draft);
    const result = publish(draft);
    flush(dirname(target));
    return result;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A consistent copy in a single new file, even while the bot writes. */
export function copyDatabase(source: string, target: string): void {
  explaining(target, () => {
    if (lstatSync(target, { throwIfNoEntry: false })) {
      throw new DatabaseProblem(`${target} already exists, and a backup never overwrites. Name a new file.`);
    }
    if ([...SIDECARS, '.lock'].some((suffix) => target.endsWith(suffix))) {
      throw new DatabaseProblem(`${target} is named like a database's working file. End the name in .db.`);
    }
    withSnapshot(source, target, (draft) => {
      // Claims the name, in case it was taken meanwhile.
      writeFileSync(target, '', { flag: 'wx' });
      renameSync(draft, target);
    });
  });
}

export function checkHoldsData(path: string): void {
  if (!existsSync(path)) throw new DatabaseProblem(`There is no database at ${path}.`);
  if (inspect(path, { thorough: true }).empty) throw new DatabaseProblem(`${path} is empty.`);
}

/** Byte for byte and with its log, since a database that is being replaced may well be unreadable. */
function keepAside(database: string, kept: string): string | null {
  const suffixes = ['', '-wal', '-journal'].filter((suffix) => existsSync(database + suffix));
  if (suffixes.length === 0) return null;
  mkdirSync(dirname(kept), { recursive: true });
  for (const suffix of suffixes) {
    copyFileSync(database + suffix, kept + suffix, constants.COPYFILE_EXCL);
    flush(kept + suffix);
  }
  flush(dirname(kept));
  return kept + suffixes[0];
}

/** So that a restore by root leaves a file that the bot's user can write. */
function inheritAccess(file: string, from: string): void {
  const old = statSync(from, { throwIfNoEntry: false });
  if (old) chmodSync(file, old.mode);
  const { uid, gid } = old ?? statSync(dirname(from));
  if (process.getuid?.() === 0) chownSync(file, uid, gid);
}

/** Replaces the database by a backup, and says where the old one was kept. */
export function restoreDatabase(backup: string, database: string, now: number): string | null {
  checkHoldsData(backup);
  const unlock = lockDatabase(database);
  try {
    const real = realPath(database);
    if (real === realPath(backup))
      throw new DatabaseProblem(`${backup} is the database itself. Name a backup.`);
    return explaining(database, () =>
      withSnapshot(backup, real, (draft) => {
        const kept = keepAside(real, backupPath(database, now, 'replaced'));
        inheritAccess(draft, real);
        // SQLite would play the old database's log into the new one.
        for (const suffix of SIDECARS) rmSync(real + suffix, { force: true });
        renameSync(draft, real);
        return kept;
      }),
    );
  } finally {
    unlock();
  }
}
