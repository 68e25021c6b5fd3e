import { sql } from 'kysely';
import { poll } from '../support/waiting.ts';

/** Whether one of this test's connections waits for a lock. Asking also shows the store that its server is alive. */
export async function isAnyWaiting(store) {
  const waiting = sql`select pid from pg_stat_activity
    where application_name = current_setting('application_name') and wait_event_type = 'Lock'`;
  return (await store.read((db) => waiting.execute(db))).rows.length > 0;
}

/**
 * Forces a race: `first` has done its writes but may not commit until `second`, on another
 * connection, has either finished or run into a lock. Returns both results.
 */
export async function overlap({ store }, first, second) {
  const { write } = store;
  let secondResult = null;
  store.write = (work) => {
    store.write = write;
    return write(async (db) => {
      const result = await work(db);
      let isDone = false;
      const done = () => (isDone = true);
      secondResult = second();
      secondResult.then(done, done);
      await poll(() => isDone || isAnyWaiting(store));
      return result;
    });
  };
  return [await first(), await secondResult];
}
