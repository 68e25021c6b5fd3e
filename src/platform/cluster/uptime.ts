import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, DAY, realTime, SECOND } from '../clock.ts';
import { PendingWork } from '../pending-work.ts';
import { readUptimes, writeUptime } from '../store/queries/uptime.ts';
import type { Tables } from '../store/schema.ts';
import type { SetAside } from '../store/set-aside.ts';
import type { Store } from '../store/store.ts';
import { StoredJson, Unreadable } from '../store/stored-json.ts';
import { keepLongOutages } from './long-outages.ts';
import { endedBy, ONGOING, type Outage, sharedOutages, timeWithin } from './outages.ts';
import { firstIdOnShard, makeScope, ONE_SHARD, owns, parseScope, type Shards } from './shards.ts';

const HEARTBEAT = 10 * SECOND;
/** A longer gap between two heartbeats means that the machine was asleep. */
const LONGEST_GAP = 60 * SECOND;
/** Longer than any timer runs. */
const OUTAGES_KEPT_FOR = 8 * DAY;
const CLOCK_JITTER = 2 * SECOND;
const MOST_OUTAGES = 200;

export const OUTAGES = new StoredJson<Outage[]>(
  'list of outages',
  z.array(z.tuple([z.number(), z.number()])),
);

/** Records when nobody could play, so that timers and streaks can be extended by that time. */
export class Uptime {
  readonly work = new PendingWork();
  /** Set only if no bot had run on this database before this process started. */
  firstStartAt: number | undefined;
  #aliveAt: number;
  /** The same moment by real time: a day that the sandbox skips is no outage. */
  #reallyAliveAt = 0;
  #outages: Outage[] = [];
  /** The outages of processes with other shards. Before a change of the shard count, one of them may have had our servers. */
  #others: { shards: Shards; outages: Outage[] }[] = [];
  #online = false;

  #cancelHeartbeat = () => {};
  readonly #events = new EventEmitter<{ online: []; clockWentBack: [] }>();
  /** Discord's own outages of single servers; `until` is infinite while one lasts. */
  readonly #serverOutages = new Map<string, Outage[]>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly shards: Shards = ONE_SHARD,
  ) {
    this.#aliveAt = clock.now();
  }

  async load(setAside: SetAside): Promise<void> {
    const rows = await this.store.read(readUptimes);
    // A set of shards that is new to this database has been down all along.
    if (rows.length > 0) this.#aliveAt = 0;
    else this.firstStartAt = this.clock.now();
    for (const { scope, alive_at, outages: text } of rows) {
      const outages = (await setAside.read(OUTAGES, scope, text, { serverId: null, copy: text })) ?? [];
      if (scope === makeScope(this.shards)) {
        this.#aliveAt = alive_at;
        this.#outages = outages;
      } else {
        this.#others.push({
          shards: parseScope(scope),
          outages: [...outages, [alive_at, ONGOING]],
        });
      }
    }
  }

  onOnline(listener: () => void): void {
    this.#events.on('online', listener);
  }

  /** Called when the machine's clock is earlier than it was at the last heartbeat, before or after a restart. */
  onClockWentBack(listener: () => void): void {
    this.#events.on('clockWentBack', listener);
  }

  setOnline(online: boolean): void {
    if (online === this.#online) return;
    this.#noticeClockWentBack();
    if (online) this.#noteOutage();
    else this.#heartbeat();
    this.#online = online;
    this.#cancelHeartbeat();
    if (!online) return;
    this.#scheduleHeartbeats();
    this.#events.emit('online');
  }

  setServerAvailable(serverId: string, available: boolean): void {
    const now = this.clock.now();
    const outages = (this.#serverOutages.get(serverId) ?? []).slice(1 - MOST_OUTAGES);
    const [from = now, until] = outages.at(-1) ?? [];
    if (available && until === ONGOING)
      this.#serverOutages.set(serverId, [...outages.slice(0, -1), [from, now]]);
    if (!available && until !== ONGOING) this.#serverOutages.set(serverId, [...outages, [now, ONGOING]]);
  }

  get online(): boolean {
    return this.#online;
  }

  isUp(serverId: string): boolean {
    return this.#online && this.#serverOutages.get(serverId)?.at(-1)?.[1] !== ONGOING;
  }

  /** How long this server could not play between `since` and now. */
  lostSince(serverId: string, since: number): number {
    this.#noticeSleep();
    const recent = this.#outages.filter(([, until]) => until > since);
    const unserved = this.#others
      .filter(({ shards }) => owns(shards, serverId))
      .reduce((left, { outages }) => sharedOutages(left, outages), recent);
    return timeWithin([...unserved, ...(this.#serverOutages.get(serverId) ?? [])], since, this.clock.now());
  }

  /** Like `lostSince`, but of this process even if another has the server. */
  lostHere(serverId: string, since: number): number {
    const { shards } = this;
    return this.lostSince(owns(shards, serverId) ? serverId : firstIdOnShard(shards.ids[0] ?? 0), since);
  }

  /**
   * Like `lostSince`, for a server of any process. `aliveAt` is the last time at which it is known to have been served,
   * so another process's outage is in `lost` only once it is over.
   */
  async reportOn(serverId: string, since: number): Promise<{ lost: number; aliveAt: number }> {
    const now = this.clock.now();
    const rows = owns(this.shards, serverId) ? [] : await this.store.read(readUptimes);
    const [latest] = rows
      .filter(({ scope }) => owns(parseScope(scope), serverId))
      .toSorted((a, b) => b.alive_at - a.alive_at);
    if (!latest) {
      const [from = now, until] = this.#serverOutages.get(serverId)?.at(-1) ?? [];
      return { lost: this.lostSince(serverId, since), aliveAt: until === ONGOING ? from : now };
    }
    const outages = OUTAGES.tryRead(latest.scope, latest.outages);
    const lost = outages instanceof Unreadable ? 0 : timeWithin(outages, since, now);
    return { lost, aliveAt: latest.alive_at };
  }

  /** Counts the time since `from` as lost, as when the database could store no move. */
  noteLostSince(from: number): void {
    const now = this.clock.now();
    const earlier = this.#outages.filter(([, until]) => until < from && until > now - OUTAGES_KEPT_FOR);
    const start = Math.min(
      from,
      ...this.#outages.filter(([, until]) => until >= from).map(([begin]) => begin),
    );
    this.#outages = [...earlier, [start, now] as const].slice(-MOST_OUTAGES);
  }

  /** While nothing can be stored, nobody can move. Failures up to a heartbeat apart count as one outage. */
  noteStorageFailure(): void {
    this.noteLostSince(this.clock.now() - HEARTBEAT - SECOND);
  }

  async stop(): Promise<void> {
    await this.work.whenIdle();
    this.setOnline(false);
    await this.work.whenIdle();
  }

  #noteOutage(): void {
    this.noteLostSince(this.#aliveAt);
    this.#noteAlive(this.clock.now());
  }

  #noteAlive(now: number): void {
    this.#aliveAt = now;
    this.#reallyAliveAt = realTime(this.clock).now();
  }

  /** An outage that seems to end in the future would extend every timer until then, so it ends now. */
  #noticeClockWentBack(): void {
    const now = this.clock.now();
    if (now >= this.#aliveAt - CLOCK_JITTER) return;
    this.log.warn({ seconds: Math.round((this.#aliveAt - now) / SECOND) }, "This machine's clock went back");
    this.#noteAlive(now);
    this.#outages = endedBy(this.#outages, now);
    for (const [serverId, outages] of this.#serverOutages)
      this.#serverOutages.set(serverId, endedBy(outages, now));
    this.#events.emit('clockWentBack');
  }

  #noticeSleep(): void {
    if (this.#online && realTime(this.clock).now() - this.#reallyAliveAt > LONGEST_GAP) this.#noteOutage();
  }

  #scheduleHeartbeats(): void {
    this.#heartbeat();
    this.#cancelHeartbeat = realTime(this.clock).after(HEARTBEAT, () => this.#scheduleHeartbeats());
  }

  #heartbeat(): void {
    this.#noticeClockWentBack();
    this.#noticeSleep();
    const now = this.clock.now();
    this.#noteAlive(now);
    const row = { scope: makeScope(this.shards), alive_at: now, outages: JSON.stringify(this.#outages) };
    if (this.work.isIdle) this.work.add(this.#save(row));
  }

  async #save(row: Tables['uptime']): Promise<void> {
    const outages = this.#outages;
    try {
      await this.store.write(async (db) => {
        await writeUptime(db, row);
        await keepLongOutages(db, { shards: this.shards, outages }, this.#others, row.alive_at);
      });
    } catch (error) {
      this.noteLostSince(row.alive_at - HEARTBEAT - SECOND);
      this.log.warn({ err: error }, 'The heartbeat could not be stored');
    }
  }
}
