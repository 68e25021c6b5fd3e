import { SCOPES } from '../../../../records/leaderboards.ts';
import { PERIODS } from '../../../../records/periods.ts';
import { count, leaderboardQuery, oneOf, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const LEADERBOARD_PAGE = defineButton('leaders', count, leaderboardQuery);
/** A menu, whose values are a leaderboard and its house rules, separated by spaces. */
export const PICK_LEADERBOARD = defineButton('leaders-pick', oneOf(PERIODS), oneOf(SCOPES));

export const MODERATE_PAGE = defineButton('leaders-moderate', count, leaderboardQuery);
/** A menu of user ids. The number only makes the ids of a message's menus differ. */
export const PICK_PLAYER = defineButton('hide-pick', oneOf(['shown', 'hidden']), count);
/** Whether a user is to be hidden. It asks first. */
export const SET_HIDDEN = defineButton('hide-set', text, oneOf([true, false]));
