import { RULES_TOPICS } from '../../../../render/board/rules-pictures.ts';
import { oneOf } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

export const RULES_PAGE = defineButton('rules-page', oneOf(RULES_TOPICS));
