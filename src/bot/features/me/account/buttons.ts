import { defineButton } from '../../../interactions/buttons.ts';

export const CONFIRM_FORGET = defineButton('forget-yes');
export const CANCEL_FORGET = defineButton('forget-no');
export const CHECK_FORGET = defineButton('forget-check');
