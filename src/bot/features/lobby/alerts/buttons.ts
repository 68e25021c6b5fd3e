import { oneOf } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const SET_ALERTS = defineButton('alerts-set', oneOf([true, false]));
