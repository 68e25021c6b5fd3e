import { MessageFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import { apiError } from '../api-error.ts';
import { appendBounded } from '../bounded-list.ts';
import type { Message, Notification } from '../model.ts';
import type { AllowedMentions, MessageBody } from '../schemas/message.ts';
import { checkEmbeddedFiles, listAll, planAttachments, type Upload } from './attachments.ts';
import { findMentions, NO_MENTIONS, namelessMentions } from './mentions.ts';
import type { MessageStore } from './message-store.ts';
import { botCan, requireRoomForThread, requireUnlocked } from './permissions.ts';
import { type ChannelRecord, isThread, type MessageRecord, recipientOf } from './records.ts';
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

type MessageOrigin = Partial<Pick<Message, 'privateTo' | 'loading' | 'invokedBy'>> &
  Pick<MessageRecord, 'interaction' | 'repliesTo'>;

/** Sends and edits messages, by the rules that all routes share. A refused draft changes nothing. */
export class MessageWriter {
  readonly notifications: Notification[] = [];
  readonly #world: World;
  readonly #store: MessageStore;
  readonly #violations: string[];

  constructor(world: World, store: MessageStore, violations: string[]) {
    this.#violations = violations;
    this.#world = world;
    this.#store = store;
  }

  send(channel: ChannelRecord, draft: Draft, messageOrigin: MessageOrigin = {}): MessageRecord {
    const { privateTo = null, loading = false, invokedBy, ...origin } = messageOrigin;
    if (!this.#world.channels.has(channel.id)) throw apiError('unknownChannel');
    if (!privateTo) requireUnlocked(channel);
    if (!privateTo && channel.thread?.archived) requireRoomForThread(channel.guild);
    checkUploads(channel, draft);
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
    const snapshot = loading ? blank : applyBody(blank, body);
    const flags = (body.flags ?? 0) & ~MessageFlags.Ephemeral;
    const mentions = this.#mentions(channel, snapshot, draft);
    const message = { snapshot, channel, flags, mentions, nonce: body.nonce ?? undefined, ...origin };
    if (!privateTo && isThread(channel) && channel.thread.archived) {
      this.#world.changeThread(channel, { archived: false });
    }
    this.#store.save(message, files);
    this.#notify(message);
    return message;
  }

  /** An edit notifies nobody, not even the one that fills in a deferred reply. */
  edit(before: MessageRecord, draft: Draft): MessageRecord {
    const { channel, snapshot: old } = before;
    if (!old.privateTo && channel.thread?.archived) throw apiError('threadArchived');
    if (!old.privateTo) requireUnlocked(channel);
    checkUploads(channel, draft);
    const files = planAttachments(old.attachments, draft.body.attachments, draft.uploads, this.#world.ids);
    const attachments = files.map(({ attachment }) => attachment);
    const edits = old.edits + 1;
    const snapshot = applyBody({ ...old, attachments, edits, loading: false }, draft.body);
    const mentions = this.#mentions(channel, snapshot, draft);
    const message = { ...before, snapshot, mentions, editedAt: this.#world.clock.now() };
    this.#store.save(message, files);
    return message;
  }

  #mentions(channel: ChannelRecord, { content }: Message, { body, via }: Draft) {
    if (!content) return NO_MENTIONS;
    const allowed = body.allowed_mentions ?? DEFAULT_MENTIONS[via];
    const found = findMentions(content, allowed, channel.guild, this.#world.users);
    for (const id of namelessMentions(content, found))
      appendBounded(
        this.#violations,
        `Readers may see <@${id}> as a bare id, since it pings nobody: ${content}`,
      );
    if (botCan(channel, PermissionFlagsBits.MentionEveryone)) return found;
    const roleIds = found.roleIds.filter((id) => channel.guild.roles.get(id)?.mentionable);
    return { ...found, roleIds, everyone: false };
  }

  #notify({ snapshot, channel, flags, mentions, interaction }: MessageRecord): void {
    if (snapshot.privateTo || flags & MessageFlags.SuppressNotifications) return;
    const where = { messageId: snapshot.id, channelId: snapshot.channelId };
    // A direct message notifies without a mention.
    const recipientId = !interaction && mentions.users.length === 0 && recipientOf(channel);
    if (recipientId) appendBounded(this.notifications, { userId: recipientId, ...where });
    for (const { id } of mentions.users) appendBounded(this.notifications, { userId: id, ...where });
    for (const roleId of mentions.roleIds) appendBounded(this.notifications, { ...where, roleId });
    if (mentions.everyone) appendBounded(this.notifications, { ...where, everyone: true });
  }
}

function checkUploads({ guild }: ChannelRecord, { uploads }: Draft): void {
  if (guild.uploadsLimited && uploads.length > 0) throw apiError('uploadsLimited');
}

/** A field that is left out stays as it is, and one that is null is emptied. */
function applyBody(message: Message, { content, components, embeds }: MessageBody): Message {
  const next = { ...message };
  if (content !== undefined) next.content = content?.trim() ?? '';
  if (components !== undefined) next.components = (components ?? []) as Message['components'];
  if (embeds?.length) next.embeds = embeds as Message['embeds'];
  else if (embeds !== undefined) delete next.embeds;
  checkEmbeddedFiles(next.embeds as MessageBody['embeds'], next.attachments);
  const isEmpty = !next.content && !next.embeds && next.components.length + next.attachments.length === 0;
  if (isEmpty) throw apiError('emptyMessage');
  return next;
}
