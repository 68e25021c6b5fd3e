import { defineButton } from '../../interactions/buttons.ts';

export const ALLOW_ANY_CHANNEL = defineButton('any-channel');
