import { z } from 'zod';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { readCupDisplay, writeCupDisplay } from './queries/cups.ts';

const MORE_THAN_ANY_POSTS = 1_000_000;

const displaySchema = z.object({
  /** The cup's one living message. */
  messageId: z.string().nullable().default(null),
  /** The message that it replaced, until that is deleted. */
  oldMessageId: z.string().nullable().default(null),
  /** How many living messages there have been, which gives each new one its own key. */
  posts: z.int().default(0),
  /** Saved before posting. After a crash the post may turn out to exist already, with older content. */
  isPosting: z.boolean().default(false),
  /** The message moves to the bottom of the chat when this changes. */
  phase: z.string().default(''),
  shownAt: z.number().default(0),
  /** The cup's revision then, and how often the message has been found deleted at that revision. */
  revision: z.int().default(0),
  deletions: z.int().default(0),
  hasCalled: z.boolean().default(false),
  /** How many of the moderators' rulings have been posted. */
  rulings: z.int().default(0),
});

/** What Discord shows of a cup. Only the job that shows the cup writes it. */
export type CupDisplay = z.infer<typeof displaySchema>;

export const CUP_DISPLAY = new StoredJson('display of the cup', displaySchema);

export class CupDisplays {
  constructor(
    private readonly store: Store,
    private readonly setAside: Pick<SetAside, 'read'>,
  ) {}

  async get(cupId: string): Promise<CupDisplay> {
    const text = (await this.store.read((db) => readCupDisplay(db, cupId))) ?? '{}';
    const display = await this.setAside.read(CUP_DISPLAY, cupId, text, { serverId: null });
    if (display) return display;
    const salvaged = CUP_DISPLAY.salvage(text);
    // A lost count must not give the next message the key of an earlier one, or it would pass for posted.
    return { ...salvaged, posts: salvaged.posts || MORE_THAN_ANY_POSTS };
  }

  async save(cupId: string, display: CupDisplay): Promise<CupDisplay> {
    await this.store.write((db) => writeCupDisplay(db, cupId, JSON.stringify(display)));
    return display;
  }
}
