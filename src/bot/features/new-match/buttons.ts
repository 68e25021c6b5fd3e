import { MODES } from '../../../engine/position.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../../engine/setup.ts';
import { DEFAULT_OPTIONS, LEVELS, type MatchOptions, PACES } from '../../../matches/options.ts';
import { matchId, oneOf, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton } from '../../interactions/buttons.ts';

/** The options in a button, in their order there. Add new ones at the end: those that a button lacks take their default. */
const OPTIONS_IN_ID = [
  ['mode', oneOf(MODES)],
  ['pace', oneOf(PACES)],
  ['seats', oneOf([2, 4, null])],
  ['length', oneOf(LENGTHS)],
  ['die', oneOf(DIE_NAMES)],
  ['recycle', oneOf([true, false])],
  ['strips', oneOf(STRIP_SET_NAMES)],
  ['computers', oneOf(LEVELS)],
  ['language', text],
] as const;

const matchOptions: Argument<MatchOptions> = {
  write: (options) =>
    OPTIONS_IN_ID.filter(([name]) => name !== 'language' || options.language).map(([name]) =>
      String(options[name]),
    ),
  read(parts) {
    const given = OPTIONS_IN_ID.slice(0, parts.length).map(([name, argument]) => [
      name,
      argument.read(parts),
    ]);
    return { ...DEFAULT_OPTIONS, ...Object.fromEntries(given) };
  },
};

export const OPEN_THREAD = defineButton('thread', matchOptions);
export const REMATCH = defineButton('rematch', matchId);
