import { existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HOUR } from '../../clock.ts';
import { DatabaseProblem } from '../errors.ts';
import { type AutomaticCopy, backupFolder, readCopyList, writeCopyList } from './automatic-copies.ts';
import { automaticCopyPath, copyDatabase } from './backup.ts';
import { WORKING_FILE_SUFFIXES } from './files.ts';

export interface BackupPolicy {
  readonly database: string;
  /** With 0, no backups are made, but the copies from migrations and restores are still deleted. */
  readonly everyMs: number;
  readonly keepMs: number;
}

export interface Upkeep {
  readonly made: string | null;
  readonly deleted: readonly string[];
}

export const UPKEEP_EVERY = HOUR;
const SCHEDULED = 'scheduled';

function newestBackup(database: string, copies: readonly AutomaticCopy[]): AutomaticCopy | undefined {
  const sizeOf = (name: string) =>
    statSync(join(backupFolder(database), name), { throwIfNoEntry: false })?.size;
  return copies.findLast(({ label, name }) => label === SCHEDULED && sizeOf(name));
}

/** Removes what a crash left of a copy that was being written. */
function removePartialFiles(folder: string, copies: readonly AutomaticCopy[]): void {
  for (const file of existsSync(folder) ? readdirSync(folder) : []) {
    const target = /^(.*)\.\d+\.partial(-journal)?$/.exec(file)?.[1];
    if (copies.some(({ name }) => name === target)) rmSync(join(folder, file), { force: true });
  }
}

/** Each call ages the copies by one interval at most, so neither a wrong clock nor a long stop can expire them. */
function prune({ database, everyMs, keepMs }: BackupPolicy, now: number): string[] {
  const { checkedAt, copies } = readCopyList(database);
  if (copies.length === 0) return [];
  const folder = backupFolder(database);
  removePartialFiles(folder, copies);

  const filesOf = ({ name }: AutomaticCopy) =>
    ['', ...WORKING_FILE_SUFFIXES]
      .map((suffix) => join(folder, name + suffix))
      .filter((file) => existsSync(file));
  const elapsedFor = ({ madeAt }: AutomaticCopy) =>
    Math.min(now - (checkedAt ?? madeAt), Math.abs(now - madeAt));
  const aged = copies
    .filter((copy) => filesOf(copy).length > 0)
    .map((copy) => ({ ...copy, ageMs: copy.ageMs + Math.max(0, Math.min(elapsedFor(copy), UPKEEP_EVERY)) }));
  // If new backups keep failing, the last good one must stay.
  const spared = everyMs > 0 && newestBackup(database, aged);
  const expired = aged.filter((copy) => copy.ageMs >= keepMs && copy !== spared);

  const deleted = expired.flatMap(filesOf);
  for (const file of deleted) rmSync(file);
  writeCopyList(database, { checkedAt: now, copies: aged.filter((copy) => !expired.includes(copy)) });
  return deleted;
}

/** A backup that filled the disk would stop the matches too, so it must leave as much again free. */
function checkFreeSpace(database: string): void {
  const folder = backupFolder(database);
  const { bavail, bsize } = statfsSync(existsSync(folder) ? folder : dirname(database));
  if (bavail * bsize >= 2 * statSync(database).size) return;
  throw new DatabaseProblem(
    `There is too little free space for a backup in ${folder}. Free some, or lower BACKUP_KEEP_DAYS.`,
  );
}

function backUpIfDue({ database, everyMs }: BackupPolicy, now: number): string | null {
  if (everyMs === 0) return null;
  const newest = newestBackup(database, readCopyList(database).copies);
  // A backup from the future was made under a wrong clock, and must not put off the next one.
  if (newest && Math.abs(now - newest.madeAt) < everyMs) return null;
  checkFreeSpace(database);
  const path = automaticCopyPath(database, now, SCHEDULED);
  copyDatabase(database, path);
  return path;
}

/** Deletes the expired copies, and makes a backup if one is due. It blocks, so the bot runs it in a thread. */
export function work({ now, ...policy }: BackupPolicy & { readonly now: number }): Upkeep {
  const deleted = prune(policy, now);
  return { deleted, made: backUpIfDue(policy, now) };
}
