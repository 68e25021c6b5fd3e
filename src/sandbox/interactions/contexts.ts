import {
  ChannelType,
  InteractionContextType as Context,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import type { RegisteredCommand } from '../model.ts';
import { channelPayload, memberPayload, userPayload } from '../world/payloads.ts';
import { botPermissions, userPermissionsIn } from '../world/permissions.ts';
import type { ChannelRecord, UserRecord } from '../world/records.ts';

// An interaction comes from a guild, a DM with the bot or another DM, through a guild's install or a user's own.

/** View Channel and Send Messages are not among them. */
const CHAT_PERMISSIONS = Permission.AttachFiles | Permission.EmbedLinks | Permission.MentionEveryone;

function contextOf({ memberIds }: ChannelRecord): Context {
  if (!memberIds) return Context.Guild;
  return memberIds.length === 1 ? Context.BotDM : Context.PrivateChannel;
}

/** Throws unless Discord would offer this user the command here. */
export function checkOffered(
  { contexts, integration_types }: RegisteredCommand,
  channel: ChannelRecord,
  user: UserRecord,
): void {
  if (!channel.guild.hasCommands && !(user.hasInstalled && integration_types?.includes(1)))
    throw new Error(`The bot is not on this server, and ${user.name} has not installed its commands.`);
  if (contexts && !contexts.includes(contextOf(channel)))
    throw new Error(`${user.name} may not use that command here.`);
}

/** The fields of an interaction that say where it comes from. */
export function placePayload(channel: ChannelRecord, user: UserRecord) {
  const { id, guild, memberIds } = channel;
  const owners = {
    ...(guild.hasCommands && { 0: guild.id }),
    ...((user.hasInstalled || !guild.hasCommands) && { 1: user.id }),
  };
  const common = { context: contextOf(channel), authorizing_integration_owners: owners };
  if (memberIds) {
    const type = memberIds.length > 2 ? ChannelType.GroupDM : ChannelType.DM;
    return {
      ...common,
      channel: { id, type, recipients: [] },
      user: userPayload(user),
      app_permissions: String(CHAT_PERMISSIONS),
    };
  }
  const permissions = String(userPermissionsIn(channel, user));
  return {
    ...common,
    guild_id: guild.id,
    guild: { id: guild.id, locale: guild.locale, features: [] },
    guild_locale: guild.locale,
    channel: { ...channelPayload(channel), permission_overwrites: undefined, permissions },
    member: { ...memberPayload(user, guild), permissions },
    app_permissions: String(botPermissions(channel)),
  };
}
