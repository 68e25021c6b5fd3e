import { z } from 'zod';
import { livingRecordSchema, NEVER_POSTED } from '../../community/living-record.ts';
import type { Row } from '../messages/view.ts';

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

const CALLS = ['turn', 'vote', 'over', 'asleep'] as const;
/** What the way back from a screen that covers a board has to tell its reader. */
export type Call = (typeof CALLS)[number];

/** The message that is the latest copy of a board that is reached by token. */
const copySchema = z.object({
  messageId: z.string().nullable(),
  /** A checksum of the board as it was last drawn. */
  digest: z.number().nullable(),
  /** How its viewer has set the pad. Only the views know what it means. */
  mode: z.string().nullable(),
  /** Another screen, such as Help, is in the board's place. These are its buttons. */
  cover: z
    .object({
      rows: z.array(z.custom<Row>((row) => Array.isArray((row as Row | null)?.components))),
      call: z.enum(CALLS).nullable(),
    })
    .nullable(),
});

export type Copy = Readonly<z.infer<typeof copySchema>>;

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
  /** A run's leading proposals. */
  proposals: livingRecordSchema.default(NEVER_POSTED),
  copy: copySchema.optional(),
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
