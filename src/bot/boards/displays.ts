import { LRUCache } from 'lru-cache';
import type { Board } from '../../matches/boards.ts';
import { outdatedBoardIds, readBoardRow, updateBoard } from '../../matches/queries/boards.ts';
import { atMost } from '../../platform/cache-bound.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { type Display, displaySchema, NOTHING_DISPLAYED } from './display.ts';

export const DISPLAY = new StoredJson('display of the match', displaySchema);

/** Stores each board's `Display`. */
export class Displays {
  /** What this process last saved of the boards that the bot reaches. No other process writes those. */
  readonly #cache = new LRUCache<string, { display: Display; savedText: string | null }>(atMost(20_000));

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly setAside: Pick<SetAside, 'read'>,
  ) {}

  /** A damaged record only costs a new message, so it reads as an empty one. */
  async get(boardId: string): Promise<Display> {
    const cached = this.#cache.get(boardId);
    if (cached) return cached.display;
    const row = await this.store.read((db) => readBoardRow(db, boardId));
    const stored = row && (await this.setAside.read(DISPLAY, boardId, row.display, { serverId: null }));
    // A save may have come during the read.
    return (
      this.#cache.get(boardId)?.display ??
      (stored ? { ...stored, revision: row.shown_revision } : NOTHING_DISPLAYED)
    );
  }

  /** If the write fails, `get` still returns the new display, so that a retry does not post a message twice. */
  async save({ id, reach }: Board, display: Display): Promise<void> {
    const { revision, ...rest } = display;
    const text = JSON.stringify(rest);
    const cached = this.#cache.get(id);
    if (cached?.savedText === text && cached.display.revision === revision) return;
    const entry = { display, savedText: null as string | null };
    if (reach === 'bot') this.#cache.set(id, entry);
    await this.store.write((db) => updateBoard(db, id, { shown_revision: revision, display: text }), false);
    entry.savedText = text;
  }

  /** This process's boards that are behind their match. */
  outdatedBoardIds(): Promise<string[]> {
    return this.store.read((db) => outdatedBoardIds(db, this.shards));
  }
}
