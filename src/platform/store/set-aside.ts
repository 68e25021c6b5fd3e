import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { atMost } from '../cache-bound.ts';
import { type Clock, isRecent, MINUTE } from '../clock.ts';
import * as rows from './queries/set-aside.ts';
import type { Db } from './schema.ts';
import type { Store } from './store.ts';
import { type StoredJson, Unreadable } from './stored-json.ts';
import { afterCommit } from './transaction.ts';

/** Other processes leave notices too. */
const READ_NOTICES_EVERY = MINUTE;

export interface Damage {
  /** The record goes when this server's data does. */
  readonly serverId: string | null;
  /** The damaged text, if its row can be overwritten. */
  readonly copy?: string;
  /** Whether the server's managers are told. */
  readonly tellsManagers?: boolean;
  /** Frees whatever the damaged row holds up, and gives the ids of the people who are told. */
  readonly release?: (db: Db) => Promise<readonly string[]>;
}

/**
 * What happens to anything stored that cannot be read: it is kept, logged once, and its owners get a notice. The
 * caller goes on without it.
 */
export class SetAside {
  /** Saves a write at each read of a row that stays damaged. */
  readonly #known = new LRUCache<string, true>(atMost(10_000));
  /** By reader, the kinds of their notices. Kept here, since every click looks. */
  #notices = new Map<string, string[]>();
  #noticesReadAt: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Null if the text is damaged. Within a transaction, pass it as `db`. */
  async read<T>(json: StoredJson<T>, id: string, text: string, damage: Damage, db?: Db): Promise<T | null> {
    const value = json.tryRead(id, text);
    if (!(value instanceof Unreadable)) return value;
    await this.keep(value, damage, db);
    return null;
  }

  /** Within a transaction, pass it as `db`. */
  async keep(error: Unreadable, damage: Damage, db?: Db): Promise<void> {
    const { kind, id } = error;
    const { serverId: guild_id, copy = null, tellsManagers, release } = damage;
    const checksum = crc32(copy ?? '');
    const key = `${kind} ${id} ${checksum}`;
    if (!release && this.#known.has(key)) return;
    const write = async (transaction: Db) => {
      const people = (await release?.(transaction)) ?? [];
      const row = { kind, id, checksum, guild_id, copy, found_at: this.clock.now() };
      const isNew = await rows.insertSetAside(transaction, row);
      const readers = tellsManagers && guild_id ? [guild_id, ...people] : people;
      if (isNew)
        await rows.insertNotices(
          transaction,
          readers.map((reader_id) => ({ reader_id, kind, guild_id })),
        );
      afterCommit(transaction, () => {
        this.#known.set(key, true);
        this.#noticesReadAt = undefined;
        if (isNew) this.log.error({ err: error, kind, id, serverId: guild_id }, 'Stored data was set aside');
      });
    };
    await (db ? write(db) : this.store.write(write));
  }

  /** Gives the kinds of what these readers have not yet been told of, and counts them as told. */
  async takeNotices(readerIds: readonly string[]): Promise<string[]> {
    const { store, clock } = this;
    if (!isRecent(clock, this.#noticesReadAt, READ_NOTICES_EVERY)) {
      this.#noticesReadAt = clock.now();
      const notices = new Map<string, string[]>();
      for (const { reader_id, kind } of await store.read(rows.allNotices))
        notices.set(reader_id, [...(notices.get(reader_id) ?? []), kind]);
      this.#notices = notices;
    }
    const taken = new Set<string>();
    for (const readerId of readerIds) {
      const kinds = this.#notices.get(readerId) ?? [];
      this.#notices.delete(readerId);
      for (const kind of kinds)
        if (await store.write((db) => rows.takeNotice(db, readerId, kind))) taken.add(kind);
    }
    return [...taken];
  }

  forget(db: Db, userId: string, alias: string): Promise<void> {
    return rows.forgetInSetAside(db, userId, alias);
  }
}
