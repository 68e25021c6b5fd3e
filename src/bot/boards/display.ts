import { z } from 'zod';
import { livingRecordSchema, NEVER_POSTED } from '../../community/living-record.ts';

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

/** The fields of a `LivingRecord` are those of the board's own message. One that is reached by token has none. */
const fields = livingRecordSchema.extend({
  /** The last version that reached the channel, and when it first did. */
  version: z.number().default(-1),
  shownAt: z.number().default(0),
  /** Discord refused the last attempt, so the next waits for a click or a change of permissions. */
  blocked: z.boolean().default(false),
  pinged: pingedSchema.prefault({}),
  /** What `pinged` becomes if the message that is being posted arrives. */
  pinging: pingedSchema.nullable().default(null),
  /** Its occasion is the version that it is about. */
  reminder: livingRecordSchema.default(NEVER_POSTED),
  /** It has an occasion once it has been sent. */
  result: livingRecordSchema.default(NEVER_POSTED),
});

/** A board that has not been shown yet is stored as `{}`. */
export const displaySchema = z
  .looseObject({})
  .transform((json) => fields.parse({ ...NEVER_POSTED, ...json }));

/** What Discord currently displays on one board. Only the presenter writes it. */
export interface Display extends Readonly<z.infer<typeof displaySchema>> {
  /** The revision of the match that is fully displayed. While it is behind, the board is synced after a restart. */
  readonly revision: number;
}

export const NOTHING_DISPLAYED: Display = { ...displaySchema.parse({}), revision: 0 };
