import type { Logger } from 'pino';
import { type Clock, DAY, SECOND } from '../clock.ts';
import type { Store } from '../store/store.ts';
import { readUptime, writeUptime } from '../store/uptime-rows.ts';

type Outage = readonly [from: number, until: number];

const HEARTBEAT = 10 * SECOND;
/** A longer silence between two heartbeats means that the machine slept. */
const LONGEST_SILENCE = 60 * SECOND;
/** Longer than any timer runs. */
const OUTAGES_KEPT_FOR = 8 * DAY;
const MOST_OUTAGES = 200;
const ONGOING = Number.POSITIVE_INFINITY;
const SCOPE = 'bot';

/** Remembers when nobody could play, so that this time is given back before any deadline counts. */
export class Uptime {
  #aliveAt: number;
  #outages: Outage[] = [];
  #online = false;
  #saving: Promise<void> | null = null;
  #cancelBeat = () => {};
  #onOnline = () => {};
  /** Discord's own outages of single servers; `until` is infinite while one lasts. */
  readonly #guildOutages = new Map<string, Outage[]>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    this.#aliveAt = clock.now();
  }

  async load(): Promise<void> {
    const row = await this.store.read((db) => readUptime(db, SCOPE));
    if (!row) return;
    this.#aliveAt = row.alive_at;
    this.#outages = JSON.parse(row.outages);
  }

  whenOnline(listener: () => void): void {
    this.#onOnline = listener;
  }

  setOnline(online: boolean): void {
    if (online === this.#online) return;
    if (online) this.#noteOutage();
    else this.#beat();
    this.#online = online;
    this.#cancelBeat();
    if (!online) return;
    this.#keepBeating();
    this.#onOnline();
  }

  setGuildAvailable(guildId: string, available: boolean): void {
    const now = this.clock.now();
    const outages = (this.#guildOutages.get(guildId) ?? []).slice(1 - MOST_OUTAGES);
    const [from = now, until] = outages.at(-1) ?? [];
    if (available && until === ONGOING)
      this.#guildOutages.set(guildId, [...outages.slice(0, -1), [from, now]]);
    if (!available && until !== ONGOING) this.#guildOutages.set(guildId, [...outages, [now, ONGOING]]);
  }

  get online(): boolean {
    return this.#online;
  }

  isUp(guildId: string): boolean {
    return this.#online && this.#guildOutages.get(guildId)?.at(-1)?.[1] !== ONGOING;
  }

  /** How long this server could not play between `since` and now. */
  lostSince(guildId: string, since: number): number {
    this.#noticeSleep();
    const now = this.clock.now();
    const outages = [...this.#outages, ...(this.#guildOutages.get(guildId) ?? [])];
    let lost = 0;
    // The bot's outages and the server's may overlap.
    let countedUntil = since;
    for (const [from, until] of outages.sort(([a], [b]) => a - b)) {
      const end = Math.min(until, now);
      lost += Math.max(0, end - Math.max(from, countedUntil));
      countedUntil = Math.max(countedUntil, end);
    }
    return lost;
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
    await this.#saving;
    this.setOnline(false);
    await this.#saving;
  }

  #noteOutage(): void {
    this.noteLostSince(this.#aliveAt);
    this.#aliveAt = this.clock.now();
  }

  #noticeSleep(): void {
    if (this.#online && this.clock.now() - this.#aliveAt > LONGEST_SILENCE) this.#noteOutage();
  }

  #keepBeating(): void {
    this.#beat();
    this.#cancelBeat = this.clock.after(HEARTBEAT, () => this.#keepBeating());
  }

  #beat(): void {
    this.#noticeSleep();
    const now = this.clock.now();
    this.#aliveAt = now;
    const row = { scope: SCOPE, alive_at: now, outages: JSON.stringify(this.#outages) };
    this.#saving ??= this.store
      .write((db) => writeUptime(db, row))
      .catch((error) => {
        this.noteLostSince(now - HEARTBEAT - SECOND);
        this.log.warn({ err: error }, 'The heartbeat could not be stored');
      })
      .finally(() => {
        this.#saving = null;
      });
  }
}
