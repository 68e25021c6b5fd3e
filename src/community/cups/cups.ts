import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../../engine/random.ts';
import type { Place } from '../../matches/match.ts';
import { type Clock, MINUTE } from '../../platform/clock.ts';
import { owns, type Shards, shareOf } from '../../platform/cluster/shards.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import type { JobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { Unreadable } from '../../platform/store/stored-json.ts';
import type { NoteDeed } from '../moderation/deed.ts';
import type { Cup, CupChoices, CupRefusal } from './cup.ts';
import { ARCHIVE_THREADS, CUP_TIMER, OPEN_TABLES, RELEASE_TABLES, SHOW_CUP, STEER_TABLES } from './jobs.ts';
import { noticeJobs, POST_NOTICE } from './notices.ts';
import {
  allOpenCups,
  cupIdsOf,
  findCup,
  lockCup,
  openCupIn,
  openCupsOn,
  type StoredCup,
  setCupAside,
} from './queries.ts';
import { anonymisedCup, newCup } from './rules/entry.ts';
import { runCupTimer } from './rules/run-timer.ts';
import { instructionsOf, tablesToOpen } from './rules/tables.ts';
import type { CupContext } from './rules/timing.ts';
import { anonymiseDamagedCup, saveCup, saveNewCup, tryReadCup } from './storage.ts';

/** A server has room for 1,000 active threads, and a round of the largest cup takes 64. */
export const MOST_OPEN_CUPS = 5;

/** Time for the last results to be posted and read. */
const ARCHIVE_AFTER = MINUTE;
/** In milliseconds, for all processes together. It leaves most of Discord's requests to the matches being played. */
const SHOW_ALL_EVERY = 200;

export interface CupsSetup {
  readonly store: Store;
  readonly setAside: Pick<SetAside, 'keep'>;
  readonly clock: Clock;
  readonly random: Random;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'cancel'>;
  readonly uptime: Pick<Uptime, 'lostSince'>;
}

/** The cup as it now stands. With a refusal it is unchanged, or null if there is none. */
export type CupChanged =
  { readonly refusal: null; readonly cup: Cup } | { readonly refusal: CupRefusal; readonly cup: Cup | null };

/** Decides a change, inside the transaction. It returns `cup` itself to change nothing. */
export type CupDecision = (
  cup: Cup,
  context: CupContext,
  db: Db,
) => Cup | CupRefusal | Promise<Cup | CupRefusal>;

/** The only way to change a stored cup. Whatever has to follow from a change is stored with it, as jobs. */
export class Cups {
  constructor(private readonly setup: CupsSetup) {
    setup.jobs.handle(CUP_TIMER, { run: (id) => this.#runTimer(id) });
  }

  async find(id: string): Promise<Cup | null> {
    const row = await this.setup.store.read((db) => findCup(db, id));
    return this.#read(row);
  }

  async openOn(serverId: string): Promise<Cup[]> {
    return this.#readAll(await this.setup.store.read((db) => openCupsOn(db, serverId)));
  }

  async openIn(channelId: string): Promise<Cup | null> {
    const row = await this.setup.store.read((db) => openCupIn(db, channelId));
    return this.#read(row);
  }

  open(place: Place, choices: CupChoices, note?: NoteDeed): Promise<CupChanged> {
    return this.setup.store.write((db) => this.add(db, place, choices, note));
  }

  /** Like `open`, as part of a larger transaction of the caller's. */
  async add(db: Db, place: Place, choices: CupChoices, note?: NoteDeed): Promise<CupChanged> {
    const others = await this.#readAll(await openCupsOn(db, place.serverId), db);
    const here = others.find(({ channelId }) => channelId === place.channelId);
    if (here) return { refusal: 'channel-has-cup', cup: here };
    if (others.length >= MOST_OPEN_CUPS) return { refusal: 'too-many-cups', cup: null };
    const cup = newCup(place, choices, this.#context());
    if (!(await saveNewCup(db, cup))) return { refusal: 'channel-has-cup', cup: null };
    await this.#scheduleJobs(db, null, cup);
    await note?.(db, { kind: 'cup-opened', channelId: place.channelId });
    return { refusal: null, cup };
  }

  /** With a `serverId`, the cup must belong to that server. */
  change(id: string, serverId: string | null, decide: CupDecision): Promise<CupChanged> {
    return this.setup.store.write((db) => this.changeIn(db, id, serverId, decide));
  }

  /** Like `change`, as part of a larger transaction of the caller's. */
  async changeIn(db: Db, id: string, serverId: string | null, decide: CupDecision): Promise<CupChanged> {
    const row = await lockCup(db, id);
    const before = await this.#read(row, db);
    if (!before || (serverId !== null && before.serverId !== serverId))
      return { refusal: 'unknown-cup', cup: null };
    const decided = await decide(before, this.#context(), db);
    if (typeof decided === 'string') return { refusal: decided, cup: before };
    if (decided === before) return { refusal: null, cup: before };

    const cup = { ...decided, revision: before.revision + 1 };
    await saveCup(db, before, cup);
    // The messages of a cup that is over are never edited again.
    if (before.endedAt === null) await this.#scheduleJobs(db, before, cup);
    return { refusal: null, cup };
  }

  /** For when something other than a change of the cup has left its message outdated. */
  showAgain({ id, serverId }: Pick<Cup, 'id' | 'serverId'>, delayMs = 0): Promise<void> {
    const { store, jobs, clock } = this.setup;
    return store.write((db) =>
      jobs.schedule(db, SHOW_CUP, {
        subject: id,
        owner: { serverId },
        dueAt: clock.now() + delayMs,
        data: null,
      }),
    );
  }

  /** For after an outage, in which their messages or channels may have been deleted. */
  async showAllAgain(): Promise<void> {
    const { store, shards } = this.setup;
    const own = (await store.read(allOpenCups)).filter(({ guild_id }) => owns(shards, guild_id));
    for (const [index, { id, guild_id }] of own.entries())
      await this.showAgain(
        { id, serverId: guild_id },
        Math.round((index * SHOW_ALL_EVERY) / shareOf(shards)),
      );
  }

  async forget(db: Db, userId: string, alias: string): Promise<void> {
    for (const id of await cupIdsOf(db, userId)) {
      const { cup } = await this.changeIn(db, id, null, (before) => anonymisedCup(before, userId, alias));
      if (!cup) await anonymiseDamagedCup(db, id, userId, alias);
    }
  }

  /** A damaged row reads as null. If it was open, it is set aside, so that it no longer blocks its channel. */
  async #read(row: StoredCup | undefined, transaction?: Db): Promise<Cup | null> {
    if (!row) return null;
    const cup = tryReadCup(row);
    if (!(cup instanceof Unreadable)) return cup;
    const { setAside, jobs, clock } = this.setup;
    const { id, guild_id: serverId } = row;
    const release = async (db: Db) => {
      await jobs.schedule(db, RELEASE_TABLES, {
        subject: id,
        owner: { serverId },
        dueAt: clock.now(),
        data: null,
      });
      return setCupAside(db, id, clock.now());
    };
    await setAside.keep(
      cup,
      { serverId, ...(row.open_channel_id && { release, tellsManagers: true }) },
      transaction,
    );
    return null;
  }

  async #readAll(rows: readonly StoredCup[], transaction?: Db): Promise<Cup[]> {
    const cups: (Cup | null)[] = [];
    for (const row of rows) cups.push(await this.#read(row, transaction));
    return cups.filter((cup) => cup !== null);
  }

  async #runTimer(id: string) {
    const { uptime } = this.setup;
    const { cup } = await this.change(id, null, (due, context) =>
      runCupTimer(due, uptime.lostSince(due.serverId, due.timer?.since ?? context.now), context),
    );
    return cup?.timer ? { dueAt: cup.timer.at, data: null } : null;
  }

  async #scheduleJobs(db: Db, before: Cup | null, cup: Cup): Promise<void> {
    const { jobs, clock } = this.setup;
    const schedule = (type: JobType, dueAt = clock.now()) =>
      jobs.schedule(db, type, { subject: cup.id, owner: { serverId: cup.serverId }, dueAt, data: null });
    if (!cup.timer) await jobs.cancel(db, CUP_TIMER, cup.id);
    else if (cup.timer.at !== before?.timer?.at) await schedule(CUP_TIMER, cup.timer.at);

    const hasNew = (listOf: (cup: Cup) => readonly unknown[]) => {
      const known = before ? listOf(before) : [];
      return listOf(cup).some((item) => !known.some((old) => isDeepStrictEqual(old, item)));
    };
    if (hasNew((one) => tablesToOpen(one).map(({ ref }) => ref))) await schedule(OPEN_TABLES);
    if (hasNew(instructionsOf)) await schedule(STEER_TABLES);
    if (before?.rounds.length && (cup.rounds.length > before.rounds.length || cup.endedAt !== null))
      await schedule(ARCHIVE_THREADS, clock.now() + ARCHIVE_AFTER);
    await schedule(SHOW_CUP);
    for (const job of before ? noticeJobs(before, cup, clock.now()) : [])
      await jobs.schedule(db, POST_NOTICE, job);
  }

  #context(): CupContext {
    return { now: this.setup.clock.now(), random: this.setup.random };
  }
}
