import { COLOURS } from '../../../engine/colours.ts';
import { TABLE_FORMATS } from '../../../matches/options.ts';
import { matchId, oneOf } from '../../interactions/arguments.ts';
import { type Argument, defineButton, required } from '../../interactions/buttons.ts';
import { matchOptions } from '../../interactions/options-argument.ts';

export const JOIN = defineButton('join', matchId);
export const TAKE_COLOUR = defineButton('colour', matchId, oneOf(COLOURS));
export const LEAVE_LOBBY = defineButton('leave', matchId);
/** A select menu. Each of its values is a colour or `all`, then a space and a level; `remove` and a user's id; or `clock` and `on` or `off`. */
export const HOST_MENU = defineButton('level', matchId);
export const SET_FORMAT = defineButton('format', matchId, oneOf(TABLE_FORMATS));
export const START = defineButton('start', matchId);
export const PLAY_EVERY_SEAT = defineButton('every-seat', matchId);
export const LOBBY_RULES = defineButton('lobby-rules', matchId);
export const JOIN_NEXT_TABLE = defineButton('next-table', matchId);

export const OPEN_LOBBY = defineButton('open-lobby', matchOptions);
export const REMATCH_IN_THREAD = defineButton('rematch-thread', matchId);

const userId: Argument<string> = {
  write: (value) => [value],
  read: (parts) => required(/^\d{1,20}$/.exec(parts.shift() ?? ''))[0],
};

// A user and the options leave only a few of a custom id's 100 characters for the verb.
export const CHALLENGE = defineButton('vs', userId, matchOptions);
export const CHALLENGE_IN_THREAD = defineButton('vst', userId, matchOptions);

export const ACCEPT = defineButton('accept', matchId);
export const DECLINE = defineButton('decline', matchId);
export const WITHDRAW = defineButton('withdraw', matchId);
export const OPEN_TO_ALL = defineButton('open-to-all', matchId);
