import type { ChannelType } from 'discord-api-types/v10';
import { BOT_USER, channelPayload, memberPayload, rolePayload } from '../world/payloads.ts';
import { botPermissions, userPermissions, userPermissionsIn } from '../world/permissions.ts';
import { BOT, type GuildRecord, type UserRecord } from '../world/records.ts';
import { allRoles } from '../world/roles.ts';

// An interaction carries the users, roles and channels whose ids were chosen.
// Each function here adds one to `resolved`, and returns false if it could not have been chosen.

export interface Invoker {
  user: UserRecord;
  guild: GuildRecord;
  users: ReadonlyMap<string, UserRecord>;
}

export type Resolved = Partial<
  Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>
>;

export function resolveUser(id: string, { guild, users }: Invoker, resolved: Resolved): boolean {
  const user = id === BOT.id ? BOT_USER : users.get(id);
  if (!user) return false;
  const { user: account, deaf, mute, ...member } = memberPayload(user, guild);
  resolved.users = { ...resolved.users, [id]: account };
  resolved.members = { ...resolved.members, [id]: { ...member, permissions: String(userPermissions(user)) } };
  return true;
}

export function resolveRole(id: string, { guild }: Invoker, resolved: Resolved): boolean {
  const role = allRoles(guild).find((candidate) => candidate.id === id);
  if (role) resolved.roles = { ...resolved.roles, [id]: rolePayload(role) };
  return role !== undefined;
}

/** The channel comes without its overwrites, but with the user's `permissions` and the bot's `app_permissions`. */
export function resolveChannel(
  id: string,
  { user, guild }: Invoker,
  resolved: Resolved,
  types?: readonly ChannelType[],
): boolean {
  const channel = guild.channels.get(id);
  if (!channel) return false;
  const permissions = {
    permissions: String(userPermissionsIn(channel, user)),
    app_permissions: String(botPermissions(channel)),
  };
  const payload = { ...channelPayload(channel), permission_overwrites: undefined, ...permissions };
  if (types?.length && !types.includes(payload.type)) return false;
  resolved.channels = { ...resolved.channels, [id]: payload };
  return true;
}
