import { PermissionFlagsBits } from 'discord.js';
import type { CommandOptions } from '../interactions/commands.ts';
import type { UserRequest } from '../interactions/request.ts';

/** Why the role in the option `role` could not be pinged here. Discord would show its name and notify nobody. */
export function rolePingProblem(
  { botPermissions, place, words }: UserRequest,
  options: CommandOptions,
): string | null {
  const role = options.getRole('role');
  // The role @everyone has the server's id, and stands for no role.
  if (!role || role.id === place.serverId) return null;
  if (role.mentionable || botPermissions.has(PermissionFlagsBits.MentionEveryone)) return null;
  return words('role-not-mentionable', { role: `<@&${role.id}>` });
}
