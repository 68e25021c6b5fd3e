import { matchId } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const CONFIRM_LEAVE = defineButton('leave-yes', matchId);
export const CANCEL_LEAVE = defineButton('leave-no');
