import { type APIChannel, type APIMessage, ChannelType, type REST, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { View } from '../messages/view.ts';
import { bounded, messageOf, withUploads } from './request.ts';

const THREAD_LISTED_MINUTES = 4320;

/** The channel routes. They need no cache, so they also reach threads that Discord has archived. */
export class Channels {
  /** By nonce: posts that Discord has not answered, with their id if the gateway has told of it. */
  readonly #inDoubt = new LRUCache<string, { id?: string }>({ max: 20_000 });

  constructor(
    private readonly rest: REST,
    private readonly botId: () => string | undefined,
  ) {}

  /** Discord forgets a nonce after a few minutes, and a retry may come later than that. */
  notePosted(message: APIMessage): void {
    const post = this.#inDoubt.peek(String(message.nonce));
    if (post) post.id = message.id;
  }

  /** Posts once however often it is tried. A repeat gives the first message, whose content may be unknown. */
  async post(channelId: string, view: View, nonce: string): Promise<{ id: string; content?: string }> {
    const request = {
      ...bounded(),
      ...withUploads({ ...messageOf(view), nonce, enforce_nonce: true }, view.files),
    };
    const post = this.#inDoubt.get(nonce) ?? {};
    if (post.id) return { id: post.id };
    this.#inDoubt.set(nonce, post);
    const message = await this.rest.post(Routes.channelMessages(channelId), request);
    this.#inDoubt.delete(nonce);
    return message as APIMessage;
  }

  async edit(channelId: string, messageId: string, view: View): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), {
      ...bounded(),
      ...withUploads(messageOf(view), view.files),
    });
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId), bounded());
  }

  /** Fails if the message is gone. */
  async check(channelId: string, messageId: string): Promise<void> {
    await this.rest.get(Routes.channelMessage(channelId, messageId), bounded());
  }

  /** The bot's own among the first hundred messages from this time on; none where the bot may not read the history. */
  async ownSince(channelId: string, timestamp: number): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after: String(SnowflakeUtil.generate({ timestamp })), limit: '100' });
    const messages = await this.rest.get(Routes.channelMessages(channelId), { ...bounded(), query });
    return (messages as APIMessage[]).filter(({ author }) => author.id === this.botId());
  }

  async startThread(channelId: string, name: string): Promise<string> {
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: THREAD_LISTED_MINUTES };
    return ((await this.rest.post(Routes.threads(channelId), { ...bounded(), body })) as APIChannel).id;
  }
}
