import { defineButton } from '../../interactions/buttons.ts';

export const MY_STATS = defineButton('my-stats');
