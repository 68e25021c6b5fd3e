import { count } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const PRIVACY_PAGE = defineButton('privacy-page', count);
