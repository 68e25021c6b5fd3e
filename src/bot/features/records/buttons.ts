import { RATED_FORMATS } from '../../../records/format-ratings.ts';
import { matchId, oneOf, text } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** A user's stats: the main page, that page with the chart of one format, or the details. */
export const STATS_PAGE = defineButton('stats-page', text, oneOf(['main', ...RATED_FORMATS, 'details']));

export const EXPORT_MATCH = defineButton('export-match', matchId);
