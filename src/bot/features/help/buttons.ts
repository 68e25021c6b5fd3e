import { matchId, optional } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** Without a match, it is a button that an earlier release put under the daily puzzle. */
export const HELP = defineButton('help', optional(matchId));
export const DESCRIBE = defineButton('describe', matchId);
export const DANGERS = defineButton('dangers', matchId);
export const HINT = defineButton('hint', matchId);
