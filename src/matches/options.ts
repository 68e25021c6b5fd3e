import { z } from 'zod';
import { LEVELS, type Level } from '../computers/levels.ts';
import { COLOURS, type Colour } from '../engine/colours.ts';
import { MODES } from '../engine/position.ts';
import { DIE_NAMES, LENGTHS, type OwnRules, STANDARD_RULES, STRIP_SET_NAMES } from '../engine/setup.ts';
import { gameSetOf, ownSetSchema } from './own-set.ts';

export { LEVELS };

export const PACES = ['live', 'relaxed'] as const;
export type Pace = (typeof PACES)[number];

/** A sprint is a short free-for-all at a table, and a heist a short run. */
export const FORMATS = ['classic', 'sprint', 'heist'] as const;
export type Format = (typeof FORMATS)[number];
export const TABLE_FORMATS = ['classic', 'sprint'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** How quickly the computers play. */
export const SPEEDS = ['normal', 'quick', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const optionsSchema = z.object({
  format: z.enum(FORMATS),
  mode: z.enum(MODES),
  /** Null lets the number of people decide: two seats for two, else four. */
  seats: z.literal([2, 4]).nullable(),
  length: z.enum(LENGTHS),
  die: z.enum(DIE_NAMES),
  recycle: z.boolean(),
  strips: z.enum(STRIP_SET_NAMES),
  /** It takes the place of `die` and `strips`. */
  set: ownSetSchema.optional(),
  pace: z.enum(PACES),
  /** Each person has a bank of time, in place of the pace's time for each decision. */
  clock: z.boolean().optional(),
  speed: z.enum(SPEEDS),
  computers: z.enum(LEVELS),
  /** Seats whose computer differs from `computers`. */
  levels: z.partialRecord(z.enum(COLOURS), z.enum(LEVELS)),
  /** In a sprint: what it overrode, for a switch back to classic. */
  beforeSprint: z.object({ mode: z.enum(MODES), length: z.enum(LENGTHS) }).optional(),
});

export type MatchOptions = Readonly<z.infer<typeof optionsSchema>>;

/** Options that somebody chose, the rest left to the defaults. */
export const chosenOptionsSchema = optionsSchema.partial();

const { goal, ...standardRules } = STANDARD_RULES;

export const DEFAULT_OPTIONS: MatchOptions = {
  ...standardRules,
  format: 'classic',
  speed: 'normal',
  seats: null,
  pace: 'live',
  computers: 'normal',
  levels: {},
};

export const levelOf = ({ levels, computers }: MatchOptions, colour: Colour): Level =>
  levels[colour] ?? computers;

export const SPRINT_RULES = { mode: 'ffa', length: 'short' } as const;

/** A sprint overrides the mode and the length. Any other format gets them back. */
export function withFormat({ beforeSprint, ...options }: MatchOptions, format: Format): MatchOptions {
  const { mode, length } = beforeSprint ?? options;
  return format === 'sprint'
    ? { ...options, ...SPRINT_RULES, format, beforeSprint: { mode, length } }
    : { ...options, mode, length, format };
}

/** The coins that a seat must bank to win a free-for-all. */
export const goalOf = ({ format, set }: MatchOptions): number =>
  format === 'sprint' ? 1 : (set?.goal ?? goal);

/** The die, strips and goal that a match is played with. */
export function piecesOf(options: MatchOptions): Pick<OwnRules, 'die' | 'strips' | 'goal'> {
  const { die, strips } = options.set ? gameSetOf(options.set) : options;
  return { die, strips, goal: goalOf(options) };
}
