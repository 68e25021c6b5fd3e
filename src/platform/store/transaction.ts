import type { Db } from './schema.ts';

const transactions = new WeakMap<Db, { database: Db; callbacks: (() => void)[] }>();

/** The database on which `db` is a transaction, or else `db` itself. */
export const databaseOf = (db: Db): Db => transactions.get(db)?.database ?? db;

/** Calls `callback` once the transaction `db` has committed, and never if it rolls back. It must not throw. */
export function afterCommit(db: Db, callback: () => void): void {
  const callbacks = transactions.get(db)?.callbacks;
  if (!callbacks) throw new Error('afterCommit was called outside Store.write');
  callbacks.push(callback);
}

export async function runTransaction<T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> {
  const callbacks: (() => void)[] = [];
  const result = await db.transaction().execute((transaction) => {
    transactions.set(transaction, { database: db, callbacks });
    return work(transaction);
  });
  for (const callback of callbacks) callback();
  return result;
}
