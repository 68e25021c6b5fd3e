import { STAGE_NAMES } from '../../../practice/ladder/stages.ts';
import { action, oneOf, text, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const gameId = text;

export const PICK_STAGE = defineButton('solo-stage');
export const SHOW_STAGE = defineButton('solo-show', oneOf(STAGE_NAMES));
/** Goes on with the user's game of this stage, or begins one. */
export const PLAY_STAGE = defineButton('solo-begin', oneOf(STAGE_NAMES));
export const SHARE_STAGE = defineButton('solo-share', gameId);

// These serve every private game: a stage, a retry and a duel.
export const PRIVATE_PLAY = defineButton('solo-play', gameId, version, action);
export const PRIVATE_BOARD = defineButton('solo-board', gameId, oneOf(MOVERS));
export const PRIVATE_HELP = defineButton('solo-help', gameId);
export const PRIVATE_DESCRIBE = defineButton('solo-describe', gameId);
export const PRIVATE_DANGERS = defineButton('solo-dangers', gameId);
export const ASK_TO_GIVE_UP = defineButton('solo-ask-quit', gameId);
export const GIVE_UP = defineButton('solo-quit', gameId, version);
