import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import {
  type DisplayRow,
  outdatedMatchIds,
  readDisplayRow,
  writeDisplayRow,
} from '../../matches/queries/displays.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson, schemaOf, Unreadable } from '../../platform/store/stored-json.ts';
import { type Display, NOTHING_DISPLAYED } from './display.ts';

/** Stores each match's `Display`. Only the process that owns a match writes it, so it can be cached. */
export class Displays {
  readonly #cache = new LRUCache<string, { display: Display; savedRow: DisplayRow | null }>({ max: 20_000 });

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly setAside: Pick<SetAside, 'read'>,
  ) {}

  async get(matchId: string): Promise<Display> {
    const cached = this.#cache.get(matchId);
    if (cached) return cached.display;
    const row = await this.store.read((db) => readDisplayRow(db, matchId));
    const stored = row && (await this.setAside.read(DISPLAY, matchId, row.display, { serverId: null }));
    // A save may have come during the read.
    const entry = this.#cache.get(matchId) ?? (row && { display: displayOf(row, stored), savedRow: row });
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

const displaySchema = schemaOf<Omit<Display, 'revision'>>()(
  z.object({
    version: z.number(),
    shownAt: z.number(),
    messageId: z.string().nullable(),
    digest: z.number(),
    blocked: z.boolean(),
    posts: z.int(),
    sending: z.object({ at: z.number(), pinged: z.number() }).nullable(),
    deletions: z.int(),
    pinged: z.number(),
    reminder: z
      .object({ version: z.number(), messageId: z.string(), digest: z.number().optional() })
      .nullable(),
    resultPosted: z.boolean(),
    messagesToDelete: z.array(z.string()),
  }),
);

const renamedSchema = z.looseObject({ sending: z.looseObject({}).nullish() });

export const DISPLAY = new StoredJson('display of the match', {
  parse(json) {
    const { seenAt, revivals, announced, litter, sending, ...rest } = renamedSchema.parse(json);
    return displaySchema.parse({
      ...NOTHING_DISPLAYED,
      ...rest,
      shownAt: seenAt ?? NOTHING_DISPLAYED.shownAt,
      deletions: revivals ?? NOTHING_DISPLAYED.deletions,
      pinged: announced ?? NOTHING_DISPLAYED.pinged,
      messagesToDelete: litter ?? NOTHING_DISPLAYED.messagesToDelete,
      sending: sending ? { at: sending.at, pinged: sending.announced ?? NOTHING_DISPLAYED.pinged } : null,
    });
  },
});

/** A damaged record only costs a new board, so it reads as an empty one. */
const displayOf = (row: DisplayRow, stored: Omit<Display, 'revision'> | null | undefined): Display =>
  stored ? { revision: row.shown_revision, ...stored } : NOTHING_DISPLAYED;

export function readDisplay(row: DisplayRow): Display {
  const stored = DISPLAY.tryRead('', row.display);
  return displayOf(row, stored instanceof Unreadable ? null : stored);
}
