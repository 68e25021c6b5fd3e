import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { nameShards, type Shards } from '../../cluster/shards.ts';
import { isPostgres } from '../address.ts';
import { DatabaseProblem, explain, explaining } from '../errors.ts';
import { isSqliteBusy } from './dialect.ts';
import { Database } from './driver.ts';
import { checkNoHardLinks, checkWritable, realPath } from './files.ts';

/** Without a short wait, two processes that start at the same instant could both fail to get the lock. */
const WAIT_MS = 250;

/**
 * Locks a database for this process until the returned function is called. It uses the operating system's
 * lock on an empty file beside the database, which is released even if the process is killed.
 * On PostgreSQL it does nothing: see `ShardHold`. `shards` are those that the caller means to run.
 */
export function lockDatabase(path: string, shards?: Shards): () => void {
  if (isPostgres(path)) return () => {};
  checkWritable(path);
  const real = realPath(path);
  checkNoHardLinks(real);
  const file = `${real}.lock`;
  const lock = explaining(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    return new Database(file, { timeout: WAIT_MS });
  });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (!isSqliteBusy(error)) throw explain(error, file);
    const refused = shards ? `, so this process cannot run ${nameShards(shards)}` : '';
    throw new DatabaseProblem(
      `Booty Hunter is already running on ${real}${refused}. Stop that copy first (under pm2: "pm2 stop booty-hunter").`,
      { transient: true },
    );
  }
  return () => void lock.close();
}
