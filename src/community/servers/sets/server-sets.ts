import type { Random } from '../../../engine/random.ts';
import type { GameSet } from '../../../engine/sets/set.ts';
import { makeStrip } from '../../../engine/strip.ts';
import { randomId } from '../../../matches/ids.ts';
import { type Forecast, type OwnSet, ownSetOf, ownSetSchema } from '../../../matches/own-set.ts';
import type { Background } from '../../../platform/background.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { FairQueue } from '../../../platform/fair-queue.ts';
import { ensureServer, lockServer } from '../../../platform/store/queries/servers.ts';
import type { Db, Tables } from '../../../platform/store/schema.ts';
import type { SetAside } from '../../../platform/store/set-aside.ts';
import type { Store } from '../../../platform/store/store.ts';
import { StoredJson } from '../../../platform/store/stored-json.ts';
import type { DeedKind, NoteDeed } from '../../moderation/deed.ts';
import { deleteSet, setsOn, writeSet } from '../queries/sets.ts';

/** With the built-in set, they fit in one of Discord's menus. */
export const MOST_SETS = 20;
/** Short, because it shares a button's 100 characters with a user's id and all of a match's options. */
const ID_LENGTH = 8;

export interface ServerSet {
  readonly set: OwnSet;
  /** What it was before its last change. */
  readonly previous: OwnSet | null;
  /** Rises with each change. Buttons that change the set carry it. */
  readonly version: number;
}

export const SET = new StoredJson('set', ownSetSchema);

export type SetRefusal = 'gone' | 'changed' | 'name-taken' | 'too-many';

const foldCase = (name: string) => name.normalize('NFC').trim().toLowerCase();
const named = (sets: readonly ServerSet[], name: string) =>
  sets.find(({ set }) => foldCase(set.name) === foldCase(name));

/** Makes `set` the current one of its id, in place of `before`. */
async function replace(
  db: Db,
  serverId: string,
  set: OwnSet,
  before: ServerSet | undefined,
): Promise<ServerSet> {
  // The same set sent twice must not push out the one that a manager may want back.
  if (before && JSON.stringify(before.set) === JSON.stringify(set)) return before;
  const stored = { set, previous: before?.set ?? null, version: (before?.version ?? 0) + 1 };
  await writeSet(db, {
    guild_id: serverId,
    id: set.id,
    current: JSON.stringify(set),
    previous: stored.previous && JSON.stringify(stored.previous),
    version: stored.version,
  });
  return stored;
}

/** The sets that each server's managers have added. */
export class ServerSets {
  readonly #forecast: (set: GameSet) => Promise<Forecast>;
  readonly #forecasts = new FairQueue<Forecast>({
    bounds: { person: 2, server: 3, everybody: 16 },
    cache: { max: 100 },
  });

  constructor(
    private readonly store: Store,
    private readonly random: Random,
    private readonly setAside: SetAside,
    background: Background,
  ) {
    this.#forecast = background.worker(new URL('./worker.ts', import.meta.url), MINUTE);
  }

  async list(serverId: string): Promise<ServerSet[]> {
    return this.#read(await this.store.read((db) => setsOn(db, serverId)));
  }

  async find(serverId: string, id: string): Promise<ServerSet | undefined> {
    return (await this.list(serverId)).find(({ set }) => set.id === id);
  }

  async findByName(serverId: string, name: string): Promise<ServerSet | undefined> {
    return named(await this.list(serverId), name);
  }

  async namesWith(serverId: string, typed: string): Promise<string[]> {
    const names = (await this.list(serverId)).map(({ set }) => set.name);
    return names.filter((name) => foldCase(name).includes(foldCase(typed)));
  }

  /** Replaces the set with this id or, without one, the set of the same name. Otherwise the set is added. Throws `Busy`. */
  async save(
    serverId: string,
    userId: string,
    set: GameSet,
    id: string | null,
    note?: NoteDeed,
  ): Promise<ServerSet | SetRefusal> {
    const key = JSON.stringify([set.strips.map(makeStrip), set.die, set.goal]);
    const forecast = await this.#forecasts.run(key, { userId, serverId }, () => this.#forecast(set));
    return this.#change(serverId, 'set-saved', note, async (db, sets) => {
      const namesake = named(sets, set.name);
      const edited = sets.find((other) => other.set.id === id);
      if (edited && namesake && namesake !== edited) return 'name-taken';
      const before = edited ?? namesake;
      if (!before && sets.length >= MOST_SETS) return 'too-many';
      return replace(db, serverId, ownSetOf(before?.set.id ?? this.#newId(), set, forecast), before);
    });
  }

  /** Swaps a set with what it was before its last change. */
  revert(serverId: string, id: string, version: number, note?: NoteDeed): Promise<ServerSet | SetRefusal> {
    return this.#change(serverId, 'set-reverted', note, async (db, sets) => {
      const before = sets.find(({ set }) => set.id === id);
      if (!before) return 'gone';
      if (before.version !== version || !before.previous) return 'changed';
      if ((named(sets, before.previous.name) ?? before) !== before) return 'name-taken';
      return replace(db, serverId, before.previous, before);
    });
  }

  /** Gives the set that was deleted. */
  delete(serverId: string, id: string, version: number, note?: NoteDeed): Promise<ServerSet | SetRefusal> {
    return this.#change(serverId, 'set-deleted', note, async (db, sets) => {
      const found = sets.find(({ set }) => set.id === id);
      if (!found) return 'gone';
      if (found.version !== version) return 'changed';
      await deleteSet(db, serverId, id);
      return found;
    });
  }

  /** If one of a set's two versions is damaged, the other stands alone. */
  async #read(rows: readonly Tables['server_sets'][], db?: Db): Promise<ServerSet[]> {
    const sets: ServerSet[] = [];
    for (const { guild_id: serverId, id, version, ...row } of rows) {
      const read = (text: string) =>
        this.setAside.read(SET, id, text, { serverId, copy: text, tellsManagers: true }, db);
      const versions = [await read(row.current), row.previous === null ? null : await read(row.previous)];
      const [set, previous = null] = versions.filter((one) => one !== null);
      if (set) sets.push({ set: { ...set, id }, previous, version });
    }
    return sets.sort((a, b) => a.set.name.localeCompare(b.set.name, 'en', { numeric: true }));
  }

  #newId(): string {
    return randomId(this.random).slice(0, ID_LENGTH);
  }

  #change(
    serverId: string,
    kind: DeedKind,
    note: NoteDeed | undefined,
    change: (db: Db, sets: readonly ServerSet[]) => Promise<ServerSet | SetRefusal>,
  ): Promise<ServerSet | SetRefusal> {
    return this.store.write(async (db) => {
      await ensureServer(db, serverId);
      await lockServer(db, serverId);
      const rows = await setsOn(db, serverId);
      const sets = await this.#read(rows, db);
      // No button could ever delete these, and their copies have been kept.
      for (const { id } of rows)
        if (!sets.some(({ set }) => set.id === id)) await deleteSet(db, serverId, id);
      const changed = await change(db, sets);
      if (typeof changed !== 'string')
        await note?.(db, { kind, target: { userId: null, name: changed.set.name } });
      return changed;
    });
  }
}
