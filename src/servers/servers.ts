import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Clock, DAY } from '../clock.ts';
import type { Shards } from '../cluster/shards.ts';
import type { Matches } from '../matches/matches.ts';
import { chosenOptionsSchema } from '../matches/options.ts';
import { pause } from '../matches/play/end-match.ts';
import { countOldMatches } from '../records/record-match.ts';
import { deleteSomeRecords, lockRecords, writeSharing } from '../store/queries/records.ts';
import {
  deleteSomeOfServer,
  ensureServer,
  firstGuildRemovedBefore,
  listServers,
  readServerSettings,
  setServerRemoved,
  writeServerSettings,
} from '../store/queries/servers.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';

const KEPT_AFTER_REMOVAL = 30 * DAY;

const settingsSchema = z.object({
  /** Where matches may be opened, their threads included. Empty means anywhere. */
  channels: z.array(z.string()).default([]),
  defaults: chosenOptionsSchema.default({}),
  /** The server's name on the all-servers boards, or null to stay off them. */
  sharedAs: z.string().nullable().default(null),
  /** The language of public messages, or null to follow the server's own. */
  language: z.string().nullable().default(null),
});

export type ServerSettings = z.infer<typeof settingsSchema>;

const readSettings = (text = '{}'): ServerSettings => settingsSchema.parse(JSON.parse(text));

export const DEFAULT_SERVER_SETTINGS = readSettings();
/** As many as fit in a message that lists them. */
export const MOST_ALLOWED_CHANNELS = 50;

/** What is kept for each Discord server: its settings, and whether the bot is still on it. */
export class Servers {
  /** Asked for every board shown. A server belongs to one process, so nobody else changes these. */
  readonly #languages = new LRUCache<string, Promise<string | null>>({ max: 10_000 });

  constructor(
    private readonly store: Store,
    private readonly matches: Matches,
    private readonly clock: Clock,
    private readonly shards: Shards,
  ) {}

  async settings(serverId: string): Promise<ServerSettings> {
    return readSettings(await this.store.read((db) => readServerSettings(db, serverId)));
  }

  language(serverId: string): Promise<string | null> {
    const known = this.#languages.get(serverId);
    if (known) return known;
    const language = this.settings(serverId).then((settings) => settings.language);
    this.#languages.set(serverId, language);
    language.catch(() => this.#languages.delete(serverId));
    return language;
  }

  /** Null, with nothing changed, if that would allow too many channels. */
  changeSettings(
    serverId: string,
    change: (settings: ServerSettings) => ServerSettings,
  ): Promise<ServerSettings | null> {
    const stored = this.store.write(async (db) => {
      await ensureServer(db, serverId);
      await lockRecords(db, serverId);
      const settings = change(readSettings(await readServerSettings(db, serverId)));
      if (settings.channels.length > MOST_ALLOWED_CHANNELS) return null;
      await writeServerSettings(db, serverId, JSON.stringify(settings));
      await writeSharing(db, serverId, settings.sharedAs);
      return settings;
    });
    return stored.finally(() => this.#languages.delete(serverId));
  }

  joined(serverId: string): Promise<void> {
    return this.store.write((db) => setServerRemoved(db, serverId, null));
  }

  /** Matches pause rather than close, since a bot is often removed only to be invited again. */
  async removed(serverId: string): Promise<void> {
    for (const id of await this.matches.openIdsOn(serverId)) {
      await this.matches.change(id, null, (match, context) =>
        match.status === 'playing' ? pause(match, 'removed', context) : match,
      );
    }
    await this.store.write((db) => setServerRemoved(db, serverId, this.clock.now()));
  }

  /** Catches up on servers that removed or invited the bot while it was away, and on matches from before an upgrade. */
  async reconcile(isMember: (serverId: string) => boolean): Promise<void> {
    for (const { id, removed_at } of await this.store.read((db) => listServers(db, this.shards))) {
      if (isMember(id) && removed_at !== null) await this.joined(id);
      if (!isMember(id) && removed_at === null) await this.removed(id);
    }
    await this.purge();
    await countOldMatches(this.store);
  }

  /** Deletes all data of servers that removed the bot long enough ago, in batches, so that play goes on. */
  async purge(): Promise<void> {
    const deleteBatch = async (db: Db) => {
      const id = await firstGuildRemovedBefore(db, this.shards, this.clock.now() - KEPT_AFTER_REMOVAL);
      if (id !== undefined && !(await deleteSomeRecords(db, id))) await deleteSomeOfServer(db, id);
      return id;
    };
    for (let id = await this.store.write(deleteBatch); id; id = await this.store.write(deleteBatch)) {
      this.#languages.delete(id);
      await setImmediate();
    }
  }
}
