import { MessageFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import { note } from '../journal.ts';
import type { Message, Notification } from '../model.ts';
import { refusal } from '../refusal.ts';
import type { AllowedMentions, MessageBody } from '../schemas/message.ts';
import { checkEmbeddedFiles, listAll, planAttachments, type Upload } from './attachments.ts';
import { findMentions, NO_MENTIONS } from './mentions.ts';
import type { MessageStore } from './message-store.ts';
import { botCan } from './permissions.ts';
import { type ChannelRecord, isThread, type MessageRecord } from './records.ts';
import type { World } from './world.ts';

const DEFAULT_MENTIONS: Record<Draft['via'], AllowedMentions> = {
  channel: { parse: ['users', 'roles', 'everyone'] },
  interaction: { parse: ['users'] },
};

export interface Draft {
  via: 'channel' | 'interaction';
  body: MessageBody;
  uploads: readonly Upload[];
}

type Provenance = Partial<Pick<Message, 'privateTo' | 'loading' | 'invokedBy'>> &
  Pick<MessageRecord, 'interaction' | 'repliesTo'>;

/** The rules for sending and editing that hold on every route. A refused draft changes nothing. */
export class MessageWriter {
  readonly notifications: Notification[] = [];
  readonly #world: World;
  readonly #store: MessageStore;

  constructor(world: World, store: MessageStore) {
    this.#world = world;
    this.#store = store;
  }

  send(channel: ChannelRecord, draft: Draft, provenance: Provenance = {}): MessageRecord {
    const { privateTo = null, loading = false, invokedBy, ...origin } = provenance;
    if (!this.#world.channels.has(channel.id)) throw refusal('unknownChannel');
    if (!privateTo && channel.thread?.locked) throw refusal('threadLocked');
    const { body, uploads } = draft;
    const files = planAttachments([], listAll(body.attachments, uploads), uploads, this.#world.ids);
    const blank: Message = {
      id: this.#world.ids.next(),
      channelId: channel.id,
      content: '',
      components: [],
      attachments: files.map(({ attachment }) => attachment),
      privateTo,
      loading,
      edits: 0,
      createdAt: this.#world.clock.now(),
      ...(invokedBy && { invokedBy }),
    };
    const shown = loading ? blank : filledIn(blank, body);
    const flags = (body.flags ?? 0) & ~MessageFlags.Ephemeral;
    const mentions = this.#mentions(channel, shown, draft);
    const message = { shown, channel, flags, mentions, nonce: body.nonce ?? undefined, ...origin };
    if (!privateTo && isThread(channel) && channel.thread.archived) {
      this.#world.changeThread(channel, { archived: false });
    }
    this.#store.save(message, files);
    this.#notify(message);
    return message;
  }

  /** An edit notifies nobody, not even the one that fills in a deferred reply. */
  edit(before: MessageRecord, draft: Draft): MessageRecord {
    const { channel, shown: old } = before;
    if (!old.privateTo && channel.thread?.archived) throw refusal('threadArchived');
    if (!old.privateTo && channel.thread?.locked) throw refusal('threadLocked');
    const files = planAttachments(old.attachments, draft.body.attachments, draft.uploads, this.#world.ids);
    const attachments = files.map(({ attachment }) => attachment);
    const edits = old.edits + 1;
    const shown = filledIn({ ...old, attachments, edits, loading: false }, draft.body);
    const mentions = this.#mentions(channel, shown, draft);
    const message = { ...before, shown, mentions, editedAt: this.#world.clock.now() };
    this.#store.save(message, files);
    return message;
  }

  #mentions(channel: ChannelRecord, { content }: Message, { body, via }: Draft) {
    if (!content) return NO_MENTIONS;
    const allowed = body.allowed_mentions ?? DEFAULT_MENTIONS[via];
    const found = findMentions(content, allowed, channel.guild, this.#world.users);
    const barred = found.everyone && !botCan(channel, PermissionFlagsBits.MentionEveryone);
    return barred ? { ...found, everyone: false } : found;
  }

  #notify({ shown, flags, mentions }: MessageRecord): void {
    if (shown.privateTo || flags & MessageFlags.SuppressNotifications) return;
    const where = { messageId: shown.id, channelId: shown.channelId };
    for (const { id } of mentions.users) note(this.notifications, { userId: id, ...where });
    for (const roleId of mentions.roleIds) note(this.notifications, { roleId, ...where });
    if (mentions.everyone) note(this.notifications, { everyone: true, ...where });
  }
}

/** A field that is left out stays as it is, and one that is null is emptied. */
function filledIn(message: Message, { content, components, embeds }: MessageBody): Message {
  const next = { ...message };
  if (content !== undefined) next.content = content?.trim() ?? '';
  if (components !== undefined) next.components = (components ?? []) as Message['components'];
  if (embeds?.length) next.embeds = embeds as Message['embeds'];
  else if (embeds !== undefined) delete next.embeds;
  checkEmbeddedFiles(next.embeds as MessageBody['embeds'], next.attachments);
  const isEmpty = !next.content && !next.embeds && next.components.length + next.attachments.length === 0;
  if (isEmpty) throw refusal('emptyMessage');
  return next;
}
