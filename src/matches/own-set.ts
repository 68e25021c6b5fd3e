import { z } from 'zod';
import { GOALS } from '../engine/position.ts';
import type { GameSet } from '../engine/sets/set.ts';
import { makeStrip, parseStrip, type Strip } from '../engine/strip.ts';

/** What normal computers made of a set, with four seats. Lengths are mean rounds. */
const forecastSchema = z.object({
  ffaRounds: z.number(),
  sprintRounds: z.number(),
  coopRounds: z.number(),
  /** The share of co-op games won. */
  coopWins: z.number(),
  /** The share of free-for-alls that ended because the pile ran out. */
  timeouts: z.number(),
});

export type Forecast = z.infer<typeof forecastSchema>;

/** A test checks that this is what the forecast gives. */
export const BUILT_IN_FORECAST: Forecast = {
  ffaRounds: 31.385,
  sprintRounds: 11.49,
  coopRounds: 27.82,
  coopWins: 0.74,
  timeouts: 0.09,
};

/** A server's own set as it is stored. A match keeps a copy, so that nothing done to the set later affects it. */
export const ownSetSchema = z.object({
  id: z.string(),
  name: z.string(),
  strips: z.array(z.string().refine((text) => typeof parseStrip(text) !== 'string', 'Not a strip')),
  die: z.array(z.int()),
  goal: z.literal(GOALS),
  forecast: forecastSchema,
});

export type OwnSet = z.infer<typeof ownSetSchema>;

export const ownSetOf = (id: string, { name, strips, die, goal }: GameSet, forecast: Forecast): OwnSet =>
  ownSetSchema.parse({ id, name, strips: strips.map(makeStrip), die, goal, forecast });

export const gameSetOf = ({ name, strips, die, goal }: OwnSet): GameSet => ({
  name,
  die,
  goal,
  strips: strips.map((text) => parseStrip(text) as Strip),
});
