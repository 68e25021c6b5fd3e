import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { refusal } from '../refusal.ts';
import type { ChannelRecord, UserRecord } from './records.ts';

/** Mention Everyone is among them, as on a new server, so that a careless mention really pings. */
export const EVERYONE_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.MentionEveryone |
  Can.UseApplicationCommands |
  Can.CreatePublicThreads |
  Can.SendMessagesInThreads;

export const MODERATOR_PERMISSIONS = Can.ManageGuild | Can.ManageMessages;
const NEED_SENDING = Can.AttachFiles | Can.EmbedLinks | Can.MentionEveryone;

export function permissionBits(names: readonly string[]): bigint {
  return names.reduce((bits, name) => {
    if (!Object.hasOwn(Can, name)) throw new Error(`There is no permission called ${name}.`);
    return bits | Can[name as keyof typeof Can];
  }, 0n);
}

export const userPermissions = (user: UserRecord): bigint =>
  EVERYONE_PERMISSIONS | (user.moderator ? MODERATOR_PERMISSIONS : 0n);

/** After overwrites, as `app_permissions` gives them. */
export const botPermissions = (channel: ChannelRecord): bigint =>
  EVERYONE_PERMISSIONS & ~(channel.thread?.parent ?? channel).denied;

export const sendPermission = (channel: ChannelRecord): bigint =>
  channel.thread ? Can.SendMessagesInThreads : Can.SendMessages;

/** Nothing counts without View Channel, and files, embeds and `@everyone` do not without sending. */
export function botCan(channel: ChannelRecord, wanted: bigint): boolean {
  const needed = wanted | Can.ViewChannel | (wanted & NEED_SENDING ? sendPermission(channel) : 0n);
  return channel.guild.hasBot && (botPermissions(channel) & needed) === needed;
}

export function requirePermissions(channel: ChannelRecord, wanted: bigint): void {
  if (!botCan(channel, Can.ViewChannel)) throw refusal('missingAccess');
  if (!botCan(channel, wanted)) throw refusal('missingPermissions');
}
