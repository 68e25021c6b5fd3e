import type { Socket } from 'node:net';
import type pg from 'pg';
import { overlap, type Shards } from '../../cluster/shards.ts';
import { ownConnection } from './own-connection.ts';

/** PostgreSQL ends a session that has been silent for this long, which frees the shards of a machine that vanished. */
export const FREED_AFTER_MS = 20_000;
const LONGEST_WAIT_MS = 5000;

/** Advisory locks belong to the whole database, in which each schema may be another bot's. */
const CLASS = `hashtext('booty-hunter shards ' || current_schema())`;
/** A shard's key is its count times this, plus its id. The key 0 is held while a process looks and locks. */
const KEYS_PER_COUNT = 1000;
const SESSION = `pid || ' ' || extract(epoch from backend_start)`;

/** Locks shards on a connection of its own. PostgreSQL frees them when that ends, even if the process is killed. */
export class ShardLocks {
  #socket: Socket | undefined;
  #client: pg.Client | undefined;
  /** Our earlier sessions. The server may not know that they are dead, and keep their locks. */
  #sessions: string[] = [];

  constructor(
    private readonly url: string,
    private readonly shards: Shards,
  ) {}

  get isLocked(): boolean {
    return this.#client !== undefined && this.#socket?.readyState === 'open';
  }

  /** Takes all the locks, or keeps them alive. If another process is in the way, it takes none and gives that one's shards. */
  async renew(): Promise<Shards | null> {
    const timer = setTimeout(() => this.release(), LONGEST_WAIT_MS);
    try {
      if (!this.isLocked) return await this.#take();
      await this.#client?.query('select 1');
      return null;
    } catch (error) {
      this.release();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  release(): void {
    this.#client = undefined;
    this.#socket?.destroy();
  }

  async #take(): Promise<Shards | null> {
    this.release();
    const { client, socket } = ownConnection(this.url);
    this.#socket = socket;
    await client.connect();
    await client.query(`set idle_session_timeout = ${FREED_AFTER_MS}`);
    await client.query(
      `select pg_terminate_backend(pid, ${LONGEST_WAIT_MS}) from pg_stat_activity where ${SESSION} = any($1)`,
      [this.#sessions],
    );
    const own = await client.query(
      `select ${SESSION} as id from pg_stat_activity where pid = pg_backend_pid()`,
    );
    this.#sessions = own.rows.map(({ id }) => id);

    await client.query(`select pg_advisory_lock(${CLASS}, 0)`);
    const rival = await this.#findRival(client);
    if (rival) {
      this.release();
      return rival;
    }
    const { count, ids } = this.shards;
    await client.query(`select pg_advisory_lock(${CLASS}, key) from unnest($1::int[]) as key`, [
      ids.map((id) => count * KEYS_PER_COUNT + id),
    ]);
    await client.query(`select pg_advisory_unlock(${CLASS}, 0)`);
    this.#client = client;
    return null;
  }

  async #findRival(client: pg.Client): Promise<Shards | null> {
    const { rows } = await client.query<{ count: number; ids: number[] }>(
      `select min(objid::int) / ${KEYS_PER_COUNT} as count,
         array_agg(objid::int % ${KEYS_PER_COUNT} order by objid) as ids
       from pg_locks
       where locktype = 'advisory' and classid = ${CLASS}::oid and objsubid = 2 and objid <> 0
         and database = (select oid from pg_database where datname = current_database())
       group by pid order by ids`,
    );
    return rows.find((other) => overlap(this.shards, other)) ?? null;
  }
}
