import { RATED_FORMATS } from '../../../../records/format-ratings.ts';
import { oneOf, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { AUDIENCES } from '../leaderboard/buttons.ts';

/** A user's stats with the chart of another format. */
export const STATS_CHART = defineButton('stats-chart', oneOf(AUDIENCES), text, oneOf(RATED_FORMATS));
