import { count, matchId } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { player } from '../../../screens.ts';

export const HISTORY_PAGE = defineButton('history-page', player, count);
export const EXPORT_MATCH = defineButton('export-match', matchId);
