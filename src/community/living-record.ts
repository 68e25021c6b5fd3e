import { z } from 'zod';

/** What is stored of a message that the bot keeps up to date. Only `LivingMessage` makes one. */
export const livingRecordSchema = z.object({
  messageId: z.string().nullable(),
  /** A checksum of what it shows, if its owner gave one. */
  digest: z.number().nullable(),
  /** The news for which it was last posted anew, as its owner names it. */
  occasion: z.string().nullable(),
  /** How many times it has been posted, which gives each post its own nonce. */
  posts: z.int(),
  /** A post that may have arrived, though its id is not known. */
  sending: z
    .object({
      at: z.number(),
      text: z.string(),
      buttons: z.string().nullable(),
      occasion: z.string().nullable(),
    })
    .nullable(),
  /** How often somebody has deleted it since its subject last changed. */
  deletions: z.int(),
  /** The messages that it has replaced, until they are deleted. */
  toDelete: z.array(z.string()),
});

export type LivingRecord = z.infer<typeof livingRecordSchema>;

export const NEVER_POSTED: LivingRecord = {
  messageId: null,
  digest: null,
  occasion: null,
  posts: 0,
  sending: null,
  deletions: 0,
  toDelete: [],
};
