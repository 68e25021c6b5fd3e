import { MODES } from '../../engine/position.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../engine/setup.ts';
import {
  chosenOptionsSchema,
  LEVELS,
  type MatchOptions,
  PACES,
  SPEEDS,
  TABLE_FORMATS,
} from '../../matches/options.ts';
import { BadOption, type CommandOptions, type OptionSpec } from '../interactions/commands.ts';

export const MATCH_OPTIONS = [
  { name: 'mode', type: 'string', choices: MODES },
  { name: 'pace', type: 'string', choices: PACES },
  { name: 'seats', type: 'integer', choices: [2, 4] },
  { name: 'length', type: 'string', choices: LENGTHS },
  { name: 'die', type: 'string', choices: DIE_NAMES },
  { name: 'recycle', type: 'boolean' },
  { name: 'strips', type: 'string', choices: STRIP_SET_NAMES },
  { name: 'computers', type: 'string', choices: LEVELS },
] as const satisfies readonly OptionSpec[];

/** A server has no default for format or speed: the bare command is classic, and both can be changed with a tap. */
export const NEW_MATCH_OPTIONS = [
  { name: 'format', type: 'string', choices: TABLE_FORMATS },
  ...MATCH_OPTIONS,
  { name: 'clock', type: 'boolean' },
  { name: 'speed', type: 'string', choices: SPEEDS },
] as const satisfies readonly OptionSpec[];

/** The house rules that co-op teams and runs are ranked within. */
export const COOP_RULE_OPTIONS = MATCH_OPTIONS.filter(
  ({ name }) => name === 'length' || name === 'die' || name === 'strips',
);

/** Those of `specs` that the person filled in. */
export function chosenOptions(
  options: CommandOptions,
  specs: readonly OptionSpec[] = MATCH_OPTIONS,
): Partial<MatchOptions> {
  const given = specs
    .map(({ name }) => [name, options.get(name)?.value])
    .filter(([, value]) => value !== undefined);
  const parsed = chosenOptionsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new BadOption(String(parsed.error.issues[0]?.path[0]));
  return parsed.data;
}
