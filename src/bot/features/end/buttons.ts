import { matchId } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const AGREE_TO_END = defineButton('end', matchId);
export const CONFIRM_END = defineButton('end-yes', matchId);
export const CANCEL_END = defineButton('end-no');
export const WITHDRAW_END = defineButton('end-withdraw', matchId);
