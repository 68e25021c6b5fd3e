import { LOOKS } from '../../../engine/looks.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const ALLOW_ANY_CHANNEL = defineButton('any-channel');
export const SET_LOOK = defineButton('look', oneOf(LOOKS));
