import { matchId } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const AGREE_TO_END = defineButton('end', matchId);
export const CONFIRM_END = defineButton('end-yes', matchId);
export const CANCEL_END = defineButton('end-no');
export const WITHDRAW_END = defineButton('end-withdraw', matchId);
/** `CLAIM_WIN` is on the board, and `CONFIRM_CLAIM` in a private message. */
export const CLAIM_WIN = defineButton('claim', matchId);
export const CONFIRM_CLAIM = defineButton('claim-yes', matchId);
