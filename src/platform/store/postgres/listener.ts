import { sql } from 'kysely';
import type { Db } from '../schema.ts';
import { EVERY_PROCESS } from '../store.ts';
import { ownConnection } from './own-connection.ts';

/** Channels belong to the whole database, in which each schema may be another bot's. */
const CHANNEL = `'booty_hunter_' || md5(current_schema())`;
const RECONNECT_MS = 1000;
const KEEP_ALIVE_MS = 10_000;

/** PostgreSQL delivers it when the transaction commits. */
export async function notify(db: Db, message: string): Promise<void> {
  await sql`select pg_notify(${sql.raw(CHANNEL)}, ${message})`.execute(db);
}

/** Listens on a connection of its own, which it opens again whenever it is lost. Returns the way to stop. */
export function listen(url: string, onMessage: (message: string) => void): () => void {
  let stop = () => {};
  function connect(): void {
    const { client, socket } = ownConnection(url, {
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    });
    const reconnect = () => {
      const timer = setTimeout(connect, RECONNECT_MS);
      stop = () => clearTimeout(timer);
    };
    stop = () => void socket.off('close', reconnect).destroy();
    socket.once('close', reconnect);
    client.on('notification', ({ payload = '' }) => onMessage(payload));
    client
      .connect()
      .then(() => client.query<{ name: string }>(`select ${CHANNEL} as name`))
      .then(({ rows }) => client.query(`listen ${rows[0]?.name}`))
      .then(() => onMessage(EVERY_PROCESS))
      .catch(() => socket.destroy());
  }
  connect();
  return () => stop();
}
