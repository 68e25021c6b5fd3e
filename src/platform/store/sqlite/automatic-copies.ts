import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { syncToDisk } from './files.ts';

const copySchema = z.object({
  /** Of a file in the backup folder. */
  name: z.string().refine((name) => name === basename(name) && name.endsWith('.db')),
  /** Why it was made, as in the end of its name. */
  label: z.string(),
  madeAt: z.number(),
  /** How long the bot has run since. Unlike `madeAt`, a wrong clock cannot make it jump. */
  ageMs: z.number(),
});

const listSchema = z.object({ checkedAt: z.number().nullable(), copies: z.array(copySchema) });

export type AutomaticCopy = z.infer<typeof copySchema>;
/**
 * The copies that the bot made unasked, oldest first: the only ones that it may delete. The list is a file, since a
 * restore replaces the tables. Only the holder of the database's lock writes it.
 */
export type CopyList = z.infer<typeof listSchema>;

export const backupFolder = (database: string): string => join(dirname(database), 'backups');

const listPath = (database: string) => `${database}.backups.json`;

/** A damaged list counts as empty. That only keeps old copies, while an error would prevent a restore. */
export function readCopyList(database: string): CopyList {
  const text = existsSync(listPath(database)) ? readFileSync(listPath(database), 'utf8') : '';
  try {
    return listSchema.parse(JSON.parse(text));
  } catch {
    return { checkedAt: null, copies: [] };
  }
}

export function writeCopyList(database: string, list: CopyList): void {
  const partial = `${listPath(database)}.partial`;
  writeFileSync(partial, JSON.stringify(list, null, 2));
  syncToDisk(partial);
  renameSync(partial, listPath(database));
}

/** Call it before making the copy, so that a crash cannot leave one that is never deleted. */
export function listAutomaticCopy(database: string, copy: Omit<AutomaticCopy, 'ageMs'>): void {
  const { checkedAt, copies } = readCopyList(database);
  const others = copies.filter(({ name }) => name !== copy.name);
  writeCopyList(database, { checkedAt, copies: [...others, { ...copy, ageMs: 0 }] });
}
