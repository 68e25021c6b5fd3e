import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { LOOKS } from '../../engine/looks.ts';
import { chosenOptionsSchema } from '../../matches/options.ts';
import { atMost } from '../../platform/cache-bound.ts';
import {
  ensureServer,
  lockServer,
  readServerSettings,
  writeServerSettings,
} from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import { writeSharing } from '../../records/queries/records.ts';
import type { DeedKind, NoteDeed } from '../moderation/deed.ts';

const settingsSchema = z.object({
  /** Where matches may be opened, with all that these hold. Empty means anywhere, unless `closed`. */
  channels: z.array(z.string()).default([]),
  /** A manager took the last channel off that list, so matches may be opened nowhere. */
  closed: z.boolean().default(false),
  /** Where matches may not be opened, although they otherwise could. */
  disallowed: z.array(z.string()).default([]),
  defaults: chosenOptionsSchema.default({}),
  /** The server's name on the all-servers leaderboards, or null to stay off them. */
  sharedAs: z.string().nullable().default(null),
  /** The role that passes to the winner of each cup. */
  championRoleId: z.string().nullable().default(null),
  /** The role whose holders may run cups and runs, as moderators may. */
  organiserRoleId: z.string().nullable().default(null),
  /** The language of public messages, or null to follow the server's own. */
  language: z.string().nullable().default(null),
  look: z.enum(LOOKS).default(LOOKS[0]),
  /** Whether ranked games, against people on other servers, may be begun here. */
  allowsRanked: z.boolean().default(true),
});

export type ServerSettings = z.infer<typeof settingsSchema>;
type Essentials = Pick<ServerSettings, 'language' | 'look' | 'organiserRoleId'>;

export const SETTINGS = new StoredJson('settings', settingsSchema);

export const DEFAULT_SERVER_SETTINGS = settingsSchema.parse({});
/** Allowed and disallowed together: as many as fit in a message that lists them. */
export const MOST_ALLOWED_CHANNELS = 50;

/** What a manager did, to get from one state of the settings to another. */
function settingDeeds(before: ServerSettings, after: ServerSettings): DeedKind[] {
  const kinds: Record<keyof ServerSettings, DeedKind | null> = {
    channels: 'channels',
    closed: 'channels',
    disallowed: 'channels',
    defaults: 'defaults',
    // A server that is renamed shares under its new name, which is nobody's deed.
    sharedAs: after.sharedAs === null ? 'sharing-off' : before.sharedAs === null ? 'sharing-on' : null,
    championRoleId: 'champion-role',
    organiserRoleId: 'organiser-role',
    language: 'language',
    look: 'look',
    allowsRanked: after.allowsRanked ? 'ranked-on' : 'ranked-off',
  };
  const names = Object.keys(kinds) as (keyof ServerSettings)[];
  const changed = names.filter((name) => !isDeepStrictEqual(before[name], after[name]));
  return [...new Set(changed.flatMap((name) => kinds[name] ?? []))];
}

/** Each server's settings. */
export class Servers {
  /** Cached, because every board and every tap needs them. Only the process that owns a server changes its settings. */
  readonly #essentials = new LRUCache<string, Promise<Essentials>>(atMost(10_000));

  constructor(
    private readonly store: Store,
    private readonly setAside: SetAside,
  ) {}

  async settings(serverId: string): Promise<ServerSettings> {
    const text = await this.store.read((db) => readServerSettings(db, serverId));
    const settings = SETTINGS.tryRead(serverId, text ?? '{}');
    return settings instanceof Unreadable
      ? this.store.write((db) => this.#change(db, serverId, (kept) => kept))
      : settings;
  }

  essentials(serverId: string): Promise<Essentials> {
    const known = this.#essentials.get(serverId);
    if (known) return known;
    const essentials = this.settings(serverId).then(({ language, look, organiserRoleId }) => ({
      language,
      look,
      organiserRoleId,
    }));
    this.#essentials.set(serverId, essentials);
    essentials.catch(() => this.#essentials.delete(serverId));
    return essentials;
  }

  /** Returns null and changes nothing if the new settings list too many channels. */
  changeSettings(
    serverId: string,
    change: (settings: ServerSettings) => ServerSettings,
    note?: NoteDeed,
  ): Promise<ServerSettings | null> {
    const stored = this.store.write(async (db) => {
      let fits = true;
      let deeds: DeedKind[] = [];
      const settings = await this.#change(db, serverId, (before) => {
        const after = change(before);
        fits = after.channels.length + after.disallowed.length <= MOST_ALLOWED_CHANNELS;
        if (fits) deeds = settingDeeds(before, after);
        return fits ? after : before;
      });
      for (const kind of deeds) await note?.(db, { kind });
      return fits ? settings : null;
    });
    return stored.finally(() => this.clearCache(serverId));
  }

  clearCache(serverId: string): void {
    this.#essentials.delete(serverId);
  }

  /** Damaged settings are replaced by what can be read of them, so that sharing always agrees with what they show. */
  async #change(
    db: Db,
    serverId: string,
    change: (settings: ServerSettings) => ServerSettings,
  ): Promise<ServerSettings> {
    await ensureServer(db, serverId);
    await lockServer(db, serverId);
    const text = (await readServerSettings(db, serverId)) ?? '{}';
    const damage = { serverId, copy: text, tellsManagers: true };
    const settings = change(
      (await this.setAside.read(SETTINGS, serverId, text, damage, db)) ?? SETTINGS.salvage(text),
    );
    await writeServerSettings(db, serverId, JSON.stringify(settings));
    await writeSharing(db, serverId, settings.sharedAs);
    return settings;
  }
}
