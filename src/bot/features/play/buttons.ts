import { SPEEDS } from '../../../matches/options.ts';
import { PLAN_INTENTS } from '../../../matches/play/planning.ts';
import { action, count, matchId, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const UNDO = defineButton('undo', matchId, version);

export const HINT = defineButton('hint', matchId);

export const OPEN_PLAN = defineButton('plan', matchId);
/** Shows the plan's pad with its arrows on the pawn or on the wizard. */
export const SHOW_PLAN_PAD = defineButton('plan-pad', matchId, oneOf(MOVERS));
/** Whether the move is chosen or taken back, and the checksum of what the pad showed it to do. */
export const PLAN_MOVE = defineButton('plan-move', matchId, oneOf(PLAN_INTENTS), count, action);
export const CANCEL_PLAN = defineButton('plan-cancel', matchId);

/** Who chooses a player's pushes: they do, or the computer does in this match or in all. */
export const PUSH_CHOICES = ['own', 'match', 'always'] as const;
export type PushChoice = (typeof PUSH_CHOICES)[number];

export const OPEN_MATCH_SETTINGS = defineButton('match-settings', matchId);
export const SET_PUSHES = defineButton('pushes', matchId, oneOf(PUSH_CHOICES));
export const SET_SPEED = defineButton('speed', matchId, oneOf(SPEEDS));
export const SET_ONLOOKERS = defineButton('onlookers', matchId, oneOf([true, false]));

/** Only ever the Yes to the question that `/booty leave` asks. */
export const LEAVE_MATCH = defineButton('leave-match', matchId);

export const RESIGN = defineButton('give-up', matchId);

export const END_MATCH = defineButton('end', matchId);
export const WITHDRAW_END = defineButton('end-withdraw', matchId);
export const CLAIM_WIN = defineButton('claim', matchId);
