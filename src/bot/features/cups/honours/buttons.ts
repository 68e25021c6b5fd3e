import { defineButton } from '../../../interactions/buttons.ts';

export const OPEN_HALL_OF_FAME = defineButton('hall-of-fame');
