import { ChannelType, MessageFlags, MessageType, OverwriteType } from 'discord-api-types/v10';
import type { ChannelKind, Message } from '../model.ts';
import {
  BOT,
  type ChannelRecord,
  type GuildRecord,
  isHiddenFromBot,
  type MessageRecord,
  type RoleRecord,
  type UserRecord,
} from './records.ts';
import { allRoles, roleIdsOf } from './roles.ts';

// Converts the stand-in's records to the JSON of Discord's API.

export const BOT_USER: UserRecord = { ...BOT, locale: 'en-US', moderator: false, bot: true };

const iso = (time: number) => new Date(time).toISOString();

export function userPayload({ id, name, bot }: UserRecord) {
  const names = { username: name, global_name: null, discriminator: '0' };
  return { id, ...names, avatar: null, ...(bot && { bot }) };
}

export function memberPayload(user: UserRecord, guild: GuildRecord) {
  return {
    user: userPayload(user),
    nick: user.nick ?? null,
    roles: roleIdsOf(user, guild),
    joined_at: iso(user.id === BOT.id ? guild.joinedAt : guild.createdAt),
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function rolePayload({
  id,
  name,
  mentionable,
  managed,
  position,
  permissions,
  holderIds,
}: RoleRecord) {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const appearance = { color: 0, colors, hoist: false, flags: 0 };
  const tags = managed && holderIds.has(BOT.id) ? { bot_id: BOT.id } : undefined;
  return { id, name, permissions: String(permissions), managed, mentionable, position, tags, ...appearance };
}

const CHANNEL_TYPES: Record<ChannelKind, ChannelType> = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  stage: ChannelType.GuildStageVoice,
  forum: ChannelType.GuildForum,
  media: ChannelType.GuildMedia,
  category: ChannelType.GuildCategory,
};

export const publicThreadType = (parentKind: ChannelKind) =>
  parentKind === 'announcement' ? ChannelType.AnnouncementThread : ChannelType.PublicThread;

function overwritePayloads({ guild, denied, overwrites = new Map() }: ChannelRecord) {
  const all = [...overwrites, ...(denied ? [[BOT.id, { allow: 0n, deny: denied }] as const] : [])];
  return all.map(([id, { allow, deny }]) => ({
    id,
    type: id === guild.id || guild.roles.has(id) ? OverwriteType.Role : OverwriteType.Member,
    allow: String(allow),
    deny: String(deny),
  }));
}

export function channelPayload(channel: ChannelRecord) {
  const { id, name, guild, kind, categoryId, thread } = channel;
  const common = { id, name, guild_id: guild.id, flags: 0, rate_limit_per_user: 0 };
  if (!thread) {
    return {
      ...common,
      type: CHANNEL_TYPES[kind],
      position: 0,
      parent_id: categoryId ?? null,
      permission_overwrites: overwritePayloads(channel),
    };
  }
  return {
    ...common,
    type: thread.isPrivate ? ChannelType.PrivateThread : publicThreadType(kind),
    parent_id: thread.parent.id,
    owner_id: thread.ownerId,
    member_count: thread.members.size,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: iso(thread.changedAt),
    },
  };
}

export function guildPayload(guild: GuildRecord) {
  const roles = allRoles(guild).map(rolePayload);
  const { id, name, locale } = guild;
  const system = { system_channel_id: guild.systemChannelId, system_channel_flags: 0 };
  return {
    id,
    name,
    icon: null,
    owner_id: '1',
    preferred_locale: locale,
    roles,
    emojis: [],
    features: [],
    ...system,
  };
}

export function guildCreatePayload(guild: GuildRecord) {
  const channels = [...guild.channels.values()].filter((channel) => !isHiddenFromBot(channel));
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: iso(guild.joinedAt),
    members: [memberPayload(BOT_USER, guild)],
    channels: channels.filter(({ thread }) => !thread).map(channelPayload),
    threads: channels.filter(({ thread }) => thread && !thread.archived).map(channelPayload),
  };
}

function messageType({ snapshot, repliesTo }: MessageRecord) {
  if (snapshot.startedThreadId) return MessageType.ThreadCreated;
  if (snapshot.invokedBy) return MessageType.ChatInputCommand;
  return repliesTo ? MessageType.Reply : MessageType.Default;
}

export function attachmentPayloads({ attachments }: Pick<Message, 'attachments'>, origin: string) {
  return attachments.map(({ contentType, ...attachment }) => {
    const url = `${origin}/attachments/${attachment.id}/${encodeURIComponent(attachment.filename)}`;
    return { ...attachment, content_type: contentType, url, proxy_url: url };
  });
}

/** `origin` is where the stand-in serves the files. */
export function messagePayload(message: MessageRecord, origin: string) {
  const { snapshot, channel, mentions, interaction, repliesTo } = message;
  return {
    id: snapshot.id,
    type: messageType(message),
    channel_id: channel.id,
    author: userPayload(BOT_USER),
    content: snapshot.content,
    components: snapshot.components,
    embeds: snapshot.embeds ?? [],
    attachments: attachmentPayloads(snapshot, origin),
    flags:
      message.flags |
      (snapshot.privateTo ? MessageFlags.Ephemeral : 0) |
      (snapshot.loading ? MessageFlags.Loading : 0),
    timestamp: iso(snapshot.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : iso(message.editedAt),
    mentions: mentions.users.map(userPayload),
    mention_roles: mentions.roleIds,
    mention_everyone: mentions.everyone,
    nonce: message.nonce,
    pinned: false,
    tts: false,
    ...(snapshot.startedThreadId && {
      message_reference: { type: 0, channel_id: snapshot.startedThreadId, guild_id: channel.guild.id },
    }),
    ...(repliesTo && {
      message_reference: {
        type: 0,
        message_id: repliesTo,
        channel_id: channel.id,
        guild_id: channel.guild.id,
      },
    }),
    ...(interaction && {
      application_id: BOT.id,
      webhook_id: BOT.id,
      interaction_metadata: {
        ...interaction,
        user: userPayload(interaction.user),
        authorizing_integration_owners: { 0: channel.guild.id },
      },
    }),
  };
}
