import { PermissionFlagsBits } from 'discord.js';
import type { CommandOptions } from '../interactions/commands.ts';
import type { UserRequest } from '../interactions/request.ts';

/** Why the role in the option `role` could not be pinged here, by this person or by the bot. */
export function rolePingProblem(
  { access, botPermissions, place, words }: UserRequest,
  options: CommandOptions,
): string | null {
  const role = options.getRole('role');
  // The role @everyone has the server's id, and stands for no role.
  if (!role || role.id === place.serverId) return null;
  const named = { role: `<@&${role.id}>` };
  if (!access.mayHavePinged(role.id, role.mentionable)) return words('role-not-yours', named);
  // Discord would show the role's name and notify nobody.
  if (role.mentionable || botPermissions.has(PermissionFlagsBits.MentionEveryone)) return null;
  return words('role-not-mentionable', named);
}
