import type { Match } from '../../../matches/match.ts';
import type { Changed, Decision } from '../../../matches/matches.ts';
import type { Refusal } from '../../../matches/refusal.ts';
import { missingFrom, neededToPlay } from '../../discord/permissions.ts';
import { type ClickContext, type Context, required } from '../../interactions/feature.ts';
import { missingPermissionsText, refusalText } from '../../messages/refusal.ts';
import { lines } from '../../messages/view.ts';

export const missingToPlay = ({ botPermissions, parentId }: Context) =>
  missingFrom(botPermissions, neededToPlay(parentId !== null));

export const refuse = ({ responder, words }: Context, refusal: Refusal, match: Match | null = null) =>
  responder.privately({ content: refusalText(words, refusal, match) });

/** The channel's open match; without one, says so. */
export async function openMatchOrRefuse(context: Context): Promise<Match | null> {
  const match = await context.matches.openIn(context.place.channelId);
  if (!match) await refuse(context, 'no-match');
  return match;
}

/** A command's change to the channel's match. Shows it and gives it back, or says privately why not. */
export async function changeOpenMatch(context: Context, decide: Decision): Promise<Match | null> {
  const open = await openMatchOrRefuse(context);
  if (!open) return null;
  const { match, refusal } = await context.matches.change(open.id, context.place.channelId, decide);
  if (refusal) await refuse(context, refusal, match);
  else void context.presenter.show(match.id);
  return refusal ? null : match;
}

/** The match that a button names, if it belongs to this channel; if not, says so. */
export async function namedMatchOrRefuse(
  context: Context,
  matchId: string | undefined,
): Promise<Match | null> {
  const match = await context.matches.find(required(matchId));
  if (match?.channelId === context.place.channelId) return match;
  await refuse(context, 'unknown-match');
  return null;
}

/** Discord's ids rise with time. */
const isReplaced = ({ display }: Match, messageId: string) =>
  display.messageId !== null && BigInt(messageId) < BigInt(display.messageId);

/** What keeps the bot from writing here, if anything does. */
function obstacleText(context: Context, matchId: string): string | null {
  const { presenter, visitor, words } = context;
  const isBlocked = presenter.isBlocked(matchId);
  const missing = missingToPlay(context);
  if (missing.length === 0) return isBlocked ? words('board-blocked') : null;
  return presenter.mayWarn(matchId, visitor.userId) || isBlocked
    ? missingPermissionsText(words, missing)
    : null;
}

/** A click on a match's own message: stores the change and shows it, or says privately why not. */
export async function clickOnMatch(
  context: ClickContext,
  matchId: string | undefined,
  decide: Decision,
): Promise<Changed> {
  const { matches, presenter, responder, place, messageId, words } = context;
  const changed = await matches.change(required(matchId), place.channelId, (match, moment, db) =>
    isReplaced(match, messageId) ? 'old-board' : decide(match, moment, db),
  );
  const { match, refusal } = changed;
  // Where the bot may not write, a click is the only way to put an outdated board right.
  const isBehind = match && (match.display.blocked || match.display.revision < match.revision);
  if (match && (!refusal || (isBehind && !presenter.isBusy(match.id))))
    await presenter.show(match.id, responder);

  const content = lines(
    refusal && refusalText(words, refusal, match),
    match && obstacleText(context, match.id),
  );
  if (content) await responder.privately({ content });
  if (match && context.isOnMessage && messageId !== match.display.messageId) {
    await responder.acknowledge();
    await presenter.strayFound(match.id, messageId);
  }
  return changed;
}
