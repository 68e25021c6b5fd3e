import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { Migration } from 'kysely';
import pg from 'pg';
import { nameOfDatabase } from '../address.ts';
import { DatabaseProblem, notUpgraded, StorageUnavailable } from '../errors.ts';
import { migrate } from '../migrate.ts';
import type { Store } from '../store.ts';
import { runTransaction } from '../transaction.ts';
import { changingSchema, inspectPostgres, withPostgres } from './admin.ts';
import { connectPostgres } from './dialect.ts';
import { listen, notify } from './listener.ts';

const CONFLICT_PAUSES_MS = [5, 20, 80, 200, 500];

/** A deadlock or a serialization failure: the server has rolled this transaction back to let another through. */
const isConflict = (error: unknown): error is Error =>
  error instanceof pg.DatabaseError && (error.code === '40P01' || error.code === '40001');

async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isConflict(error)) throw error;
      const wait = CONFLICT_PAUSES_MS[tries];
      if (wait === undefined) throw new StorageUnavailable(error.message, { cause: error });
      await pause(wait);
    }
  }
}

async function upgrade(url: string, migrations: Record<string, Migration>): Promise<void> {
  try {
    await withPostgres(url, (pool) =>
      changingSchema(pool, async (db) => {
        const { pending } = await inspectPostgres(db, url, Object.keys(migrations));
        if (pending.length > 0) await migrate(db, migrations);
      }),
    );
  } catch (error) {
    throw error instanceof DatabaseProblem ? error : notUpgraded(nameOfDatabase(url), error);
  }
}

export async function openPostgres(
  url: string,
  migrations: Record<string, Migration>,
  patient: boolean,
): Promise<Store> {
  await upgrade(url, migrations);
  const db = connectPostgres(url, { patient });
  let wasUnavailable = false;
  const events = new EventEmitter<{ reconnect: []; signal: [string] }>().setMaxListeners(0);
  const trackingOutages = <T>(attempt: () => Promise<T>) =>
    retryOnConflict(attempt).catch((error) => {
      wasUnavailable ||= error instanceof StorageUnavailable;
      throw error;
    });
  let stopListening: (() => void) | undefined;
  return {
    signals: {
      send: notify,
      listen(listener) {
        events.on('signal', listener);
        stopListening ??= listen(url, (message) => events.emit('signal', message));
      },
    },
    read: (work) => trackingOutages(() => work(db)),
    async write(work) {
      const result = await trackingOutages(() => runTransaction(db, work));
      if (wasUnavailable) {
        wasUnavailable = false;
        events.emit('reconnect');
      }
      return result;
    },
    onReconnect: (listener) => void events.on('reconnect', listener),
    close() {
      stopListening?.();
      return db.destroy();
    },
  };
}
