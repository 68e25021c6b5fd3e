import { defineButton } from '../../../interactions/buttons.ts';

export const ASK_TO_STOP_WEEKLY_CUP = defineButton('cup-weekly-ask');
export const STOP_WEEKLY_CUP = defineButton('cup-weekly-stop');
export const DROP_CHAMPION_ROLE = defineButton('cup-role-drop');
