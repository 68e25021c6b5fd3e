import { SPEEDS } from '../../../matches/options.ts';
import { action, count, matchId, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const PLAY = defineButton('play', matchId, version, action);
export const PICK_MOVER = defineButton('pick', matchId, version, oneOf(MOVERS));
export const UNDO = defineButton('undo', matchId, version);
export const CONFIRM_UNDO = defineButton('undo-yes', matchId, version);

export const DESCRIBE = defineButton('describe', matchId);
export const DANGERS = defineButton('dangers', matchId);
export const HINT = defineButton('hint', matchId);

export const OPEN_PLAN = defineButton('plan', matchId);
/** Shows the pad for the turn's first move, with its arrows on the pawn or on the wizard. */
export const SHOW_PLAN_PAD = defineButton('plan-pad', matchId, oneOf(MOVERS));
/** Which move of the turn it is, and the checksum of what the pad showed it to do. */
export const PLAN_MOVE = defineButton('plan-move', matchId, oneOf([1, 2]), count, action);
export const CANCEL_PLAN = defineButton('plan-cancel', matchId);

/** Who chooses a player's pushes: they do, or the computer does in this match or in all. */
export const PUSH_CHOICES = ['own', 'match', 'always'] as const;
export type PushChoice = (typeof PUSH_CHOICES)[number];

export const OPEN_MATCH_SETTINGS = defineButton('match-settings', matchId);
export const SET_PUSHES = defineButton('pushes', matchId, oneOf(PUSH_CHOICES));
export const SET_SPEED = defineButton('speed', matchId, oneOf(SPEEDS));

export const CONFIRM_LEAVE = defineButton('leave-yes', matchId);
export const CANCEL_LEAVE = defineButton('leave-no');

export const AGREE_TO_END = defineButton('end', matchId);
export const CONFIRM_END = defineButton('end-yes', matchId);
export const CANCEL_END = defineButton('end-no');
export const WITHDRAW_END = defineButton('end-withdraw', matchId);
/** `CLAIM_WIN` is on the board, and `CONFIRM_CLAIM` in a private message. */
export const CLAIM_WIN = defineButton('claim', matchId);
export const CONFIRM_CLAIM = defineButton('claim-yes', matchId);
