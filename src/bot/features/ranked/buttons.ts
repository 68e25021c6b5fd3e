import { count, matchId, nullable, oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** The two ways into a game: the queue, or a computer. */
const WAYS = ['find', 'computer'] as const;
export type Way = (typeof WAYS)[number];

export const START_SCREEN = defineButton('ranked-start');
export const FIND_GAME = defineButton('ranked-find');
export const PLAY_COMPUTER = defineButton('ranked-computer');
/** Leaves the queue, or takes back the offer of a rematch. */
export const STOP_WAITING = defineButton('ranked-leave');
export const LAST_GAME = defineButton('ranked-last', matchId);

/** These answer with a new message, so that the result stays. */
export const NEXT_GAME = defineButton('ranked-next', oneOf(WAYS));
export const RANKED_REMATCH = defineButton('ranked-rematch', matchId);
export const OPEN_COMPLAINT = defineButton('ranked-complain', matchId);

export const BLOCK = defineButton('ranked-block', matchId);
/** A menu of reasons. */
export const REPORT = defineButton('ranked-report', matchId);

export const OWN_SETTINGS = defineButton('ranked-settings');
/** Whether strangers see the name, and the game to go on to, if any. */
export const CHOOSE_NAME = defineButton('ranked-name', oneOf([true, false]), nullable(oneOf(WAYS)));
export const BLOCKS_PAGE = defineButton('ranked-blocks', count);
/** A menu of the blocks on this page. */
export const LIFT_BLOCK = defineButton('ranked-unblock', count);

export const OPEN_SEASON = defineButton('ranked-season');
export const CLOSED_SEASON = defineButton('ranked-closing', count);
export const SHARE_SEASON = defineButton('ranked-share', count);
