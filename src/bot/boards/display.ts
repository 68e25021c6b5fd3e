import { z } from 'zod';

/** What a board has pinged people about, so that it does so once. */
const pingedSchema = z.object({
  invitation: z.boolean().default(false),
  start: z.boolean().default(false),
  /** The version at which the last turn that was pinged began. */
  turn: z.number().default(-1),
  /** The last version at which somebody went away and was told so. */
  away: z.number().default(-1),
  /** The last version at which somebody left or asked to end, and the others were told. */
  news: z.number().default(-1),
  /** When the last ballot opened for which a run's role was pinged. */
  ballotAt: z.number().nullable().default(null),
});

export type Pinged = Readonly<z.infer<typeof pingedSchema>>;

/** The defaults describe a board that has not been shown yet. */
export const displaySchema = z.object({
  /** The last version that reached the channel, and when it first did. */
  version: z.number().default(-1),
  shownAt: z.number().default(0),
  /** The one message that the bot edits as the match goes on. A board that is reached by token has none. */
  messageId: z.string().nullable().default(null),
  /** A checksum of the board's content, so that a change which does not show costs no upload. */
  digest: z.number().default(0),
  /** Discord refused the last attempt, so the next waits for a click or a change of permissions. */
  blocked: z.boolean().default(false),
  /** How many messages have been posted. It numbers their nonces. */
  posts: z.int().default(0),
  /**
   * Saved before posting, so that after a crash we look for the message instead of posting it twice.
   * If it is found, `pinged` is copied from here.
   */
  sending: z.object({ at: z.number(), pinged: pingedSchema }).nullable().default(null),
  /** How often somebody has deleted the board since the match last changed. */
  deletions: z.int().default(0),
  pinged: pingedSchema.prefault({}),
  /** `digest` is a checksum of its text. */
  reminder: z
    .object({ version: z.number(), messageId: z.string(), digest: z.number().optional() })
    .nullable()
    .default(null),
  resultPosted: z.boolean().default(false),
  /** Replaced boards and old reminders. */
  messagesToDelete: z.array(z.string()).default([]),
});

/** What Discord currently displays on one board. Only the presenter writes it. */
export interface Display extends Readonly<z.infer<typeof displaySchema>> {
  /** The revision of the match that is fully displayed. While it is behind, the board is synced after a restart. */
  readonly revision: number;
}

export const NOTHING_DISPLAYED: Display = { ...displaySchema.parse({}), revision: 0 };
