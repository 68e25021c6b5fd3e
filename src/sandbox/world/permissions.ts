import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { apiError } from '../api-error.ts';
import {
  activeThreads,
  BOT,
  type ChannelRecord,
  type GuildRecord,
  isHiddenFromBot,
  isVoice,
  recipientOf,
  type UserRecord,
} from './records.ts';

/** Includes Mention Everyone, as a new guild does, so that tests notice an unintended `@everyone`. */
export const EVERYONE_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.Connect |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.MentionEveryone |
  Permission.UseApplicationCommands |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads;

export const MODERATOR_PERMISSIONS = Permission.ManageGuild | Permission.ManageMessages;
const NEED_SENDING = Permission.AttachFiles | Permission.EmbedLinks | Permission.MentionEveryone;

export function permissionBits(names: readonly string[]): bigint {
  return names.reduce((bits, name) => {
    if (!Object.hasOwn(Permission, name)) throw new Error(`There is no permission called ${name}.`);
    return bits | Permission[name as keyof typeof Permission];
  }, 0n);
}

export const userPermissions = (user: UserRecord): bigint =>
  EVERYONE_PERMISSIONS | (user.moderator ? MODERATOR_PERMISSIONS : 0n);

/** Discord applies a channel's overwrites in this order: @everyone's, those of all the member's roles at once, their own. */
function withOverwrites(base: bigint, channel: ChannelRecord, userId: string, roleIds: string[]): bigint {
  const { overwrites, guild } = channel.thread?.parent ?? channel;
  return [[guild.id], roleIds, [userId]].reduce((bits, ids) => {
    const found = ids.flatMap((id) => overwrites?.get(id) ?? []);
    const all = (side: 'allow' | 'deny') => found.reduce((sum, overwrite) => sum | overwrite[side], 0n);
    return (bits & ~all('deny')) | all('allow');
  }, base);
}

/** A member's permissions after the channel's overwrites, as an interaction from there states them. */
export function userPermissionsIn(channel: ChannelRecord, user: UserRecord): bigint {
  const roles = [...channel.guild.roles.values()].filter(({ holderIds }) => holderIds.has(user.id));
  const base = roles.reduce((bits, { permissions }) => bits | permissions, userPermissions(user));
  return withOverwrites(
    base,
    channel,
    user.id,
    roles.map(({ id }) => id),
  );
}

/** The bot's permissions after channel overwrites, as sent in `app_permissions`. */
export const botPermissions = (channel: ChannelRecord): bigint =>
  withOverwrites(EVERYONE_PERMISSIONS | channel.guild.botRole.permissions, channel, BOT.id, [
    channel.guild.botRole.id,
  ]) & ~(channel.thread?.parent ?? channel).denied;

export const sendPermission = (channel: ChannelRecord): bigint =>
  channel.thread ? Permission.SendMessagesInThreads : Permission.SendMessages;

/**
 * Every permission also needs View Channel. Files, embeds and `@everyone` also need permission to send.
 * Discord documents that reading a voice chat needs Connect. To be strict, so does everything else there.
 */
export function botCan(channel: ChannelRecord, wanted: bigint): boolean {
  if (recipientOf(channel)) return true;
  const access = Permission.ViewChannel | (isVoice(channel) ? Permission.Connect : 0n);
  const needed = wanted | access | (wanted & NEED_SENDING ? sendPermission(channel) : 0n);
  return channel.guild.hasBot && !isHiddenFromBot(channel) && (botPermissions(channel) & needed) === needed;
}

export function requirePermissions(channel: ChannelRecord, wanted: bigint): void {
  if (!botCan(channel, Permission.ViewChannel)) throw apiError('missingAccess');
  if (!botCan(channel, wanted)) throw apiError('missingPermissions');
}

export function requireUnlocked(channel: ChannelRecord): void {
  if (channel.thread?.locked && !botCan(channel, Permission.ManageThreads)) throw apiError('threadLocked');
}

/** Call it before a thread is started or unarchived. */
export function requireRoomForThread(guild: GuildRecord): void {
  if (activeThreads(guild).length >= guild.maxActiveThreads) throw apiError('tooManyThreads');
}
