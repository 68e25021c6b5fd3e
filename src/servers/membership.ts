import { type Clock, DAY } from '../clock.ts';
import type { Shards } from '../cluster/shards.ts';
import { type JobHandler, jobType } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Matches } from '../matches/matches.ts';
import { pause } from '../matches/play/end-match.ts';
import { deleteSomeRecords } from '../store/queries/records.ts';
import { deleteSomeOfServer, listServers, setServerRemoved } from '../store/queries/servers.ts';
import type { Store } from '../store/store.ts';
import { afterCommit } from '../store/transaction.ts';
import type { Servers } from './settings.ts';

const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Deletes all data of a server that removed the bot, a batch at each step. */
const PURGE_SERVER = jobType('purge-server');
/** Finds the servers that removed or invited the bot while it was offline. */
const RECONCILE_SERVERS = jobType('reconcile-servers');

export interface MembershipSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Jobs;
  readonly matches: Pick<Matches, 'openIdsOn' | 'change'>;
  readonly servers: Pick<Servers, 'clearCache'>;
  /** Whether Discord lists the bot on this server. It is asked only while the bot is online. */
  isMember(serverId: string): boolean;
}

/** Follows which servers the bot is on, and deletes a server's data some time after it has left. */
export class Membership {
  constructor(private readonly setup: MembershipSetup) {
    setup.jobs.handle(PURGE_SERVER, this.#purge());
    setup.jobs.handle(RECONCILE_SERVERS, { run: () => this.#reconcile().then(() => null) });
  }

  joined(serverId: string): Promise<void> {
    return this.setup.store.write(async (db) => {
      await this.setup.jobs.cancel(db, PURGE_SERVER, serverId);
      await setServerRemoved(db, serverId, null);
    });
  }

  /** Matches pause rather than close, since a bot is often removed only to be invited again. */
  async removed(serverId: string): Promise<void> {
    const { store, clock, jobs, matches } = this.setup;
    for (const id of await matches.openIdsOn(serverId)) {
      await matches.change(id, null, (match, context) =>
        match.status === 'playing' ? pause(match, 'removed', context) : match,
      );
    }
    await store.write(async (db) => {
      const now = clock.now();
      if (!(await setServerRemoved(db, serverId, now))) return;
      const dueAt = now + KEPT_AFTER_REMOVAL;
      await jobs.schedule(db, PURGE_SERVER, { subject: serverId, owner: { serverId }, dueAt, data: null });
    });
  }

  /** Call it at each new gateway session, since Discord does not replay the events that the bot missed. */
  scheduleReconcile(): Promise<void> {
    const { store, jobs } = this.setup;
    return store.write((db) => jobs.schedule(db, RECONCILE_SERVERS, jobs.forThisProcess(null)));
  }

  async #reconcile(): Promise<void> {
    const { store, shards, isMember } = this.setup;
    for (const { id, removed_at } of await store.read((db) => listServers(db, shards))) {
      if (isMember(id) && removed_at !== null) await this.joined(id);
      if (!isMember(id) && removed_at === null) await this.removed(id);
    }
  }

  #purge(): JobHandler {
    const { clock, servers, isMember } = this.setup;
    return {
      async inTransaction(db, serverId) {
        // The server may have invited the bot back while it was offline.
        if (isMember(serverId)) {
          await setServerRemoved(db, serverId, null);
          return null;
        }
        const hasMore = (await deleteSomeRecords(db, serverId)) || (await deleteSomeOfServer(db, serverId));
        afterCommit(db, () => servers.clearCache(serverId));
        return hasMore ? { dueAt: clock.now(), data: null } : null;
      },
    };
  }
}
