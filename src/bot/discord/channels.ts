import {
  type APIChannel,
  type APIGuildMember,
  type APIMessage,
  type APIThreadChannel,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RESTGetAPIGuildThreadsResult,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  type ThreadChannelType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { atMost } from '../../platform/cache-bound.ts';
import type { View } from '../messages/view.ts';
import { messageOf, withTimeout, withUploads } from './request.ts';

const THREAD_LISTED_MINUTES = 4320;
const A_WEEK_IN_MINUTES = 10_080;

/** Discord's routes for channels, threads and roles. They need no cache, so they also reach threads that Discord has archived. */
export class Channels {
  /** Posts that Discord has not answered, by nonce, with their id if the gateway has reported it. */
  readonly #unconfirmedPosts = new LRUCache<string, { id?: string }>(atMost(20_000));

  constructor(
    private readonly rest: REST,
    private readonly botId: () => string | undefined,
  ) {}

  /** Notes that a post did arrive. Discord forgets its nonce after a few minutes, and our retry may come later. */
  notePosted(message: APIMessage): void {
    const post = this.#unconfirmedPosts.peek(String(message.nonce));
    if (post) post.id = message.id;
  }

  /** Posts once for each nonce. A repeat returns the first message, whose content may be unknown. */
  async post(channelId: string, view: View, nonce: string): Promise<{ id: string; content?: string }> {
    const request = {
      ...withTimeout(),
      ...withUploads(
        {
          ...messageOf(view),
          nonce,
          enforce_nonce: true,
          ...(view.isSilent && { flags: MessageFlags.SuppressNotifications }),
        },
        view.files,
      ),
    };
    const post = this.#unconfirmedPosts.get(nonce) ?? {};
    if (post.id) return { id: post.id };
    this.#unconfirmedPosts.set(nonce, post);
    const message = await this.rest.post(Routes.channelMessages(channelId), request);
    this.#unconfirmedPosts.delete(nonce);
    return message as APIMessage;
  }

  async edit(channelId: string, messageId: string, view: View): Promise<APIMessage> {
    const message = await this.rest.patch(Routes.channelMessage(channelId, messageId), {
      ...withTimeout(),
      ...withUploads(messageOf(view), view.files),
    });
    return message as APIMessage;
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId), withTimeout());
  }

  /** The channel of the bot's direct messages with a user. Only a post there shows whether they are taken. */
  async openChat(userId: string): Promise<string> {
    const request = { ...withTimeout(), body: { recipient_id: userId } };
    return ((await this.rest.post(Routes.userChannels(), request)) as APIChannel).id;
  }

  /** Fails if the message is gone. */
  async check(channelId: string, messageId: string): Promise<void> {
    await this.rest.get(Routes.channelMessage(channelId, messageId), withTimeout());
  }

  /** The bot's own messages among the first hundred since this time. Empty where the bot may not read the history. */
  async ownSince(channelId: string, timestamp: number): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after: String(SnowflakeUtil.generate({ timestamp })), limit: '100' });
    const messages = await this.rest.get(Routes.channelMessages(channelId), { ...withTimeout(), query });
    return (messages as APIMessage[]).filter(({ author }) => author.id === this.botId());
  }

  /** Fails if the channel is gone, or hidden from the bot. */
  async find(channelId: string): Promise<APIChannel> {
    return (await this.rest.get(Routes.channel(channelId), withTimeout())) as APIChannel;
  }

  /** Fails if the user is not a member of the thread. Unlike the list of members, it needs no privileged intent. */
  async checkThreadMember(threadId: string, userId: string): Promise<void> {
    await this.rest.get(Routes.threadMembers(threadId, userId), withTimeout());
  }

  async startThread(channelId: string, name: string, type: ThreadChannelType): Promise<string> {
    const body = { name, type, auto_archive_duration: THREAD_LISTED_MINUTES };
    return ((await this.rest.post(Routes.threads(channelId), { ...withTimeout(), body })) as APIChannel).id;
  }

  /** The server's active threads that the bot started. */
  async ownActiveThreads(serverId: string): Promise<APIThreadChannel[]> {
    const { threads } = (await this.rest.get(
      Routes.guildActiveThreads(serverId),
      withTimeout(),
    )) as RESTGetAPIGuildThreadsResult;
    return (threads as APIThreadChannel[]).filter(({ owner_id }) => owner_id === this.botId());
  }

  async reopenThread(threadId: string): Promise<void> {
    await this.rest.patch(Routes.channel(threadId), { ...withTimeout(), body: { archived: false } });
  }

  async archiveThread(threadId: string): Promise<void> {
    await this.rest.patch(Routes.channel(threadId), { ...withTimeout(), body: { archived: true } });
  }

  async member(serverId: string, userId: string): Promise<APIGuildMember> {
    return (await this.rest.get(Routes.guildMember(serverId, userId), withTimeout())) as APIGuildMember;
  }

  async giveRole(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.rest.put(Routes.guildMemberRole(serverId, userId, roleId), withTimeout());
  }

  async takeRole(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.rest.delete(Routes.guildMemberRole(serverId, userId, roleId), withTimeout());
  }

  /** The thread gets the message's id. A message has one thread at most, so this is safe to repeat. */
  async startThreadFrom(channelId: string, messageId: string, name: string): Promise<void> {
    const body = { name, auto_archive_duration: A_WEEK_IN_MINUTES };
    await this.rest.post(Routes.threads(channelId, messageId), { ...withTimeout(), body }).catch((error) => {
      const code = error instanceof DiscordAPIError && error.code;
      if (code !== RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage) throw error;
    });
  }
}
