import { LRUCache } from 'lru-cache';
import type { User } from '../../matches/match.ts';
import { type BarRow, barsOn, findBar, insertBar, takeBar } from '../../matches/queries/bars.ts';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import { jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { ensureServer, lockServer } from '../../platform/store/queries/servers.ts';
import type { NoteDeed } from './deed.ts';
import { type EvictionSetup, evict, type Stakes, stakesOf } from './eviction.ts';

export const MOST_BARS = 1000;

/**
 * Evicts once more, for a tap that had passed the gate when the bar came, and in case of a crash. Its subject is the
 * server's id and the digest.
 */
const EVICT_AGAIN = jobType('evict-again');
const EVICT_AGAIN_AFTER = 10 * SECOND;

export interface BarsSetup extends EvictionSetup {
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule'>;
}

/** Who is barred from each server's games. A bar goes by a digest, so that being forgotten does not lift it. */
export class Bars {
  /** Cached, because every tap needs it. A server's taps, its moderators' included, all reach one process. */
  readonly #digests = new LRUCache<string, Promise<ReadonlySet<string>>>(atMost(10_000));

  constructor(private readonly setup: BarsSetup) {
    setup.store.onReconnect(() => this.#digests.clear());
    setup.jobs.handle(EVICT_AGAIN, {
      run: async (subject) => {
        const [serverId = '', digest = ''] = subject.split(' ');
        const userId = (await this.find(serverId, digest))?.user_id;
        if (userId) await evict(setup, serverId, userId);
        return null;
      },
    });
  }

  async has(serverId: string, userId: string): Promise<boolean> {
    const digests = await this.#digestsOn(serverId);
    return digests.size > 0 && digests.has(digestOf(userId));
  }

  /** The latest first. */
  list(serverId: string): Promise<BarRow[]> {
    return this.setup.store.read((db) => barsOn(db, serverId));
  }

  find(serverId: string, digest: string): Promise<BarRow | undefined> {
    return this.setup.store.read((db) => findBar(db, serverId, digest));
  }

  stakesOf(serverId: string, userId: string, moderatorId: string): Promise<Stakes> {
    return stakesOf(this.setup, serverId, userId, moderatorId);
  }

  /** Bars somebody, and takes them out of what they are in. False if the server has too many bars. */
  async add(serverId: string, target: User, note: NoteDeed): Promise<boolean> {
    const { store, clock, jobs } = this.setup;
    const { userId, name } = target;
    const digest = digestOf(userId);
    const stored = store.write(async (db) => {
      await ensureServer(db, serverId);
      await lockServer(db, serverId);
      const held = await barsOn(db, serverId);
      if (held.some((bar) => bar.digest === digest)) return true;
      if (held.length >= MOST_BARS) return false;
      const now = clock.now();
      await insertBar(db, { guild_id: serverId, digest, user_id: userId, name, barred_at: now });
      await note(db, { kind: 'barred', target });
      const job = { subject: `${serverId} ${digest}`, owner: { serverId }, data: null };
      await jobs.schedule(db, EVICT_AGAIN, { ...job, dueAt: now + EVICT_AGAIN_AFTER });
      return true;
    });
    if (!(await stored.finally(() => this.clearCache(serverId)))) return false;
    await evict(this.setup, serverId, userId);
    return true;
  }

  /** Gives the bar, or undefined if there was none. */
  lift(serverId: string, digest: string, note: NoteDeed): Promise<BarRow | undefined> {
    const lifted = this.setup.store.write(async (db) => {
      const bar = await takeBar(db, serverId, digest);
      if (bar) await note(db, { kind: 'bar-lifted', target: { userId: bar.user_id, name: bar.name } });
      return bar;
    });
    return lifted.finally(() => this.clearCache(serverId));
  }

  clearCache(serverId: string): void {
    this.#digests.delete(serverId);
  }

  #digestsOn(serverId: string): Promise<ReadonlySet<string>> {
    const known = this.#digests.get(serverId);
    if (known) return known;
    const digests = this.list(serverId).then((bars) => new Set(bars.map(({ digest }) => digest)));
    this.#digests.set(serverId, digests);
    digests.catch(() => this.clearCache(serverId));
    return digests;
  }
}
