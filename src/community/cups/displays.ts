import { z } from 'zod';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { livingRecordSchema, NEVER_POSTED } from '../living-record.ts';
import { readCupDisplay, writeCupDisplay } from './queries.ts';

const MORE_THAN_ANY_POSTS = 1_000_000;

const displaySchema = z.object({
  message: livingRecordSchema.default(NEVER_POSTED),
  /** When the message was last brought up to date, and the cup's revision then. */
  shownAt: z.number().default(0),
  revision: z.int().default(0),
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
    const { message, ...rest } = CUP_DISPLAY.salvage(text);
    // A lost count must not give the next post the nonce of an earlier one, or Discord would not post it.
    return { ...rest, message: { ...message, posts: message.posts || MORE_THAN_ANY_POSTS } };
  }

  async save(cupId: string, display: CupDisplay): Promise<void> {
    await this.store.write((db) => writeCupDisplay(db, cupId, JSON.stringify(display)));
  }
}
