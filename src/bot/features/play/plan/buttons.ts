import { action, count, matchId, oneOf } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { MOVERS } from '../../../messages/game/pad.ts';

export const OPEN_PLAN = defineButton('plan', matchId);
/** Shows the pad for the turn's first move, with its arrows on the pawn or on the wizard. */
export const SHOW_PLAN_PAD = defineButton('plan-pad', matchId, oneOf(MOVERS));
/** Which move of the turn it is, and the checksum of what the pad showed it to do. */
export const PLAN_MOVE = defineButton('plan-move', matchId, oneOf([1, 2]), count, action);
export const CANCEL_PLAN = defineButton('plan-cancel', matchId);
