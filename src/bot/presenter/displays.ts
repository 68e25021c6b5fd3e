import { LRUCache } from 'lru-cache';
import type { Shards } from '../../cluster/shards.ts';
import {
  type DisplayRow,
  outdatedMatchIds,
  readDisplayRow,
  writeDisplayRow,
} from '../../store/queries/displays.ts';
import type { Store } from '../../store/store.ts';
import { type Display, NOTHING_DISPLAYED } from './display.ts';

/** Stores each match's `Display`. Only the process that owns a match writes it, so it can be cached. */
export class Displays {
  readonly #cache = new LRUCache<string, { display: Display; savedRow: DisplayRow | null }>({ max: 20_000 });

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
  ) {}

  async get(matchId: string): Promise<Display> {
    const cached = this.#cache.get(matchId);
    if (cached) return cached.display;
    const row = await this.store.read((db) => readDisplayRow(db, matchId));
    // A save may have come during the read.
    const entry = this.#cache.get(matchId) ?? (row && { display: readDisplay(row), savedRow: row });
    if (entry) this.#cache.set(matchId, entry);
    return entry?.display ?? NOTHING_DISPLAYED;
  }

  /** If the write fails, `get` still returns the new display, so that a retry does not post a message twice. */
  async save(matchId: string, display: Display): Promise<void> {
    const row = displayRow(display);
    const saved = this.#cache.get(matchId)?.savedRow;
    if (saved?.display === row.display && saved.shown_revision === row.shown_revision) return;
    this.#cache.set(matchId, { display, savedRow: null });
    await this.store.write((db) => writeDisplayRow(db, matchId, row), false);
    this.#cache.set(matchId, { display, savedRow: row });
  }

  /** This process's matches whose display is behind what is stored. */
  outdatedMatchIds(): Promise<string[]> {
    return this.store.read((db) => outdatedMatchIds(db, this.shards));
  }
}

// Some fields are stored under the names that they had when they were first released.
function displayRow({
  revision,
  shownAt,
  deletions,
  pinged,
  messagesToDelete,
  sending,
  ...rest
}: Display): DisplayRow {
  const json = {
    seenAt: shownAt,
    revivals: deletions,
    announced: pinged,
    litter: messagesToDelete,
    sending: sending && { at: sending.at, announced: sending.pinged },
    ...rest,
  };
  return { shown_revision: revision, display: JSON.stringify(json) };
}

/** A damaged record only costs a new board, so it reads as an empty one. */
export function readDisplay(row: DisplayRow): Display {
  try {
    return parseDisplay(row);
  } catch {
    return NOTHING_DISPLAYED;
  }
}

function parseDisplay(row: DisplayRow): Display {
  const { seenAt, revivals, announced, litter, sending, ...rest } = JSON.parse(row.display);
  return {
    ...NOTHING_DISPLAYED,
    ...rest,
    revision: row.shown_revision,
    shownAt: seenAt ?? NOTHING_DISPLAYED.shownAt,
    deletions: revivals ?? NOTHING_DISPLAYED.deletions,
    pinged: announced ?? NOTHING_DISPLAYED.pinged,
    messagesToDelete: litter ?? NOTHING_DISPLAYED.messagesToDelete,
    sending: sending ? { at: sending.at, pinged: sending.announced } : null,
  };
}
