import { LRUCache } from 'lru-cache';
import { isOpen } from '../../../matches/match.ts';
import { DEFAULT_OPTIONS, type MatchOptions } from '../../../matches/options.ts';
import { newLobby, startedAlone } from '../../../matches/play/lobby.ts';
import type { ChangeContext } from '../../../matches/timers/timing.ts';
import { tolerate } from '../../discord/errors.ts';
import { customId } from '../../interactions/buttons.ts';
import type { ClickContext, Context, Feature } from '../../interactions/feature.ts';
import { missingPermissionsText } from '../../messages/refusal.ts';
import { openRun } from '../runs/feature.ts';
import { chosenOptions, MATCH_OPTIONS, optionArgs, parseOptionArgs } from '../shared/match-options.ts';
import { namedMatchOrRefuse, refuse } from '../shared/match-requests.ts';
import { isAllowedHere, missingForThread, openHere } from '../shared/open-match.ts';

export const openLobby = (context: Context, options: MatchOptions) =>
  openHere(
    context,
    (moment) => newLobby(context.place, context.visitor, options, moment),
    customId('thread', ...optionArgs(options)),
  );

/** Starts a short match against easy computers, with no lobby. */
export function playEasyMatch(context: Context): Promise<void> {
  const { place, visitor } = context;
  const options = { ...DEFAULT_OPTIONS, computers: 'easy', length: 'short' } as const;
  const make = (moment: ChangeContext) => startedAlone(place, visitor, options, moment);
  return openHere(context, make, customId('thread', ...optionArgs(options)));
}

/** The private offers that have been taken up, so that a double tap makes one thread. */
const takenOffers = new LRUCache<string, true>({ max: 1000 });

async function openInThread(context: ClickContext, options: MatchOptions): Promise<void> {
  const { matches, channels, presenter, responder, visitor, words, messageId } = context;
  const { serverId } = context.place;
  if (!(await isAllowedHere(context))) return;
  const missing = missingForThread(context);
  if (missing.length > 0) return responder.privately({ content: missingPermissionsText(words, missing) });
  const limit = await matches.limitOn(serverId, visitor.userId);
  if (limit) return refuse(context, limit);
  if (takenOffers.has(messageId)) return responder.privately({ content: words('thread-already') });

  takenOffers.set(messageId, true);
  try {
    const name = (await context.publicWords(serverId))(`lobby-title.${options.mode}`);
    const channelId = await channels
      .startThread(context.parentId ?? context.place.channelId, name)
      .catch(tolerate('forbidden', 'rejected'));
    if (!channelId) return await responder.update({ content: words('thread-impossible') });

    const place = { serverId, channelId };
    const { match, refusal } = await matches.open(place, visitor.userId, (moment) =>
      newLobby(place, visitor, options, moment),
    );
    if (refusal) return await refuse(context, refusal, match);
    await presenter.show(match.id);
    await responder.update({ content: words('thread-opened', { channel: `<#${channelId}>` }) });
  } catch (error) {
    takenOffers.delete(messageId);
    throw error;
  }
}

export const newMatch: Feature = {
  commands: [
    {
      name: 'new',
      options: MATCH_OPTIONS,
      async run(context, options) {
        const { defaults } = await context.servers.settings(context.place.serverId);
        await openLobby(context, { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options) });
      },
    },
  ],
  buttons: {
    thread: (context, args) => openInThread(context, parseOptionArgs(args)),
    async rematch(context, [matchId]) {
      const match = await namedMatchOrRefuse(context, matchId);
      if (!match) return;
      if (isOpen(match)) return refuse(context, 'channel-busy', match);
      if (!match.run) return openLobby(context, match.options);
      const { voteMs, roleId } = match.run;
      return openRun(context, match.options, { voteMs, roleId: context.isModerator ? roleId : null });
    },
  },
};
