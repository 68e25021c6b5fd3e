import { matchId } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** "I'm back" for a player who is away, and "Resume" for a paused match. */
export const COME_BACK = defineButton('back', matchId);
export const CONFIRM_LEAVE = defineButton('leave-yes', matchId);
export const CANCEL_LEAVE = defineButton('leave-no');
