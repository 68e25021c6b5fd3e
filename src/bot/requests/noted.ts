import type { Deed } from '../../community/moderation/deed.ts';
import type { Match } from '../../matches/match.ts';
import type { Decision } from '../../matches/matches.ts';
import { isRefusal } from '../../matches/refusal.ts';
import type { UserRequest } from '../interactions/request.ts';

/** The same decision about this channel's match, noted as a deed if it changes the match and `deedOf` gives one. */
export const noted =
  (request: UserRequest, deedOf: (before: Match) => Deed | null, decide: Decision): Decision =>
  async (match, context, db) => {
    const decided = await decide(match, context, db);
    if (isRefusal(decided) || decided === match) return decided;
    const deed = deedOf(match);
    if (deed) await request.noteDeed(db, { ...deed, channelId: request.place.channelId });
    return decided;
  };

/** Anybody may resume a run that stopped by itself, and that is no deed. */
export const resumeDeed = ({ stopReason }: Match): Deed | null =>
  stopReason === 'paused-by-moderator' ? { kind: 'run-resumed' } : null;
