import type { Client } from 'discord.js';
import { tolerate } from './errors.ts';
import { moderatesWith } from './member-access.ts';
import { memberName } from './member-name.ts';

export interface Member {
  readonly name: string;
  readonly isBot: boolean;
  readonly moderatesServer: boolean;
}

/** Asks Discord, since roles change. Null for somebody who is not on the server, and where the bot is not. */
export async function lookUpMember(client: Client, serverId: string, user: string): Promise<Member | null> {
  const member = await client.guilds.cache
    .get(serverId)
    ?.members.fetch({ user, force: true, cache: false })
    .catch(tolerate('rejected'));
  if (!member) return null;
  return {
    name: memberName(member.user, member),
    isBot: member.user.bot,
    moderatesServer: moderatesWith(member.permissions),
  };
}
