import { GuildMember, type User } from 'discord.js';
import { canDrawName } from '../../render/raster/names.ts';

/** The name that the server shows, or the username if pictures cannot draw that, so that text and picture agree. */
export function memberName(
  user: Pick<User, 'globalName' | 'username'>,
  member: GuildMember | { readonly nick?: string | null } | null,
): string {
  const shown = (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.globalName;
  return shown && canDrawName(shown) ? shown : user.username;
}
