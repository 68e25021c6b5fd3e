import type { Match } from '../../../matches/match.ts';
import type { ChangeContext } from '../../../matches/timers/timing.ts';
import { missingFrom } from '../../discord/permissions.ts';
import type { Context } from '../../interactions/feature.ts';
import { missingPermissionsText, refusalText } from '../../messages/refusal.ts';
import { button, lines, rows } from '../../messages/view.ts';
import { listOf } from '../../messages/words.ts';
import { missingToPlay, refuse } from './match-requests.ts';

/** Whether the server's settings allow matches here; if not, says where they do. */
export async function isAllowedHere({
  servers,
  place,
  parentId,
  responder,
  words,
}: Context): Promise<boolean> {
  const { channels } = await servers.settings(place.serverId);
  if (channels.length === 0 || channels.some((id) => id === place.channelId || id === parentId)) return true;
  const where = listOf(
    words,
    channels.map((id) => `<#${id}>`),
  );
  await responder.privately({ content: words('channel-not-allowed', { channels: where }) });
  return false;
}

export const missingForThread = ({ botPermissions }: Context) =>
  missingFrom(botPermissions, ['CreatePublicThreads', 'SendMessagesInThreads']);

/** Opens a match in this channel and posts it as the answer. In a busy channel, `threadId` is the button offered. */
export async function openHere(
  context: Context,
  make: (moment: ChangeContext) => Match,
  threadId: string | null,
) {
  const { matches, presenter, responder, place, visitor, words } = context;
  if (!(await isAllowedHere(context))) return;
  const missing = missingToPlay(context);
  if (missing.length > 0) return responder.privately({ content: missingPermissionsText(words, missing) });

  const { match, refusal } = await matches.open(place, visitor.userId, make);
  if (refusal === 'channel-busy' && threadId) {
    return responder.privately({
      content: lines(refusalText(words, refusal, match), words('thread-offer')),
      components: rows([button(threadId, words('button-thread'), { style: 'blue' })]),
    });
  }
  if (refusal) return refuse(context, refusal, match);
  await presenter.repost(match.id, responder);
}
