import { PARTS } from '../../../community/home/home.ts';
import { count, oneOf, text } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const PICK_HOME_CHANNEL = defineButton('home-channel');
/** Checks the channel with this id again, and makes it the home if it will do. */
export const RETRY_HOME_CHANNEL = defineButton('home-retry', text);
export const ALLOW_MATCHES_AT_HOME = defineButton('home-allow');
export const REMOVE_HOME = defineButton('home-remove');
export const SWITCH_PART = defineButton('home-part', oneOf(PARTS), oneOf([true, false]));

export const OPEN_HOME_TIME = defineButton('home-time');
export const PICK_HOME_HOUR = defineButton('home-hour');
export const PICK_HOME_REGION = defineButton('home-region');
export const PICK_HOME_ZONE = defineButton('home-zone');

/** The argument of these two is the week. */
export const PLAY_WEEKLY_HEIST = defineButton('home-heist', count);
export const OPEN_CHAMPIONS = defineButton('home-champions', count);
