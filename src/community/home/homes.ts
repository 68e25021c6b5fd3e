import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, HOUR, isRecent } from '../../platform/clock.ts';
import { type JobType, jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import type { NoteDeed } from '../moderation/deed.ts';
import { nextPost } from './calendar.ts';
import { HOME, type Home, isQuiet, NO_HOME, type Problem } from './home.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** `state` is JSON. */
    homes: { guild_id: string; state: string };
  }
}

async function readHome(db: Db, serverId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('homes')
    .select('state')
    .where('guild_id', '=', serverId)
    .executeTakeFirst();
  return row?.state;
}

/** Gives the stored state, and keeps other transactions from changing it until this one ends. */
export async function lockHome(db: Db, serverId: string): Promise<string> {
  const { state } = await db
    .insertInto('homes')
    .values({ guild_id: serverId, state: '{}' })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ guild_id: serverId }))
    .returning('state')
    .executeTakeFirstOrThrow();
  return state;
}

export async function writeHome(db: Db, serverId: string, state: string): Promise<void> {
  await db.updateTable('homes').set({ state }).where('guild_id', '=', serverId).execute();
}

/** Makes a home's post of the day. */
export const MAKE_POSTS: JobType = { ...jobType('home-posts'), isPaced: true };
/** Posts, edits or deletes the standing message. It is not paced, since a manager is waiting to see it. */
export const SYNC_STANDING = jobType('home-standing');

const NOTE_TAPS_EVERY = HOUR;

export interface HomesSetup {
  readonly store: Store;
  readonly setAside: Pick<SetAside, 'read'>;
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'schedule' | 'cancel'>;
}

type Change = (home: Home) => Home;

const choicesOf = ({ channelId, hour, zone, off }: Home) => ({ channelId, hour, zone, off });

/** Stores each server's home, and keeps its jobs scheduled. */
export class Homes {
  readonly #tapsNotedAt = new LRUCache<string, number>(atMost(50_000));

  constructor(private readonly setup: HomesSetup) {}

  async find(serverId: string): Promise<Home> {
    return this.#read(serverId, (await this.setup.store.read((db) => readHome(db, serverId))) ?? '{}');
  }

  /** Makes a manager's change. The posts follow it from their next time on, and the standing message at once. */
  configure(serverId: string, change: Change, note?: NoteDeed): Promise<Home> {
    const now = this.setup.clock.now();
    return this.#changeAndSchedule(
      serverId,
      (before) => {
        const home = { ...change(before), tappedAt: now };
        const startsAnew = !before.channelId || isQuiet(before, now) || home.off.length < before.off.length;
        const isRetimed = home.hour !== before.hour || home.zone !== before.zone;
        return startsAnew || isRetimed ? { ...home, since: now } : home;
      },
      note,
    );
  }

  /** What has been posted is remembered, so that a new home does not post it again. */
  async reset(serverId: string, note?: NoteDeed): Promise<void> {
    if (!(await this.setup.store.read((db) => readHome(db, serverId)))) return;
    const { channelId, hour, zone, off, problem } = NO_HOME;
    await this.configure(serverId, (home) => ({ ...home, channelId, hour, zone, off, problem }), note);
  }

  /** Stops the posts, or with null lets them go on. It does nothing if the home has left that channel meanwhile. */
  async setProblem(serverId: string, channelId: string, problem: Problem | null): Promise<void> {
    const stored = await this.find(serverId);
    if (stored.channelId !== channelId || stored.problem === problem) return;
    await this.#changeAndSchedule(serverId, (home) =>
      home.channelId === channelId ? { ...home, problem } : home,
    );
  }

  /** Stores what a job has done. */
  async record(serverId: string, change: Change): Promise<void> {
    await this.setup.store.write((db) => this.#change(db, serverId, change));
  }

  async refreshStandingMessage(serverId: string): Promise<void> {
    const { store, clock } = this.setup;
    if (!(await this.find(serverId)).channelId) return;
    await store.write((db) => this.#schedule(db, SYNC_STANDING, serverId, clock.now()));
  }

  /** Call it for every command and click. It acts at most once an hour for each server, and says whether it did. */
  async noteTap(serverId: string): Promise<boolean> {
    const { store, clock } = this.setup;
    if (isRecent(clock, this.#tapsNotedAt.get(serverId), NOTE_TAPS_EVERY)) return false;
    const now = clock.now();
    this.#tapsNotedAt.set(serverId, now);
    if (!(await this.find(serverId)).channelId) return false;
    await store.write(async (db) => {
      const before = await this.#read(serverId, await lockHome(db, serverId), db);
      const wasQuiet = isQuiet(before, now);
      const home = { ...before, tappedAt: now, since: wasQuiet ? now : before.since };
      await writeHome(db, serverId, JSON.stringify(home));
      if (wasQuiet) await this.#schedulePosts(db, serverId, home);
    });
    return true;
  }

  async #read(serverId: string, text: string, db?: Db): Promise<Home> {
    const damage = { serverId, copy: text, tellsManagers: true };
    return (await this.setup.setAside.read(HOME, serverId, text, damage, db)) ?? HOME.salvage(text);
  }

  #changeAndSchedule(serverId: string, change: Change, note?: NoteDeed): Promise<Home> {
    const { store, clock } = this.setup;
    return store.write(async (db) => {
      await ensureServer(db, serverId);
      let before = NO_HOME;
      const home = await this.#change(db, serverId, (stored) => {
        before = stored;
        return change(stored);
      });
      if (!isDeepStrictEqual(choicesOf(before), choicesOf(home))) await note?.(db, { kind: 'home' });
      await this.#schedulePosts(db, serverId, home);
      await this.#schedule(db, SYNC_STANDING, serverId, clock.now());
      return home;
    });
  }

  async #change(db: Db, serverId: string, change: Change): Promise<Home> {
    const home = change(await this.#read(serverId, await lockHome(db, serverId), db));
    await writeHome(db, serverId, JSON.stringify(home));
    return home;
  }

  #schedulePosts(db: Db, serverId: string, home: Home): Promise<void> {
    const { jobs, clock } = this.setup;
    const next = nextPost(home, clock.now());
    return next ? this.#schedule(db, MAKE_POSTS, serverId, next.at) : jobs.cancel(db, MAKE_POSTS, serverId);
  }

  #schedule(db: Db, type: JobType, serverId: string, dueAt: number): Promise<void> {
    return this.setup.jobs.schedule(db, type, { subject: serverId, owner: { serverId }, dueAt, data: null });
  }
}
