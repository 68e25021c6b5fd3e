import { STAGE_NAMES } from '../../../practice/ladder/stages.ts';
import { matchId, oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const PICK_STAGE = defineButton('solo-stage');
export const SHOW_STAGE = defineButton('solo-show', oneOf(STAGE_NAMES));
/** Goes on with the user's game of this stage, or begins one. */
export const PLAY_STAGE = defineButton('solo-begin', oneOf(STAGE_NAMES));
/** Opens a sprint's lobby for the channel or chat that the result is in. */
export const PLAY_FRIEND = defineButton('solo-friend');
export const SHARE_STAGE = defineButton('solo-share', matchId);
