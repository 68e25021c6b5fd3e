import { type Client, PermissionFlagsBits as Flag } from 'discord.js';
import type { ChampionRoles } from '../../../../community/cups/champion-roles.ts';
import { type Cup, championOf } from '../../../../community/cups/cup.ts';
import type { Servers } from '../../../../community/servers/settings.ts';
import { isAlias } from '../../../../records/alias.ts';
import type { Bot } from '../../../bot.ts';
import type { Channels } from '../../../discord/channels.ts';
import { tolerate } from '../../../discord/errors.ts';
import type { Words } from '../../../messages/words.ts';

/** Winning a game must not bring power over the server. Nor may a manager get such a role through the bot. */
const POWERS = [
  Flag.Administrator,
  Flag.ManageGuild,
  Flag.ManageRoles,
  Flag.ManageChannels,
  Flag.ManageMessages,
  Flag.ManageThreads,
  Flag.ManageWebhooks,
  Flag.ManageNicknames,
  Flag.ManageEvents,
  Flag.ManageGuildExpressions,
  Flag.KickMembers,
  Flag.BanMembers,
  Flag.ModerateMembers,
  Flag.MuteMembers,
  Flag.DeafenMembers,
  Flag.MoveMembers,
];

function problemOf(client: Client, serverId: string, roleId: string) {
  const server = client.guilds.cache.get(serverId);
  const [me, role] = [server?.members.me, server?.roles.cache.get(roleId)];
  if (!me) return 'no-bot';
  if (!role) return 'deleted';
  if (role.managed) return 'managed';
  if (role.permissions.any(POWERS)) return 'powerful';
  if (!me.permissions.has(Flag.ManageRoles)) return 'no-permission';
  return me.roles.highest.comparePositionTo(role) > 0 ? null : 'too-high';
}

/** Why the bot cannot give this role, by what the gateway has told it. */
export function roleProblemText(
  words: Words,
  client: Client,
  serverId: string,
  roleId: string,
): string | null {
  const problem = problemOf(client, serverId, roleId);
  return problem && words(`cup-role-problem.${problem}`, { role: `<@&${roleId}>` });
}

export interface RoleNeeds {
  readonly bot: Pick<Bot, 'client'>;
  readonly servers: Pick<Servers, 'settings'>;
  readonly channels: Pick<Channels, 'giveRole'>;
  readonly championRoles: Pick<ChampionRoles, 'noteHolder'>;
}

/** Passes the server's role to a cup's winner, and returns the line that tells of it. Null if there is no such role. */
export async function giveChampionRole(needs: RoleNeeds, words: Words, cup: Cup): Promise<string | null> {
  const { bot, servers, channels, championRoles } = needs;
  const { serverId } = cup;
  const { championRoleId: roleId } = await servers.settings(serverId);
  const userId = championOf(cup);
  if (!roleId || !userId || isAlias(userId)) return null;
  const problem = roleProblemText(words, bot.client, serverId, roleId);
  if (problem) return problem;
  const isGiven = await channels
    .giveRole(serverId, userId, roleId)
    .then(() => true, tolerate('forbidden', 'rejected'));
  if (isGiven) await championRoles.noteHolder({ serverId, roleId, userId });
  return words(isGiven ? 'cup-role.given' : 'cup-role.refused', { role: `<@&${roleId}>` });
}
