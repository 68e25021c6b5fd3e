import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, DAY, SECOND } from '../clock.ts';
import { firstIdOnShard, owns, runsAll, type Shards, shardOf } from '../cluster/shards.ts';
import { PendingWork } from '../pending-work.ts';
import {
  deleteJob,
  earliestJobs,
  type JobRow,
  rescheduleJobsFromFuture,
  setJobAside,
  takeBackJobs,
  takeJob,
  writeJob,
} from '../store/queries/jobs.ts';
import type { Db } from '../store/schema.ts';
import { SET_ASIDE } from '../store/schema.ts';
import type { SetAside } from '../store/set-aside.ts';
import { EVERY_PROCESS, StorageUnavailable, type Store } from '../store/store.ts';
import { StoredJson, Unreadable } from '../store/stored-json.ts';
import { afterCommit } from '../store/transaction.ts';
import { DueRunner } from './due-runner.ts';
import type { Job, JobHandler, JobType, NextStep } from './job.ts';
import { Pace } from './pace.ts';

const CONCURRENCY = 4;
/** Enough to keep up the pace while Discord takes a third of a second to answer. */
const PACED_CONCURRENCY = 8;
/** Half of what Discord allows the whole bot. The rest is left for matches. */
const PACED_REQUESTS_A_SECOND = 25;
/** Time for a request or two to Discord, unless they meet a rate limit. */
const SLOT = SECOND;
/** A job is set aside when it has failed this often in a row, and has been due for this long. */
const MOST_FAILURES = 20;
const LONGEST_FAILING = DAY;
/** For when another process's signal is lost. */
const POLL_OTHER_PROCESSES = 2 * SECOND;

export interface JobsSetup {
  readonly store: Store;
  readonly setAside: SetAside;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shards: Shards;
  /** Jobs wait while the bot is disconnected from Discord. */
  readonly uptime: { readonly online: boolean; onOnline(listener: () => void): void };
}

const JOB = 'job';
const idOf = ({ type, subject }: JobRow) => `${type} ${subject}`;

/** What can be told from the row alone. Whether its data suits its type is found out when it runs. */
export const damageOfJob = (row: JobRow): unknown =>
  row.token === SET_ASIDE
    ? new Unreadable(JOB, idOf(row), 'It gets another try at the next start', 'was set aside')
    : new StoredJson(JOB, z.unknown()).tryRead(idOf(row), row.data);

type JobRunner = DueRunner<{ id: string; dueAt: number; row: JobRow }>;

/** Stores and runs what the bot does unasked. Any process may schedule a job; only its owner runs it. */
export class Jobs {
  readonly work = new PendingWork();
  /** This process's share of the requests for paced jobs. A step counts as one, and must `use` any more that it makes. */
  readonly pace: Pace;
  readonly #handlers = new Map<string, (row: JobRow) => Promise<void>>();
  readonly #runner: JobRunner;
  readonly #pacedRunner: JobRunner;
  #started = false;

  constructor(private readonly setup: JobsSetup) {
    const { clock, shards } = setup;
    this.pace = new Pace(clock, (PACED_REQUESTS_A_SECOND * shards.ids.length) / shards.count);
    this.#runner = this.#newRunner(false);
    this.#pacedRunner = this.#newRunner(true);
  }

  handle<Data>(type: JobType<Data>, handler: JobHandler<Data>): void {
    if (this.#handlers.has(type.name)) throw new Error(`The job type "${type.name}" has two handlers`);
    const { store } = this.setup;
    this.#handlers.set(type.name, async (row) => {
      const stored = new StoredJson(JOB, { parse: type.parseData }).tryRead(idOf(row), row.data);
      const data = stored instanceof Unreadable ? type.firstData : stored;
      if (data === undefined) return this.#setAside(row, stored as Unreadable);
      if (stored instanceof Unreadable) await this.setup.setAside.keep(stored, { serverId: null });
      // Taking the row first locks it, so a step that two processes start is stored by only one.
      const complete = (step: (db: Db) => Promise<NextStep<Data>>) =>
        store.write(async (db) => {
          const next = (await takeJob(db, row)) && (await step(db));
          if (next) await this.#write(db, row, next);
        });
      if ('inTransaction' in handler) return complete((db) => handler.inTransaction(db, row.subject, data));
      const next = await handler.run(row.subject, data);
      return complete(async () => next);
    });
  }

  /** Stores a job as part of the caller's transaction. It replaces any job of the same type and subject. */
  schedule<Data>(
    db: Db,
    { name, isPaced = false }: JobType<Data>,
    { subject, owner, ...step }: Job<Data>,
  ): Promise<void> {
    const owner_id = 'serverId' in owner ? owner.serverId : firstIdOnShard(owner.shard);
    return this.#write(db, { type: name, subject, owner_id, paced: Number(isPaced) }, step);
  }

  /** A job that is due now and that each process has one of, such as a check of all its servers. */
  forThisProcess<Data>(data: Data): Job<Data> {
    const [shard = 0] = this.setup.shards.ids;
    return { subject: `shard-${shard}`, owner: { shard }, dueAt: this.setup.clock.now(), data };
  }

  cancel(db: Db, { name }: JobType<unknown>, subject: string): Promise<void> {
    return deleteJob(db, { type: name, subject });
  }

  /** After the clock has gone back, keeps jobs from waiting until it has caught up. */
  async repairDueTimes(db: Db): Promise<void> {
    await rescheduleJobsFromFuture(db, this.setup.shards, this.setup.clock.now());
    afterCommit(db, () => this.#wake());
  }

  /** Call it once every job type has its handler. Jobs that were set aside get another try, since a new release may mend them. */
  start(): void {
    const { store, shards, log } = this.setup;
    this.#started = true;
    this.work.add(
      store
        .write((db) => takeBackJobs(db, shards, randomUUID()))
        .then(
          () => this.#wake(),
          (error) => log.warn({ err: error }, 'The jobs that were set aside could not be taken back'),
        ),
    );
    this.setup.uptime.onOnline(() => this.#wake());
    this.setup.store.onReconnect(() => this.#wake());
    store.signals.listen(
      (shard) => (shard === EVERY_PROCESS || shards.ids.includes(Number(shard))) && this.#wake(),
    );
    this.#wake();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#runner.stop(), this.#pacedRunner.stop()]);
  }

  #newRunner(isPaced: boolean): JobRunner {
    const { store, clock, log, shards, uptime } = this.setup;
    return new DueRunner({
      clock,
      work: this.work,
      slotMs: SLOT,
      ...(isPaced ? { concurrency: PACED_CONCURRENCY, pace: this.pace } : { concurrency: CONCURRENCY }),
      pollMs: runsAll(shards) ? undefined : POLL_OTHER_PROCESSES,
      isEnabled: () => this.#started && uptime.online,
      earliest: async (limit) =>
        (await store.read((db) => earliestJobs(db, shards, isPaced, limit))).map((row) => ({
          id: idOf(row),
          dueAt: row.due_at,
          row,
        })),
      run: async ({ row }, failures) => void (await this.#run(row, failures)),
      onError(error, task) {
        const level = task && !(error instanceof StorageUnavailable) ? 'error' : 'warn';
        log[level]({ err: error, job: task?.id }, task ? 'A job failed' : 'Due jobs could not be read');
      },
    });
  }

  #wake(): void {
    this.#runner.wakeNow();
    this.#pacedRunner.wakeNow();
  }

  async #write(
    db: Db,
    { type, subject, owner_id, paced }: Pick<JobRow, 'type' | 'subject' | 'owner_id' | 'paced'>,
    { dueAt, data }: NonNullable<NextStep<unknown>>,
  ): Promise<void> {
    const step = {
      due_at: dueAt,
      scheduled_at: this.setup.clock.now(),
      data: JSON.stringify(data),
      token: randomUUID(),
    };
    await writeJob(db, { type, subject, owner_id, paced, ...step });
    const { store, shards } = this.setup;
    if (!owns(shards, owner_id)) return store.signals.send(db, String(shardOf(shards, owner_id)));
    const runner = paced ? this.#pacedRunner : this.#runner;
    if (this.#started) afterCommit(db, () => runner.wakeAt(dueAt));
  }

  async #run(row: JobRow, failures: number): Promise<void> {
    const handler = this.#handlers.get(row.type);
    if (!handler) return this.#setAside(row, new Unreadable(JOB, idOf(row), 'Its type is unknown'));
    try {
      await handler(row);
    } catch (error) {
      const isHopeless = failures >= MOST_FAILURES && this.setup.clock.now() - row.due_at >= LONGEST_FAILING;
      if (!isHopeless || error instanceof StorageUnavailable) throw error;
      await this.#setAside(row, new Unreadable(JOB, idOf(row), error, 'keeps failing'));
    }
  }

  #setAside(row: JobRow, error: Unreadable): Promise<void> {
    return this.setup.setAside.keep(error, {
      serverId: null,
      release: (db) => setJobAside(db, row).then(() => []),
    });
  }
}
