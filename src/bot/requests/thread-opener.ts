import type { ThreadChannelType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Place } from '../../matches/match.ts';
import type { Creation, Matches } from '../../matches/matches.ts';
import type { MatchOptions } from '../../matches/options.ts';
import type { Presenter } from '../boards/presenter.ts';
import type { Channels } from '../discord/channels.ts';
import { tolerate } from '../discord/errors.ts';
import { missingFrom } from '../discord/permissions.ts';
import { show } from '../interactions/kit.ts';
import type { Click } from '../interactions/request.ts';
import { gameKindOf } from '../messages/house-rules.ts';
import { missingPermissionsText } from '../messages/refusal.ts';
import type { MatchOpener } from './match-opener.ts';
import type { MatchRequests } from './match-requests.ts';
import { elsewhereText } from './place-problem.ts';

interface Needs {
  readonly requests: MatchRequests;
  readonly opener: Pick<MatchOpener, 'isAllowedHere'>;
  readonly matches: Pick<Matches, 'limitOn' | 'open'>;
  readonly channels: Pick<Channels, 'startThread'>;
  readonly presenter: Pick<Presenter, 'whenIdle'>;
}

type CreationIn = (thread: Place) => Creation;

/** Opens a match in a new thread, for somebody who took up a private offer of one. */
export class ThreadOpener {
  /** The ids of the messages whose button has been used, so that a double tap makes one thread. */
  readonly #usedOffers = new LRUCache<string, true>({ max: 1000 });

  constructor(private readonly needs: Needs) {}

  async open(click: Click, options: MatchOptions, createIn: CreationIn): Promise<void> {
    const { requests, opener, matches } = this.needs;
    const { responder, user, place, words, messageId } = click;
    const type = click.surroundings.newThreadType;
    if (type === null) return show(click, { content: elsewhereText(click) });
    // The new thread is in this thread's channel, which the settings may treat differently.
    const channelId = click.parentId ?? place.channelId;
    if (!(await opener.isAllowedHere({ ...click, place: { ...place, channelId } }))) return;
    const missing = missingFrom(click.botPermissions, ['CreatePublicThreads', 'SendMessagesInThreads']);
    if (missing.length > 0) return responder.privately({ content: missingPermissionsText(words, missing) });
    const limit = await matches.limitOn(place.serverId, user.userId);
    if (limit) return requests.refuse(click, limit);
    if (this.#usedOffers.has(messageId)) return responder.privately({ content: words('thread-already') });

    this.#usedOffers.set(messageId, true);
    await this.#openThread(click, options, type, createIn).catch((error) => {
      this.#usedOffers.delete(messageId);
      throw error;
    });
  }

  async #openThread(click: Click, options: MatchOptions, type: ThreadChannelType, createIn: CreationIn) {
    const { requests, matches, channels, presenter } = this.needs;
    const { user, words } = click;
    const name = (await click.publicWords())(`lobby-title.${gameKindOf(options)}`);
    const channelId = await channels
      .startThread(click.parentId ?? click.place.channelId, name, type)
      .catch(tolerate('forbidden', 'no-room-for-thread', 'rejected'));
    if (!channelId) return show(click, { content: words('thread-impossible') });

    const place = { ...click.place, channelId };
    const { match, refusal } = await matches.open(place, user.userId, createIn(place));
    if (refusal) return requests.refuse(click, refusal, match);
    await presenter.whenIdle(match.id);
    await show(click, {
      content: words(match.game ? 'thread-started' : 'thread-opened', { channel: `<#${channelId}>` }),
    });
  }
}
