import { setImmediate } from 'node:timers/promises';
import { StorageUnavailable } from '../errors.ts';
import type { Db } from '../schema.ts';

type Write = <T>(work: (db: Db) => Promise<T>, durable?: boolean) => Promise<T>;

interface Job {
  work(db: Db): Promise<unknown>;
  readonly durable: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const MOST_JOBS = 100;

/**
 * Lets writes that arrive together share one transaction. SQLite syncs the disk on the main thread at every
 * commit, which would otherwise cap the bot at a few hundred writes a second.
 */
export function groupCommits(transact: Write): { write: Write; idle(): Promise<void> } {
  const queue: Job[] = [];
  let draining: Promise<void> | null = null;

  async function commit(jobs: readonly Job[]): Promise<void> {
    try {
      const results = await transact(
        async (db) => {
          const done: unknown[] = [];
          for (const { work } of jobs) done.push(await work(db));
          return done;
        },
        jobs.some(({ durable }) => durable),
      );
      for (const [i, { resolve }] of jobs.entries()) resolve(results[i]);
    } catch (error) {
      // One job's own fault must not fail the others, so each gets a transaction to itself.
      const isShared = jobs.length === 1 || error instanceof StorageUnavailable;
      for (const job of jobs) await (isShared ? job.reject(error) : commit([job]));
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      await commit(queue.splice(0, MOST_JOBS));
    }
    draining = null;
  }

  return {
    write: <T>(work: (db: Db) => Promise<T>, durable = true) =>
      new Promise<T>((resolve, reject) => {
        queue.push({ work, durable, resolve, reject });
        draining ??= drain();
      }),
    idle: async () => void (await draining),
  };
}
