import { count, leaderboardQuery, matchId, nullable, oneOf, text } from './interactions/arguments.ts';
import { type Argument, defineButton, required } from './interactions/buttons.ts';
import { matchOptions } from './interactions/options-argument.ts';

// The buttons by which one feature leads to another. Each is handled by the feature that it names.

export const SOURCES = ['match', 'private'] as const;

/** A user's id, or null for the whole server. */
export const player: Argument<string | null> = {
  write: (userId) => [userId ?? 'all'],
  read: (parts) => required(/^(?:all|(\d+))$/.exec(parts.shift() ?? ''))[1] ?? null,
};

export const cupId = text;
/** Shows a cup privately: where the user stands, and a link to their table. */
export const OPEN_CUP = defineButton('cup', cupId);

export const OPEN_CUP_SETTINGS = defineButton('cup-settings');

/** Does what the command does, so it may resume yesterday's puzzle. */
export const OPEN_DAILY = defineButton('daily');
export const OPEN_TODAY = defineButton('daily-today');
/** For a message that shows or names one day's puzzle. */
export const OPEN_DAY = defineButton('daily-day', count);
export const OPEN_PAST_PUZZLES = defineButton('past');
export const OPEN_SOLUTION = defineButton('daily-solution', count);

export const OPEN_HOME_SETTINGS = defineButton('home');

export const OPEN_TUTORIAL = defineButton('learn');

export const OPEN_GUIDE = defineButton('guide');

export const OPEN_RULES = defineButton('rules');

export const OPEN_ALERTS = defineButton('alerts');

/** Opens a lobby with the server's defaults as they are at the click. */
export const QUICK_LOBBY = defineButton('quick-lobby', oneOf(['sprint', 'classic', 'coop']));
export const REMATCH = defineButton('rematch', matchId);

/** Answers with a new private message. The others change theirs in place. */
export const OPEN_ME = defineButton('me');
export const ME_PREFERENCES = defineButton('me-preferences');
export const ME_TIME_ZONE = defineButton('me-zone');

export const OPEN_PRIVACY = defineButton('privacy');
/** Shows whether other servers' leaderboards have the user's name or an alias. */
export const OPEN_OWN_NAME = defineButton('own-name');
export const SHARE_OWN_NAME = defineButton('own-name-share', oneOf([true, false]));

/** A run's aim, and how its voting works. */
export const ABOUT_RUN = defineButton('run-about', matchId);
/** "I'm back" for a player who is away, and "Resume" for a paused match. */
export const COME_BACK = defineButton('back', matchId);

/** The page, from 1, and whose they are; null for the user's own. */
export const OPEN_ACHIEVEMENTS = defineButton('achievements', count, nullable(text));

/** What people first earned in one match. Page 0 opens the first in a new message, so that the result stays. */
export const NEW_ACHIEVEMENTS = defineButton('achievements-new', matchId, count);

/** The computers' seats that an onlooker can take over. */
export const OFFER_SEATS = defineButton('seats', matchId);
export const TAKE_SEAT = defineButton('take-seat', matchId, oneOf([0, 1, 2, 3]));

export const OPEN_REPLAY = defineButton('replay', matchId);
/** The cup's id comes first, or after a crash its podium could be taken for a message of the match. */
export const OPEN_FINAL_REPLAY = defineButton('cup-replay', text, matchId);

export const OPEN_REVIEW = defineButton('review', oneOf(SOURCES), text);

export const MY_STATS = defineButton('my-stats');

export const OPEN_HISTORY = defineButton('history', player);

export const OPEN_SETTINGS = defineButton('settings');

export const OPEN_MODERATION = defineButton('moderation');
/** Each names a user, and asks first. */
export const BAR = defineButton('bar', text);
export const SET_HIDDEN = defineButton('hide-set', text, oneOf([true, false]));
export const MODERATE_RUN = defineButton('run-moderate', matchId);
/** With the number of a proposal. */
export const REMOVE_TEXT = defineButton('remove-text', matchId, count);
export const OPEN_SETS = defineButton('sets');

/** The quickest way to a private board. Welcomes that stand in channels carry this id. */
export const PLAY_NOW = defineButton('learn-match');
/** The ladder, at the stage that is being played or else the next. */
export const OPEN_SOLO = defineButton('solo-open');

/** Does what `/booty play` does, in a new message. */
export const OPEN_RANKED = defineButton('ranked');
export const OPEN_THREAD = defineButton('thread', matchOptions);

/** If that leaderboard is empty by then, it opens the nearest that has results. */
export const OPEN_LEADERBOARD = defineButton('leaders-open', leaderboardQuery);

/** The server's expedition, at the leg of this week or, for a week to come, at its latest. */
export const OPEN_EXPEDITION = defineButton('expedition', count);

/** Of all servers or of this one's players, and the page. */
export const RANKED_LEADERBOARD = defineButton('leaders-ranked', oneOf(['server', 'all']), count);
/** A user's ranked rating and games. */
export const RANKED_STATS = defineButton('stats-ranked', text);

/** Answers with the board of a match that has no clock. */
export const SHOW_BOARD = defineButton('show-board', matchId);

/** On a weekly heist it follows all of the server's. */
export const FOLLOW_RUN = defineButton('follow', matchId);
export const FOLLOW_HEISTS = defineButton('follow-heists');
export const MY_ALERTS = defineButton('my-alerts');
/** Shows the streak's reminder in a new message, and asks before turning it on, since a doubled tap may land here. */
export const OPEN_REMINDER = defineButton('reminder');

/** Opens a practice heist in this channel, in the place of a ranked try in which the user is still alone. */
export const PRACTICE_HEIST = defineButton('heist-practice');
