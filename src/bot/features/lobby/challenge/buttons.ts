import { matchId } from '../../../interactions/arguments.ts';
import { type Argument, defineButton, required } from '../../../interactions/buttons.ts';
import { matchOptions } from '../../../interactions/options-argument.ts';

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
