import { matchId } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const DESCRIBE = defineButton('describe', matchId);
export const DANGERS = defineButton('dangers', matchId);
export const HINT = defineButton('hint', matchId);
