import { count, oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

const on = oneOf([true, false]);

export const ME_PAGE = defineButton('me-page', count);
export const SET_PINGS = defineButton('me-pings', on);
export const SET_LEAVES_PUSHES = defineButton('me-pushes', on);
/** These two are menus. */
export const PICK_MY_REGION = defineButton('me-zone-region');
export const PICK_MY_ZONE = defineButton('me-zone-pick');
export const CLEAR_MY_ZONE = defineButton('me-zone-clear');
