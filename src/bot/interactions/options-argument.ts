import { MODES } from '../../engine/position.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../engine/setup.ts';
import {
  DEFAULT_OPTIONS,
  LEVELS,
  type MatchOptions,
  PACES,
  SPEEDS,
  TABLE_FORMATS,
  withFormat,
} from '../../matches/options.ts';
import { oneOf, text } from './arguments.ts';
import type { Argument } from './buttons.ts';

/** A button has no room for a whole set, so it holds the set's id. */
export type OptionsInButton = MatchOptions & { readonly setId?: string };

/** Comes before the id of a set, which is written in place of the name of the strips. */
const SET_MARK = '~';

/** A clock is written in place of the pace. */
const CLOCK = 'clock';

/** The options in a button, in their order there. */
const OPTIONS_IN_ID = [
  ['mode', oneOf(MODES)],
  ['pace', oneOf([...PACES, CLOCK])],
  ['seats', oneOf([2, 4, null])],
  ['length', oneOf(LENGTHS)],
  ['die', oneOf(DIE_NAMES)],
  ['recycle', oneOf([true, false])],
  ['strips', oneOf(STRIP_SET_NAMES)],
  ['computers', oneOf(LEVELS)],
  ['format', oneOf(TABLE_FORMATS)],
  ['speed', oneOf(SPEEDS)],
] as const;

export const matchOptions: Argument<OptionsInButton> = {
  write(chosen) {
    // The mode and length that a sprint overrides are written, so that its lobby can switch back to them.
    const options = { ...chosen, ...chosen.beforeSprint };
    return OPTIONS_IN_ID.map(([name]) => {
      if (name === 'strips' && options.set) return SET_MARK + options.set.id;
      return name === 'pace' && options.clock ? CLOCK : String(options[name]);
    });
  },
  read(parts) {
    const given = OPTIONS_IN_ID.map(([name, argument]) =>
      name === 'strips' && parts[0]?.startsWith(SET_MARK)
        ? ['setId', text.read(parts).slice(SET_MARK.length)]
        : [name, argument.read(parts)],
    );
    const { pace, ...rest } = Object.fromEntries(given);
    const options: OptionsInButton = {
      ...DEFAULT_OPTIONS,
      ...rest,
      ...(pace === CLOCK ? { clock: true } : { pace }),
    };
    return withFormat(options, options.format);
  },
};
