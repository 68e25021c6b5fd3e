import { matchId } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

/** Opens the voter's own board, with a pad that tries moves out. */
export const PROPOSE = defineButton('propose', matchId);
