import { action, count, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

/** Days since 1970, in UTC. */
const day = count;

export const DAILY_PLAY = defineButton('daily-play', day, version, action);
export const DAILY_PICK_MOVER = defineButton('daily-pick', day, version, oneOf(MOVERS));
/** Only asks for confirmation. */
export const DAILY_GIVE_UP = defineButton('daily-give-up', day, version);
export const DAILY_GIVE_UP_YES = defineButton('daily-give-up-yes', day, version);
export const DAILY_GIVE_UP_NO = defineButton('daily-give-up-no', day, version);
export const DAILY_HELP = defineButton('daily-help', day, version);
export const DAILY_DANGERS = defineButton('daily-dangers', day, version);
export const DAILY_DESCRIBE = defineButton('daily-describe', day, version);
export const DAILY_RETRY = defineButton('daily-retry', day, version);
export const DAILY_SHARE = defineButton('daily-share', day);
export const GIVE_UP_FOR_SOLUTION = defineButton('daily-solution-yes', day);
export const SOLUTION_STEP = defineButton('daily-step', day, count);
export const PAST_PUZZLES_PAGE = defineButton('past-page', count);
/** A menu of days. */
export const PICK_PAST_PUZZLE = defineButton('past-pick');
