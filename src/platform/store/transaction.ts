import type { Db } from './schema.ts';

const callbacksOf = new WeakMap<Db, (() => void)[]>();

/** Calls `callback` once the transaction `db` has committed, and never if it rolls back. It must not throw. */
export function afterCommit(db: Db, callback: () => void): void {
  const callbacks = callbacksOf.get(db);
  if (!callbacks) throw new Error('afterCommit was called outside Store.write');
  callbacks.push(callback);
}

export async function runTransaction<T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> {
  const callbacks: (() => void)[] = [];
  const result = await db.transaction().execute((transaction) => {
    callbacksOf.set(transaction, callbacks);
    return work(transaction);
  });
  for (const callback of callbacks) callback();
  return result;
}
