import { setImmediate } from 'node:timers/promises';
import { StorageUnavailable } from '../errors.ts';
import type { Db } from '../schema.ts';

type Write = <T>(work: (db: Db) => Promise<T>, durable?: boolean) => Promise<T>;

interface QueuedWrite {
  work(db: Db): Promise<unknown>;
  readonly durable: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const MOST_WRITES = 100;

/**
 * Lets writes that arrive together share one transaction. SQLite syncs the disk on the main thread at every
 * commit, which would otherwise cap the bot at a few hundred writes a second.
 */
export function groupCommits(transact: Write): { write: Write; idle(): Promise<void> } {
  const queue: QueuedWrite[] = [];
  let draining: Promise<void> | null = null;

  async function commit(writes: readonly QueuedWrite[]): Promise<void> {
    try {
      const results = await transact(
        async (db) => {
          const done: unknown[] = [];
          for (const { work } of writes) done.push(await work(db));
          return done;
        },
        writes.some(({ durable }) => durable),
      );
      for (const [i, { resolve }] of writes.entries()) resolve(results[i]);
    } catch (error) {
      // One write's own fault must not fail the others, so each gets a transaction to itself.
      const isShared = writes.length === 1 || error instanceof StorageUnavailable;
      for (const write of writes) await (isShared ? write.reject(error) : commit([write]));
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      await commit(queue.splice(0, MOST_WRITES));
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
