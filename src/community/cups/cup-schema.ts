import { z } from 'zod';
import { PACES, TABLE_FORMATS } from '../../matches/options.ts';
import { StoredJson, schemaOf } from '../../platform/store/stored-json.ts';
import { type Cup, type CupChoices, SYSTEMS, type Table } from './cup.ts';

export const choicesSchema = schemaOf<CupChoices>()(
  z.object({
    name: z.string().nullable(),
    system: z.enum(SYSTEMS),
    format: z.enum(TABLE_FORMATS),
    pace: z.enum(PACES),
    startsAt: z.number().nullable(),
    isWeekly: z.boolean(),
  }),
);

const decidedBy = z.enum(['play', 'position', 'moderator', 'unplayed']);

const tableSchema = schemaOf<Table>()(
  z.object({
    seats: z.array(z.string().nullable()),
    attempt: z.int(),
    channelId: z.string().nullable(),
    matchId: z.string().nullable(),
    lostMatchId: z.string().optional(),
    losses: z.int().optional(),
    result: z
      .object({
        by: decidedBy,
        scores: z.array(
          z.object({
            userId: z.string(),
            points: z.number(),
            missed: z.boolean(),
            wasRival: z.literal(true).optional(),
          }),
        ),
        computers: z.array(z.object({ seat: z.int(), behind: z.int() })).optional(),
        isWalkover: z.literal(true).optional(),
      })
      .nullable(),
  }),
);

const timerSchema = z.object({
  kind: z.enum(['call', 'round', 'cap', 'overdue', 'expire']),
  since: z.number(),
  at: z.number(),
});

export const cupSchema = schemaOf<Cup>()(
  z.object({
    id: z.string(),
    serverId: z.string(),
    channelId: z.string(),
    ...choicesSchema.shape,
    createdAt: z.number(),
    endedAt: z.number().nullable(),
    revision: z.int(),
    status: z.enum(['sign-up', 'playing', 'finished', 'called-off']),
    callOffReason: z
      .enum([
        'moderator',
        'too-few',
        'idle',
        'missed-start',
        'channel-gone',
        'banned',
        'no-rival',
        'no-final',
        'final-missed',
        'final-unplayed',
      ])
      .nullable(),
    podium: z
      .object({
        wonBy: z.enum([...decidedBy.options, 'no-final']),
        places: z.array(z.object({ userId: z.string(), place: z.int() })),
      })
      .nullable(),
    pause: z
      .object({
        reason: z.enum(['moderator', 'no-tables', 'lost-threads']),
        at: z.number(),
        timer: timerSchema,
      })
      .nullable(),
    timer: timerSchema.nullable(),
    entrants: z.array(
      // `anonymisedText` looks for the name right after the id.
      z.object({ userId: z.string(), name: z.string(), status: z.enum(['in', 'withdrawn', 'removed']) }),
    ),
    qualifyingRounds: z.int(),
    rounds: z.array(z.object({ isFinal: z.boolean(), tables: z.array(tableSchema) })),
    openMatches: z.array(z.string()),
    rulings: z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('remove'), userId: z.string() }),
        z.object({ type: z.enum(['settle', 'replay']), round: z.int(), table: z.int() }),
      ]),
    ),
  }),
);

const draftSchema = z.object({
  name: z.string().nullable(),
  system: z.enum(SYSTEMS),
  format: z.enum(TABLE_FORMATS),
  pace: z.enum(PACES),
  /** As it was typed. Null for a cup that a moderator starts. */
  start: z.string().nullable(),
  isWeekly: z.boolean(),
});

/** A cup that somebody has asked for. It is stored only while they are asked about its start. */
export type CupDraft = z.infer<typeof draftSchema>;

export const CUP_DRAFT = new StoredJson('draft of a cup', draftSchema);
