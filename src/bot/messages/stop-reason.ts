import type { Match } from '../../matches/match.ts';
import type { Words } from './words.ts';

/** Why a match is paused or closed, as a clause: "everyone is away". */
export const stopReasonText = (words: Words, { stopReason }: Match): string =>
  stopReason ? words(`stop-reason.${stopReason}`) : '';
