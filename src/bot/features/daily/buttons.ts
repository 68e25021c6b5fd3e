import { count, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { defineGameScreen } from '../../requests/game-screen.ts';

/** Days since 1970, in UTC. */
const day = count;

export const PUZZLE_SCREEN = defineGameScreen('daily-', day);
export const DAILY_GIVE_UP = defineButton('daily-give-up', day, version);
/** Goes back from a question to the try. */
export const DAILY_RESUME = defineButton('daily-resume', day, version);
export const DAILY_RETRY = defineButton('daily-retry', day, version);
export const DAILY_SHARE = defineButton('daily-share', day);
export const SOLUTION_STEP = defineButton('daily-step', day, count);
export const PAST_PUZZLES_PAGE = defineButton('past-page', count);
/** A menu of days. */
export const PICK_PAST_PUZZLE = defineButton('past-pick');
