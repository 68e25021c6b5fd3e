import { action, matchId, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const PLAY = defineButton('play', matchId, version, action);
export const PICK_MOVER = defineButton('pick', matchId, version, oneOf(MOVERS));
export const UNDO = defineButton('undo', matchId, version);
export const CONFIRM_UNDO = defineButton('undo-yes', matchId, version);
