import { SCOPES } from '../../../../records/leaderboards.ts';
import { count, leaderboardQuery, oneOf } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const LEADERBOARD_PAGE = defineButton('leaders', count, leaderboardQuery);
/** The rows as text. It has pages of its own, which are shorter. */
export const LEADERBOARD_TEXT = defineButton('leaders-text', count, leaderboardQuery);
/** How a leaderboard ranks, and what else can be done there. */
export const ABOUT_LEADERBOARD = defineButton('leaders-about', count, leaderboardQuery);
/** A menu, whose values are queries. */
export const PICK_LEADERBOARD = defineButton('leaders-pick');

/** Like `OPEN_EXPEDITION`, but in place of a private screen. */
export const EXPEDITION_LEG = defineButton('expedition-leg', count);

export const RANKED_TEXT = defineButton('leaders-ranked-text', oneOf(SCOPES), count);
export const ABOUT_RANKED = defineButton('leaders-ranked-about', oneOf(SCOPES), count);

export const MODERATE_PAGE = defineButton('leaders-moderate', count, leaderboardQuery);
/** A menu of user ids. The number only makes the ids of a message's menus differ. */
export const PICK_PLAYER = defineButton('hide-pick', oneOf(['shown', 'hidden']), count);
/** Whether a user is to be hidden. It asks first. */
