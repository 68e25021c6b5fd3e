import { z } from 'zod';
import type { Matches } from '../../matches/matches.ts';
import { pause } from '../../matches/play/end-match.ts';
import { forgetServerInBoards } from '../../matches/queries/boards.ts';
import { type Clock, DAY } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import { type JobType, jobType, type NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { bringJobsForward } from '../../platform/store/queries/jobs.ts';
import { listServers, readServerRemoved, setServerRemoved } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { afterCommit } from '../../platform/store/transaction.ts';
import { deleteSomeRecords } from '../../records/queries/records.ts';
import type { Bars } from '../moderation/bars.ts';
import { deleteOldDeeds } from '../moderation/deeds.ts';
import { deleteSomeOfServer } from './queries/purge.ts';
import { claimWelcome } from './queries/welcomes.ts';
import type { Servers } from './settings.ts';

export const DAYS_KEPT = 30;

/**
 * Deletes all data of a server that removed the bot, a batch at each step. Before that it counts down the days in
 * its data, one at each step however late that comes, so that a wrong clock cannot skip them.
 */
const PURGE_SERVER: JobType<number> = {
  name: 'purge-server',
  parseData: (json) => z.int().parse(json),
  firstData: DAYS_KEPT - 1,
};
/** Finds the servers that removed or invited the bot while it was offline, and deletes deeds that are too old. */
const RECONCILE_SERVERS = jobType('reconcile-servers');

export interface MembershipSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Jobs;
  readonly matches: Matches;
  readonly servers: Servers;
  readonly bars: Pick<Bars, 'clearCache'>;
  /** Whether Discord lists the bot on this server. It is asked only while the bot is online. */
  isMember(serverId: string): boolean;
}

/** Follows which servers the bot is on, and deletes a server's data some time after it has left. */
export class Membership {
  constructor(private readonly setup: MembershipSetup) {
    setup.jobs.handle(PURGE_SERVER, {
      inTransaction: (db, id, daysLeft) => this.#purgeStep(db, id, daysLeft),
    });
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
    const { matches, store } = this.setup;
    // A server that invites the bot back knows it already.
    await store.write((db) => claimWelcome(db, serverId));
    for (const id of await matches.openIdsOn(serverId)) {
      await matches.change(id, null, (match, context) =>
        match.status === 'playing' ? pause(match, 'removed', context) : match,
      );
    }
    await this.#startCountdown(serverId);
  }

  /** Discord never says when a server with only the commands removes them, so its days count from its last use. */
  async usedWithoutBot(serverId: string): Promise<void> {
    if (!this.setup.isMember(serverId)) await this.#startCountdown(serverId);
  }

  /**
   * Call it at each new gateway session, since Discord does not replay the events that the bot missed,
   * and once a day, in case the clock has been corrected.
   */
  scheduleReconcile(): Promise<void> {
    const { store, jobs } = this.setup;
    return store.write((db) => jobs.schedule(db, RECONCILE_SERVERS, jobs.forThisProcess(null)));
  }

  async #reconcile(): Promise<void> {
    const { store, clock, shards, isMember } = this.setup;
    const now = clock.now();
    // A step that is further off than a day was scheduled while the clock was ahead.
    await store.write((db) => bringJobsForward(db, shards, PURGE_SERVER.name, now + DAY));
    await store.write((db) => deleteOldDeeds(db, now));
    for (const { id, removed_at } of await store.read((db) => listServers(db, shards))) {
      if (isMember(id) && removed_at !== null) await this.joined(id);
      if (!isMember(id) && removed_at === null) await this.removed(id);
    }
  }

  #startCountdown(serverId: string): Promise<void> {
    const { store, clock, jobs } = this.setup;
    return store.write(async (db) => {
      const now = clock.now();
      if (!(await setServerRemoved(db, serverId, now))) return;
      const firstStep = { dueAt: now + DAY, data: DAYS_KEPT - 1 };
      await jobs.schedule(db, PURGE_SERVER, { subject: serverId, owner: { serverId }, ...firstStep });
    });
  }

  async #purgeStep(db: Db, serverId: string, daysLeft: number): Promise<NextStep<number>> {
    const { clock, servers, bars, isMember } = this.setup;
    // The server may have invited the bot back while it was offline.
    if (isMember(serverId)) {
      await setServerRemoved(db, serverId, null);
      return null;
    }
    const now = clock.now();
    const removedAt = (await readServerRemoved(db, serverId)) ?? 0;
    // The removal was noted while the clock was ahead.
    if (removedAt > now) await setServerRemoved(db, serverId, now);
    // A clock that was ahead for a moment has used up a step early, so the date must agree with the count.
    if (daysLeft > 0 || now < removedAt + DAYS_KEPT * DAY) {
      return { dueAt: now + DAY, data: Math.max(0, daysLeft - 1) };
    }
    const hasMore = (await deleteSomeRecords(db, serverId)) || (await deleteSomeOfServer(db, serverId));
    if (!hasMore) await forgetServerInBoards(db, serverId);
    for (const cached of [servers, bars]) afterCommit(db, () => cached.clearCache(serverId));
    return hasMore ? { dueAt: now, data: 0 } : null;
  }
}
