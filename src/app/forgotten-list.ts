import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { type ForgottenPeople, newTo } from '../accounts/forgotten.ts';
import { isPostgres } from '../platform/store/address.ts';
import { explaining } from '../platform/store/errors.ts';
import { backupFolder } from '../platform/store/sqlite/automatic-copies.ts';
import { giveToOwnerOfFolder, makeFolder, syncToDisk } from '../platform/store/sqlite/files.ts';
import { DEFAULT_DATABASE } from './settings/schema.ts';

// The database knows who was forgotten, but a restore turns that back too. So there is a second list, in a file.
// Lines are only ever added, since several processes may share it.

const ENTRY = /^([\da-f]{64}) (\d{1,15})\r?$/gm;
/** What follows the database's name in the name of a backup. */
const TIME_AND_LABEL = /-\d{4}-\d\d-\d\dT\d{6}Z.*/;

/** Where the list of a database, or of a backup that is named after it, lies in a folder of backups. */
export const forgottenListIn = (folder: string, database: string): string =>
  join(folder, `${parse(database).name.replace(TIME_AND_LABEL, '')}.forgotten`);

/** It lies among the backups, so that a mirror of them has it. PostgreSQL gives no path, and takes the default. */
export function forgottenListOf(database: string): string {
  const file = isPostgres(database) ? DEFAULT_DATABASE : database;
  return join(backupFolder(file), `${parse(file).name}.forgotten`);
}

/** Skips a line that a crash has cut short. The database still has that request, and it is added again. */
export function readForgottenList(path: string): ForgottenPeople {
  const text = explaining(path, () => (existsSync(path) ? readFileSync(path, 'utf8') : ''));
  const people = new Map<string, number>();
  for (const [, digest = '', askedAt] of text.matchAll(ENTRY))
    people.set(digest, Math.max(Number(askedAt), people.get(digest) ?? 0));
  return people;
}

export function addToForgottenList(path: string, people: ForgottenPeople): void {
  if (people.size === 0) return;
  // The line break comes first, in case the last line was cut short.
  const lines = [...people].map(([digest, askedAt]) => `\n${digest} ${askedAt}`);
  explaining(path, () => {
    makeFolder(dirname(path));
    const isNew = !existsSync(path);
    appendFileSync(path, lines.join(''), { mode: 0o600 });
    if (isNew) giveToOwnerOfFolder(path);
    syncToDisk(path);
    syncToDisk(dirname(path));
  });
}

/** Adds to the list at `target` whatever only the other lists have. */
export function mergeForgottenLists(sources: readonly string[], target: string): void {
  for (const source of sources)
    addToForgottenList(target, newTo(readForgottenList(target), readForgottenList(source)));
}

/** The lists that may belong to a backup: one named after it, and one named after the database. */
export const forgottenListsBeside = (backup: string, database: string): string[] =>
  [backup, database].map((name) => forgottenListIn(dirname(backup), name));
