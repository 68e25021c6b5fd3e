import { matchId, optional } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** The daily puzzle's button names no match. */
export const HELP = defineButton('help', optional(matchId));
export const DESCRIBE = defineButton('describe', matchId);
export const DANGERS = defineButton('dangers', matchId);
export const HINT = defineButton('hint', matchId);
