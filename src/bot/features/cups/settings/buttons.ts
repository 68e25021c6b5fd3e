import { defineButton } from '../../../interactions/buttons.ts';

export const STOP_WEEKLY_CUP = defineButton('cup-weekly-stop');
export const DROP_CHAMPION_ROLE = defineButton('cup-role-drop');
