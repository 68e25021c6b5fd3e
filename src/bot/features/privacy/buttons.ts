import { count, oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const OPEN_PRIVACY = defineButton('privacy');
export const PRIVACY_PAGE = defineButton('privacy-page', count);
/** Shows whether other servers' leaderboards have the user's name or an alias. */
export const OPEN_OWN_NAME = defineButton('own-name');
export const SHARE_OWN_NAME = defineButton('own-name-share', oneOf([true, false]));
