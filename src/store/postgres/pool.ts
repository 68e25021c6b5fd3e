import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StorageUnavailable } from '../errors.ts';
import { LONGEST_WAIT_MS, Silence, Watch } from './silence-watchdog.ts';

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
  readonly #watch = new Watch();
  /** Counts the silences. A connection from before the last one is probably dead too. */
  #era = 0;
  readonly #eras = new Map<pg.PoolClient, number>();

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
    });
    // Unheard, these errors would end the process. A statement that meets one fails with it anyway.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => {
      this.#eras.set(client, this.#era);
      client.on('error', () => {}).on('end', () => this.#eras.delete(client));
    });
  }

  async connect(): Promise<PostgresPoolClient> {
    const connecting = this.#pool.connect();
    const client = await this.#await(connecting).catch((error) => {
      connecting.then((late) => late.release()).catch(() => {});
      throw unavailable(error);
    });
    if (this.#eras.get(client) === this.#era) return this.#lend(client);
    discard(client);
    return this.connect();
  }

  async end(): Promise<void> {
    const clients = [...this.#eras.keys()];
    await this.#watch.over(this.#pool.end()).catch(() => {});
    // A silent server never answers the goodbye.
    for (const client of clients) client.connection.stream.destroy();
  }

  #await<T>(answer: Promise<T>): Promise<T> {
    return this.patient ? answer : this.#watch.over(answer);
  }

  #lend(client: pg.PoolClient): PostgresPoolClient {
    let lost: StorageUnavailable | null = null;
    const query = async (sql: string, parameters: readonly unknown[]) => {
      // The rollback after a loss must fail at once, and for the same reason.
      if (lost) throw lost;
      try {
        const result = await this.#await(client.query(sql, parameters.map(storable)));
        this.#watch.heard();
        return result;
      } catch (error) {
        if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
        if (error instanceof Silence) this.#era++;
        lost = unavailable(error, sql === 'commit' ? '; the commit may or may not have taken effect' : '');
        throw lost;
      }
    };
    return {
      // Kysely's type also has cursors, which nothing here asks for.
      query: query as unknown as PostgresPoolClient['query'],
      release: () => (lost ? discard(client) : client.release()),
    };
  }
}

function discard(client: pg.PoolClient): void {
  client.connection.stream.destroy();
  client.release(true);
}
