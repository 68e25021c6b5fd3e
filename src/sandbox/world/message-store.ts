import { GatewayIntentBits, PermissionFlagsBits } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Message, StoredFile } from '../model.ts';
import type { PlannedAttachment } from './attachments.ts';
import { messagePayload } from './payloads.ts';
import { botCan } from './permissions.ts';
import type { ChannelRecord, MessageRecord } from './records.ts';
import type { World } from './world.ts';

const KEPT_PUBLIC_MESSAGES = 100_000;
const KEPT_PRIVATE_MESSAGES = 20_000;
const KEPT_FILE_BYTES = 256 * 2 ** 20;

/** Holds messages and their files. Past its bounds it forgets those written longest ago. */
export class MessageStore {
  readonly #world: World;
  readonly #origin: string;
  readonly #keepFiles: boolean;
  // Kept apart, so that a flood of private replies cannot push out a public message.
  readonly #public = this.#shelf(KEPT_PUBLIC_MESSAGES);
  readonly #private = this.#shelf(KEPT_PRIVATE_MESSAGES);
  readonly #files = new LRUCache<string, StoredFile>({
    maxSize: KEPT_FILE_BYTES,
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

  payload(message: MessageRecord) {
    return messagePayload(message, this.#origin);
  }

  visible(channel: ChannelRecord, viewerId?: string): Message[] {
    return [...channel.messages.values()]
      .map(({ shown }) => shown)
      .filter(({ privateTo }) => privateTo === null || privateTo === viewerId);
  }

  /** Stores a new message, or the next state of an old one. */
  save(message: MessageRecord, attachments: readonly PlannedAttachment[]): void {
    const { channel, shown } = message;
    const before = channel.messages.get(shown.id);
    for (const { id } of before?.shown.attachments ?? []) {
      if (!shown.attachments.some((kept) => kept.id === id)) this.#files.delete(id);
    }
    for (const { attachment, data } of attachments) {
      const { id, filename, contentType } = attachment;
      if (data && this.#keepFiles) this.#files.set(id, { filename, contentType, data });
    }
    channel.messages.set(shown.id, message);
    this.#shelfOf(message).set(shown.id, message);
    this.#world.changed.emit(channel.id);
    if (shown.privateTo) return;
    this.#tell(channel, before ? 'MESSAGE_UPDATE' : 'MESSAGE_CREATE', () => this.payload(message));
  }

  delete(message: MessageRecord): void {
    const { channel, shown } = message;
    this.forget(message);
    if (!shown.privateTo) this.#tell(channel, 'MESSAGE_DELETE', () => ({ id: shown.id }));
  }

  deleteInBulk(channel: ChannelRecord, messages: readonly MessageRecord[]): void {
    for (const message of messages) this.forget(message);
    const ids = messages.filter(({ shown }) => !shown.privateTo).map(({ shown }) => shown.id);
    if (ids.length > 0) this.#tell(channel, 'MESSAGE_DELETE_BULK', () => ({ ids }));
  }

  /** Removes a message without telling the bot. */
  forget(message: MessageRecord): void {
    this.#shelfOf(message).delete(message.shown.id);
  }

  #shelfOf({ shown }: MessageRecord) {
    return shown.privateTo ? this.#private : this.#public;
  }

  #shelf(maxSize: number) {
    return new LRUCache<string, MessageRecord>({
      maxSize,
      sizeCalculation: () => 1,
      noDisposeOnSet: true,
      dispose: ({ channel, shown }) => {
        channel.messages.delete(shown.id);
        for (const { id } of shown.attachments) this.#files.delete(id);
        this.#world.changed.emit(channel.id);
      },
    });
  }

  #tell(channel: ChannelRecord, name: string, data: () => object): void {
    if (channel.guild.unavailable || !botCan(channel, PermissionFlagsBits.ViewChannel)) return;
    const guildId = channel.guild.id;
    this.#world.dispatch({
      name,
      guildId,
      intent: GatewayIntentBits.GuildMessages,
      data: () => ({ channel_id: channel.id, guild_id: guildId, ...data() }),
    });
  }
}
