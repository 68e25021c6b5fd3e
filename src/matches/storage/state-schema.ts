import { z } from 'zod';
import { COLOURS } from '../../engine/colours.ts';
import type { Basis } from '../match.ts';
import { chosenOptionsSchema } from '../options.ts';

const colour = z.enum(COLOURS);

/** The parts of the `state` column that all code relies on. It catches damage; it is not a full description. */
export const stateSchema = z.object({
  options: chosenOptionsSchema,
  people: z.array(z.object({ userId: z.string(), name: z.string(), colour })),
  timer: z
    .object({ kind: z.enum(['act', 'decide', 'vote', 'expire']), since: z.number(), at: z.number() })
    .nullable(),
  game: z
    .object({
      seats: z.array(z.object({ colour, orderRolls: z.array(z.number()) })),
      plies: z.number(),
      recent: z.array(z.object({ action: z.string(), events: z.array(z.unknown()) })),
    })
    .nullable(),
  invitation: z.object({ invitees: z.array(z.object({ userId: z.string(), colour })) }).nullish(),
  run: z.object({ voters: z.number() }).nullish(),
});

export const basisSchema: z.ZodType<Basis> = z.object({
  rules: z.literal([2, 3]),
  people: z.array(
    z.object({
      rounds: z.number(),
      decisions: z.number(),
      substituted: z.number(),
      endedWithout: z.boolean(),
    }),
  ),
  isVoid: z.literal(true).exactOptional(),
});
