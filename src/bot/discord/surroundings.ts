import { ChannelType, type Interaction, type ThreadChannelType } from 'discord.js';
import type { Channels } from './channels.ts';
import { failureOf } from './errors.ts';
import { inviteUrl } from './permissions.ts';

/** What is known about the channel and the server that an interaction came from. */
export class Surroundings {
  constructor(
    private readonly interaction: Pick<Interaction, 'applicationId' | 'channel' | 'client' | 'guild'>,
    private readonly channels: Pick<Channels, 'find'>,
  ) {}

  /** False where only the commands are installed. There the bot can answer, but never post or edit by itself. */
  get isBotOnServer(): boolean {
    return this.interaction.guild !== null;
  }

  get botId(): string {
    return this.interaction.client.user.id;
  }

  get inviteUrl(): string {
    return inviteUrl(this.interaction.applicationId);
  }

  get isVoiceChat(): boolean {
    const type = this.interaction.channel?.type;
    return type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
  }

  get isForumPost(): boolean {
    return this.#thread?.parent?.isThreadOnly() ?? false;
  }

  get isPrivateThread(): boolean {
    return this.#thread?.type === ChannelType.PrivateThread;
  }

  get isLockedThread(): boolean {
    return this.#thread?.locked ?? false;
  }

  /** The type of a public thread in this channel, or beside this thread. Null where the bot starts none. */
  get newThreadType(): ThreadChannelType | null {
    // People who play in private would not expect to be moved to a public thread.
    if (this.isPrivateThread) return null;
    const type = (this.#thread?.parent ?? this.interaction.channel)?.type;
    if (type === ChannelType.GuildAnnouncement) return ChannelType.AnnouncementThread;
    return type === ChannelType.GuildText ? ChannelType.PublicThread : null;
  }

  /** An interaction's permissions do not show whether the bot is a member of a private thread, so this asks. */
  async isBotOutsideThread(): Promise<boolean> {
    const thread = this.#thread;
    return this.isPrivateThread && thread !== null && (await this.#lookUp(thread.id)) === 'forbidden';
  }

  /** This id, then the ids of its parents: a thread's channel, and a channel's category. */
  lineageOf(channelId: string): string[] {
    const parentId = this.interaction.guild?.channels.cache.get(channelId)?.parentId;
    return [channelId, ...(parentId ? this.lineageOf(parentId) : [])];
  }

  /** An archived thread is missing from the cache too, so only Discord's own answer counts as a deletion. */
  async deletedAmong(channelIds: readonly string[]): Promise<string[]> {
    const { guild } = this.interaction;
    const unknown = guild ? channelIds.filter((id) => !guild.channels.cache.has(id)) : [];
    const failures = await Promise.all(unknown.map((id) => this.#lookUp(id)));
    return unknown.filter((_, i) => failures[i] === 'channel-gone');
  }

  /** Without the bot on the server, its roles are unknown. */
  isDeletedRole(roleId: string): boolean {
    const { guild } = this.interaction;
    return Boolean(guild?.available && !guild.roles.cache.has(roleId));
  }

  get #thread() {
    const { channel } = this.interaction;
    return channel?.isThread() ? channel : null;
  }

  #lookUp(channelId: string) {
    return this.channels.find(channelId).then(() => null, failureOf);
  }
}
