import { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StorageUnavailable } from '../errors.ts';
import { LONGEST_WAIT_MS, NoAnswer, SilenceWatchdog } from './silence-watchdog.ts';

const CONNECTIONS = 10;
const IDLE_MS = 60_000;
const KEEP_ALIVE_MS = 10_000;

/** Connection, resources, shutdown or cancellation, I/O; read-only, idle too long, lock timeout. */
const UNAVAILABLE = /^(08|53|57|58|25006|25P03|55P03)/;

const unavailable = (cause: unknown, note = '') => {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new StorageUnavailable(`${message || code}${note}`, { cause });
};

/** PostgreSQL's text cannot hold a NUL. A lone surrogate becomes the same character on its way to UTF-8. */
export const storable = (value: unknown): unknown =>
  typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;

/** pg's pool, in which every way of losing the database ends as `StorageUnavailable`. */
export class Pool implements PostgresPool {
  readonly #pool: pg.Pool;
  readonly #watchdog = new SilenceWatchdog();
  readonly #sockets = new Set<Socket>();
  /** Rises whenever the server stops answering. A connection from an earlier generation is probably dead too. */
  #generation = 0;
  readonly #generations = new Map<pg.PoolClient, number>();

  /** A `patient` pool waits for a statement however long it takes. */
  constructor(
    url: string,
    private readonly patient: boolean,
  ) {
    const types = new pg.TypeOverrides();
    // Times, counts and sums, all far below 2^53.
    for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
    this.#pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'booty-hunter',
      max: CONNECTIONS,
      idleTimeoutMillis: IDLE_MS,
      connectionTimeoutMillis: LONGEST_WAIT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      types,
      // pg has no public way to close a connection to a server that has stopped answering, so we keep the sockets.
      stream: () => this.#newSocket(),
    });
    // Without a listener these errors would end the process. A statement that meets one fails with it anyway.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => {
      this.#generations.set(client, this.#generation);
      client.on('error', () => {}).on('end', () => this.#generations.delete(client));
    });
  }

  async connect(): Promise<PostgresPoolClient> {
    const connecting = this.#pool.connect();
    const client = await this.#await(connecting).catch((error) => {
      connecting.then((late) => late.release()).catch(() => {});
      throw unavailable(error);
    });
    if (this.#generations.get(client) === this.#generation) return this.#wrap(client);
    client.release(true);
    return this.connect();
  }

  async end(): Promise<void> {
    await this.#watchdog.guard(this.#pool.end()).catch(() => {});
    for (const socket of this.#sockets) socket.destroy();
  }

  #newSocket(): Socket {
    const socket = new Socket();
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  }

  #await<T>(answer: Promise<T>): Promise<T> {
    return this.patient ? answer : this.#watchdog.guard(answer);
  }

  #wrap(client: pg.PoolClient): PostgresPoolClient {
    let lost: StorageUnavailable | null = null;
    const query = async (sql: string, parameters: readonly unknown[]) => {
      // Once the connection is lost, the rollback must fail at once and with the same cause.
      if (lost) throw lost;
      try {
        const result = await this.#await(client.query(sql, parameters.map(storable)));
        this.#watchdog.noteAnswer();
        return result;
      } catch (error) {
        if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
        if (error instanceof NoAnswer) this.#generation++;
        lost = unavailable(error, sql === 'commit' ? '; the commit may or may not have taken effect' : '');
        throw lost;
      }
    };
    return {
      // Kysely's type also has cursors, which nothing here asks for.
      query: query as unknown as PostgresPoolClient['query'],
      release: () => client.release(lost !== null),
    };
  }
}
