import { LRUCache } from 'lru-cache';
import type { User } from '../matches/match.ts';
import { type Clock, MINUTE } from '../platform/clock.ts';
import { StorageUnavailable, type Store } from '../platform/store/store.ts';
import { hasOtherSeenName, writeSeenName } from './queries/players.ts';

/** Keeps the names in the records as people last used the bot. Discord tells a bot of renames only with a privileged intent. */
export class SeenNames {
  /** An entry holds for a minute, since somebody who had no records may have some by then. */
  readonly #noted = new LRUCache<string, { name: string; minute: number; stored: Promise<void> }>({
    max: 10_000,
  });

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  note(serverId: string, user: User): Promise<void> {
    const key = `${serverId} ${user.userId}`;
    const minute = Math.floor(this.clock.now() / MINUTE);
    const noted = this.#noted.get(key);
    if (noted?.name === user.name && noted.minute === minute) return noted.stored;
    const stored = this.#store(serverId, user).catch((error) => {
      this.#noted.delete(key);
      if (!(error instanceof StorageUnavailable)) throw error;
    });
    this.#noted.set(key, { name: user.name, minute, stored });
    return stored;
  }

  async #store(serverId: string, { userId, name }: User): Promise<void> {
    if (await this.store.read((db) => hasOtherSeenName(db, serverId, userId, name)))
      await this.store.write((db) => writeSeenName(db, serverId, userId, name), false);
  }
}
