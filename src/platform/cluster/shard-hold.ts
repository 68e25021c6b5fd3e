import { setTimeout as pause } from 'node:timers/promises';
import { isRecent, SECOND, systemClock } from '../clock.ts';
import { nameOfDatabase } from '../store/address.ts';
import { DatabaseProblem, StorageUnavailable } from '../store/errors.ts';
import { inspectPostgres, withPostgres } from '../store/postgres/admin.ts';
import { FREED_AFTER_MS, ShardLocks } from '../store/postgres/shard-locks.ts';
import type { Store } from '../store/store.ts';
import { nameShards, type Shards } from './shards.ts';

const RENEW_EVERY = 2 * SECOND;
/** A process doubts its hold well before the database gives it to another. */
const TRUSTED_FOR = FREED_AFTER_MS / 2;
/** Leaves time to answer a click within Discord's three seconds. */
const CONFIRM_WITHIN = 1.5 * SECOND;
/** The database may take a moment to notice that a process was killed. */
const SECOND_TRY_AFTER = SECOND;

function alreadyRunning(own: Shards, rival: Shards, url: string): DatabaseProblem {
  const isSameCount = own.count === rival.count;
  const shared = isSameCount ? { ...own, ids: own.ids.filter((id) => rival.ids.includes(id)) } : rival;
  const advice = isSameCount
    ? 'Stop that process first, or give this one other SHARD_IDS.'
    : `This process has ${nameShards(own)}. Stop every process before you change SHARD_COUNT.`;
  return new DatabaseProblem(
    `Booty Hunter is already running ${nameShards(shared)} on ${nameOfDatabase(url)}. ${advice} ` +
      `If its machine is gone, try again in ${FREED_AFTER_MS / SECOND} s. ` +
      'If there is no such process, a pooler has kept its lock: connect directly, or in session mode.',
    { transient: true },
  );
}

/** A process's sole right to run its shards on PostgreSQL. It uses real time, as the database does. */
export class ShardHold {
  readonly #locks: ShardLocks;
  #renewedAt: number | undefined;
  #renewing: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isOver = false;
  #onLost: (error: Error) => void = () => {};
  /** Resolves if another process has taken the shards during an outage. This one must then stop. */
  readonly lost = new Promise<Error>((resolve) => {
    this.#onLost = resolve;
  });

  private constructor(
    url: string,
    private readonly shards: Shards,
  ) {
    this.#locks = new ShardLocks(url, shards);
  }

  /** Throws a `DatabaseProblem` if another process runs any of the same servers. */
  static async take(url: string, shards: Shards): Promise<ShardHold> {
    const hold = new ShardHold(url, shards);
    const attempt = () =>
      hold.#renew().catch(async (error) => {
        // This explains a wrong address, password or database.
        await withPostgres(url, (db) => inspectPostgres(db, url), { patient: false });
        throw new StorageUnavailable(error.message, { cause: error });
      });
    const rival = (await attempt()) && (await pause(SECOND_TRY_AFTER).then(attempt));
    if (rival) throw alreadyRunning(shards, rival, url);
    hold.#timer = setInterval(() => hold.#keep(), RENEW_EVERY);
    return hold;
  }

  /** Whether no other process can have the shards now. */
  get isSure(): boolean {
    return !this.#isOver && this.#locks.isLocked && isRecent(systemClock, this.#renewedAt, TRUSTED_FOR);
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Like `isSure`, but in doubt it asks the database. */
  async confirm(): Promise<boolean> {
    if (!this.isSure) await Promise.race([this.#keep(), pause(CONFIRM_WITHIN, null, { ref: false })]);
    return this.isSure;
  }

  /** A store that is unavailable whenever the hold is in doubt, so that no timer or job runs beside a successor's. */
  guard(store: Store): Store {
    const ifHeld = async <T>(work: () => Promise<T>) => {
      if (await this.confirm()) return work();
      throw new StorageUnavailable(`the hold on ${nameShards(this.shards)} cannot be confirmed`);
    };
    return {
      ...store,
      read: (work) => (this.isSure ? store.read(work) : ifHeld(() => store.read(work))),
      write: (...args) => (this.isSure ? store.write(...args) : ifHeld(() => store.write(...args))),
    };
  }

  /** For when there is a successor. */
  giveUp(): void {
    this.release();
    const message = `Another process took over while this one, with ${nameShards(this.shards)}, was cut off from the database.`;
    this.#onLost(new DatabaseProblem(message, { transient: true }));
  }

  release(): void {
    this.#isOver = true;
    clearInterval(this.#timer);
    this.#locks.release();
  }

  async #renew(): Promise<Shards | null> {
    const askedAt = systemClock.now();
    const rival = await this.#locks.renew();
    if (!rival) this.#renewedAt = askedAt;
    return rival;
  }

  async #keep(): Promise<void> {
    if (this.#isOver) return;
    this.#renewing ??= this.#renew()
      // An outage is logged by the work that it fails.
      .catch(() => null)
      .then((rival) => {
        this.#renewing = undefined;
        if (rival) this.giveUp();
      });
    return this.#renewing;
  }
}
