import { count, matchId, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

/** The number of the action at which the match turned, or 0 if it has no turning point. */
const turningPly = count;

export const SHARE_REPLAY = defineButton('replay-share', matchId);
export const OPEN_STEPS = defineButton('replay-steps', matchId, turningPly);
/** The text only keeps apart the ids of two buttons that lead to the same step, as Discord requires. */
export const REPLAY_STEP = defineButton('replay-step', matchId, turningPly, count, text);
