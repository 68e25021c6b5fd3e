import { GatewayIntentBits, PermissionFlagsBits } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Message, SavedMessage, StoredFile } from '../model.ts';
import type { PlannedAttachment } from './attachments.ts';
import { NO_MENTIONS } from './mentions.ts';
import { attachmentPayloads, messagePayload, userPayload } from './payloads.ts';
import { botCan } from './permissions.ts';
import type { ChannelRecord, MessageRecord, UserRecord } from './records.ts';
import type { World } from './world.ts';

const MAX_PUBLIC_MESSAGES = 100_000;
const MAX_PRIVATE_MESSAGES = 20_000;
const MAX_STORED_FILE_BYTES = 256 * 2 ** 20;

/** Holds messages and their files. When it is full, it drops those that were written longest ago. */
export class MessageStore {
  readonly #world: World;
  readonly #origin: string;
  readonly #keepFiles: boolean;
  // Separate caches, so that many private replies cannot evict a public message.
  readonly #public = this.#createCache(MAX_PUBLIC_MESSAGES);
  readonly #private = this.#createCache(MAX_PRIVATE_MESSAGES);
  readonly #files = new LRUCache<string, StoredFile>({
    maxSize: MAX_STORED_FILE_BYTES,
    sizeCalculation: ({ data }) => data.length + 1,
  });

  constructor(world: World, origin: string, keepFiles: boolean) {
    this.#world = world;
    this.#origin = origin;
    this.#keepFiles = keepFiles;
  }

  file(id: string): StoredFile | undefined {
    return this.#files.get(id);
  }

  /** Keeps a file that a user attached to a command, and gives it as the bot is told of it. */
  keepUpload(file: StoredFile) {
    const { filename, contentType, data } = file;
    const attachment = { id: this.#world.ids.next(), filename, contentType, size: data.length };
    this.#files.set(attachment.id, file);
    return {
      id: attachment.id,
      ...attachmentPayloads({ attachments: [attachment] }, this.#origin)[0],
      ephemeral: true,
    };
  }

  payload(message: MessageRecord) {
    return messagePayload(message, this.#origin);
  }

  visible(channel: ChannelRecord, viewerId?: string): Message[] {
    return [...channel.messages.values()]
      .map(({ snapshot }) => snapshot)
      .filter(({ privateTo }) => privateTo === null || privateTo === viewerId);
  }

  /** Stores a new message, or the next state of an old one. */
  save(message: MessageRecord, attachments: readonly PlannedAttachment[]): void {
    const { channel, snapshot } = message;
    const before = channel.messages.get(snapshot.id);
    for (const { id } of before?.snapshot.attachments ?? []) {
      if (!snapshot.attachments.some((kept) => kept.id === id)) this.#files.delete(id);
    }
    for (const { attachment, data } of attachments) {
      const { id, filename, contentType } = attachment;
      if (data && this.#keepFiles) this.#files.set(id, { filename, contentType, data });
    }
    channel.messages.set(snapshot.id, message);
    this.#cacheOf(message).set(snapshot.id, message);
    this.#world.changed.emit(channel.id);
    if (snapshot.privateTo) return;
    this.#dispatch(channel, before ? 'MESSAGE_UPDATE' : 'MESSAGE_CREATE', () => this.payload(message));
  }

  restore(channel: ChannelRecord, { message: snapshot, base64Files }: SavedMessage): void {
    for (const { id, filename, contentType } of snapshot.attachments) {
      const base64 = base64Files[id];
      if (base64) this.#files.set(id, { filename, contentType, data: Buffer.from(base64, 'base64') });
    }
    const message = { snapshot, channel, flags: 0, mentions: NO_MENTIONS };
    channel.messages.set(snapshot.id, message);
    this.#public.set(snapshot.id, message);
  }

  /** Tells the bot of a member's message, which is not kept. */
  reportTalk(channel: ChannelRecord, author: UserRecord): void {
    const snapshot: Message = {
      id: this.#world.ids.next(),
      channelId: channel.id,
      content: '',
      components: [],
      attachments: [],
      privateTo: null,
      loading: false,
      edits: 0,
      createdAt: this.#world.clock.now(),
    };
    const payload = this.payload({ snapshot, channel, flags: 0, mentions: NO_MENTIONS });
    this.#dispatch(channel, 'MESSAGE_CREATE', () => ({ ...payload, author: userPayload(author) }));
  }

  delete(message: MessageRecord): void {
    const { channel, snapshot } = message;
    this.#forget(message);
    if (!snapshot.privateTo) this.#dispatch(channel, 'MESSAGE_DELETE', () => ({ id: snapshot.id }));
  }

  deleteInBulk(channel: ChannelRecord, messages: readonly MessageRecord[]): void {
    for (const message of messages) this.#forget(message);
    const ids = messages.filter(({ snapshot }) => !snapshot.privateTo).map(({ snapshot }) => snapshot.id);
    if (ids.length > 0) this.#dispatch(channel, 'MESSAGE_DELETE_BULK', () => ({ ids }));
  }

  /** Deletes a channel with its threads and all their messages. */
  deleteChannel(channel: ChannelRecord): void {
    for (const { messages } of this.#world.deleteChannel(channel)) {
      for (const message of [...messages.values()]) this.#forget(message);
    }
  }

  /** Removes a message without telling the bot. */
  #forget(message: MessageRecord): void {
    this.#cacheOf(message).delete(message.snapshot.id);
  }

  #cacheOf({ snapshot }: MessageRecord) {
    return snapshot.privateTo ? this.#private : this.#public;
  }

  #createCache(maxSize: number) {
    return new LRUCache<string, MessageRecord>({
      maxSize,
      sizeCalculation: () => 1,
      noDisposeOnSet: true,
      dispose: ({ channel, snapshot }) => {
        channel.messages.delete(snapshot.id);
        for (const { id } of snapshot.attachments) this.#files.delete(id);
        this.#world.changed.emit(channel.id);
      },
    });
  }

  #dispatch(channel: ChannelRecord, name: string, data: () => object): void {
    if (channel.memberIds || channel.guild.unavailable || !botCan(channel, PermissionFlagsBits.ViewChannel))
      return;
    const guildId = channel.guild.id;
    this.#world.dispatch({
      name,
      guildId,
      intent: GatewayIntentBits.GuildMessages,
      data: () => ({ ...data(), channel_id: channel.id, guild_id: guildId }),
    });
  }
}
