import { count, matchId } from '../../interactions/arguments.ts';
import { type Argument, defineButton, required } from '../../interactions/buttons.ts';

/** A user's id, or null for the whole server. */
const player: Argument<string | null> = {
  write: (userId) => [userId ?? 'all'],
  read: (parts) => required(/^(?:all|(\d+))$/.exec(parts.shift() ?? ''))[1] ?? null,
};

export const OPEN_HISTORY = defineButton('history', player);
export const HISTORY_PAGE = defineButton('history-page', player, count);
export const EXPORT_MATCH = defineButton('export-match', matchId);
