import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../../../engine/setup.ts';
import { LEADERBOARDS, type LeaderboardQuery, SCOPES } from '../../../../records/leaderboards.ts';
import { PERIODS } from '../../../../records/periods.ts';
import { count, oneOf, optional, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

/** A click on the channel's message opens a private copy, whose pages then turn in place. */
export const AUDIENCES = ['channel', 'private'] as const;

const QUERY = [
  oneOf(LEADERBOARDS),
  oneOf(PERIODS),
  oneOf(SCOPES),
  oneOf(LENGTHS),
  oneOf(DIE_NAMES),
  oneOf(STRIP_SET_NAMES),
] as const;

/** A query as the last arguments of a button. */
export const queryArguments = ({ leaderboard, period, scope, rules }: LeaderboardQuery) =>
  [leaderboard, period, scope, rules.length, rules.die, rules.strips] as const;

/** The last argument is the week of a heist. */
export const LEADERBOARD_PAGE = defineButton('leaders', oneOf(AUDIENCES), count, ...QUERY, optional(count));

export const leaderboardPageId = (audience: (typeof AUDIENCES)[number], query: LeaderboardQuery, page = 1) =>
  LEADERBOARD_PAGE.id(audience, page, ...queryArguments(query), query.week);

/** Opens a leaderboard from another message. If that one is empty by then, it opens the nearest that has results. */
export const OPEN_LEADERBOARD = defineButton('leaders-open', ...QUERY, optional(count));

export const openLeaderboardId = (query: LeaderboardQuery) =>
  OPEN_LEADERBOARD.id(...queryArguments(query), query.week);

/** A menu, whose values are a leaderboard and its house rules, separated by spaces. */
export const PICK_LEADERBOARD = defineButton('leaders-pick', oneOf(AUDIENCES), oneOf(PERIODS), oneOf(SCOPES));

const yesOrNo = oneOf([true, false]);

export const MODERATE_PAGE = defineButton('leaders-moderate', count, ...QUERY);
/** A menu of user ids. The number only makes the ids of a message's menus differ. */
export const PICK_PLAYER = defineButton('hide-pick', oneOf(['shown', 'hidden']), count);
export const ASK_TO_HIDE = defineButton('hide-ask', text, yesOrNo);
export const SET_HIDDEN = defineButton('hide-set', text, yesOrNo);
export const CANCEL_HIDING = defineButton('hide-no');
