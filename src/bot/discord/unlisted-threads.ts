import type { ChannelType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, isRecent, MINUTE } from '../../platform/clock.ts';
import type { Channels } from './channels.ts';
import { tolerate } from './errors.ts';

export interface ThreadFacts {
  readonly parentId: string | null;
  readonly type: ChannelType;
}

/** The bot may be let in later, but Discord bans addresses that are refused too often. */
const ASK_AGAIN_AFTER = 10 * MINUTE;

/** Looks up the threads that the gateway does not list, which are the archived ones. */
export class UnlistedThreads {
  /** A thread never changes its channel or its type. */
  readonly #found = new LRUCache<string, ThreadFacts>(atMost(20_000));
  readonly #refusedAt = new LRUCache<string, number>(atMost(20_000));

  constructor(
    private readonly channels: Pick<Channels, 'find'>,
    private readonly clock: Clock,
  ) {}

  /** Null if it is deleted, or hidden from the bot. */
  async find(id: string): Promise<ThreadFacts | null> {
    const known = this.#found.get(id);
    if (known || isRecent(this.clock, this.#refusedAt.get(id), ASK_AGAIN_AFTER)) return known ?? null;
    const channel = await this.channels.find(id).catch(tolerate('channel-gone', 'forbidden'));
    if (!channel || !('thread_metadata' in channel)) {
      this.#refusedAt.set(id, this.clock.now());
      return null;
    }
    const facts = { parentId: channel.parent_id ?? null, type: channel.type };
    this.#found.set(id, facts);
    return facts;
  }
}
