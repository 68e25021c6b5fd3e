import { LONGEST_NAME, SYSTEMS } from '../../../community/cups/cup.ts';
import type { CupDraft } from '../../../community/cups/cup-draft.ts';
import { PACES, TABLE_FORMATS } from '../../../matches/options.ts';
import { graphemesOf } from '../../../render/raster/graphemes.ts';
import { type CommandOptions, chosen, type OptionSpec } from '../../interactions/commands.ts';
import { plainText } from '../../messages/plain-text.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

export const CUP_OPTIONS: readonly OptionSpec[] = [
  { name: 'name', type: 'string' },
  { name: 'start', type: 'string' },
  { name: 'format', texts: 'cup-format', type: 'string', choices: TABLE_FORMATS },
  { name: 'pace', type: 'string', choices: PACES },
  { name: 'system', type: 'string', choices: SYSTEMS },
  { name: 'weekly', type: 'boolean' },
];

/** Far more code units than a name of the longest length has, unless it is piled with accents. */
const LONGEST_RAW_NAME = 4 * LONGEST_NAME;

/** What the options ask for, or else the answer that says what is wrong with them. */
export function readChoices(options: CommandOptions, words: Words): CupDraft | View {
  const name = options.getString('name')?.replace(/\s+/g, ' ').trim() ?? '';
  if (name.length > LONGEST_RAW_NAME || graphemesOf(name).length > LONGEST_NAME)
    return { content: words('cup-bad-name', { most: LONGEST_NAME }) };
  return {
    name: plainText(name) ? name : null,
    system: chosen(options, 'system', SYSTEMS, 'points'),
    format: chosen(options, 'format', TABLE_FORMATS, 'sprint'),
    pace: chosen(options, 'pace', PACES, 'live'),

    start: options.getString('start'),
    isWeekly: options.getBoolean('weekly') ?? false,
  };
}
