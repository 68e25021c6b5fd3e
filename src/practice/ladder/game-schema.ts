import { z } from 'zod';
import { LEVELS } from '../../computers/levels.ts';
import { isStyle, type Style } from '../../computers/styles.ts';
import { COLOURS } from '../../engine/colours.ts';
import { MODES } from '../../engine/position.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../engine/setup.ts';
import { isFace } from '../../engine/strip.ts';
import { positionTextSchema } from '../../matches/storage/columns.ts';
import { StoredJson, schemaOf } from '../../platform/store/stored-json.ts';
import type { PrivateGame } from './game.ts';
import { RIVALS, type Rival } from './rivals.ts';
import { STAGE_NAMES } from './stages.ts';

const face = z.string().refine(isFace, 'Not a face of a strip');
const style = z.custom<Style>((name) => typeof name === 'string' && isStyle(name));

const rulesSchema = z.object({
  mode: z.enum(MODES),
  seats: z.literal([2, 4]),
  length: z.enum(LENGTHS),
  die: z.enum(DIE_NAMES),
  recycle: z.boolean(),
  strips: z.enum(STRIP_SET_NAMES),
  goal: z.number(),
});

const gameSchema = schemaOf<PrivateGame>()(
  z.object({
    id: z.string(),
    kind: z.enum(['stage', 'retry', 'duel']),
    stage: z.enum(STAGE_NAMES).nullable(),
    version: z.int(),
    status: z.enum(['invited', 'playing', 'finished', 'given-up']),
    userId: z.string(),
    channelId: z.string().nullable(),
    language: z.string().optional(),
    rules: rulesSchema.partial().optional(),
    inviteeId: z.string().optional(),
    quitterId: z.string().optional(),
    isShared: z.literal(true).optional(),
    strips: z.union([z.enum(STRIP_SET_NAMES), z.array(z.object({ face, back: face }))]),
    seats: z
      .array(
        z.object({
          colour: z.enum(COLOURS),
          userId: z.string().nullable(),
          name: z.string(),
          computer: z.union([z.enum(LEVELS), style]).optional(),
          rival: z.enum(Object.keys(RIVALS) as Rival[]).optional(),
        }),
      )
      .min(2),
    position: positionTextSchema,
    actions: z.array(z.string()),
    seenPlies: z.int(),
  }),
);

export const PRIVATE_GAME = new StoredJson('private game', gameSchema);
