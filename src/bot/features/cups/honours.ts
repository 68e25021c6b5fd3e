import { type Client, PermissionFlagsBits as Flag } from 'discord.js';
import { TAKE_ROLE } from '../../../community/cups/champion-roles.ts';
import { type Cup, championOf } from '../../../community/cups/cup.ts';
import { isAlias } from '../../../records/alias.ts';
import type { HallOfFame } from '../../../records/hall-of-fame.ts';
import { layOutPodium } from '../../../render/cups/standings.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { toPngAsync } from '../../../render/raster/png.ts';
import { tolerate } from '../../discord/errors.ts';
import { discordJob } from '../../discord/retries.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import { dateText } from '../../messages/number-text.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, clipped, DISCORD_LIMITS, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MY_STATS, QUICK_LOBBY } from '../../screens.ts';
import { OPEN_HALL_OF_FAME } from './buttons.ts';
import type { CupNeeds } from './needs.ts';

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

/** Passes the server's role to a cup's winner, and returns the line that tells of it. Null if there is no such role. */
export async function giveChampionRole(needs: CupNeeds, words: Words, cup: Cup): Promise<string | null> {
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

async function hallOfFameView(words: Words, { famous, latest }: HallOfFame): Promise<View> {
  const title = words('button-cup.hall-of-fame');
  const components = rows([
    button(QUICK_LOBBY.id('sprint'), words('button-me-sprint'), { style: 'green' }),
    button(MY_STATS.id(), words('button-my-stats')),
  ]);
  if (famous.length === 0) return { content: lines(`🏆 **${title}**`, words('cup-fame.empty')), components };

  const nameOf = (name: string) => drawableName(name, words('leaders-someone'));
  const ranked = famous.map(({ rank, name, titles, podiums }) => ({
    rank,
    name: nameOf(name),
    fallbackName: words('leaders-someone'),
    value: words('cup-fame-titles', { count: titles }),
    detail: words('cup-fame-podiums', { count: podiums }),
    highlight: false,
  }));
  const described = ranked.map(({ rank, name, value, detail }) => `${rank}. ${name}: ${value}, ${detail}`);
  const champions = latest.map(({ name, at }) =>
    withNamesInLine(
      (shorten) => smallPrint(`${dateText(words, at)} · **${plainText(shorten(nameOf(name)))}**`),
      { words },
    ),
  );
  return {
    content: lines(`🏆 **${title}**`, champions.length > 0 && words('cup-fame.latest'), ...champions),
    files: [
      {
        name: 'hall-of-fame.png',
        data: await toPngAsync(layOutPodium({ title, subtitle: words('cup-fame.subtitle') }, ranked)),
        description: clipped(described.join('; '), DISCORD_LIMITS.altText),
      },
    ],
    components,
  };
}

/** Takes the role from former champions. */
export function takeBackRoles(needs: CupNeeds): void {
  const { jobs, channels } = needs;
  jobs.handle(
    TAKE_ROLE,
    discordJob(needs, {
      run: (_, { serverId, userId, roleId }) =>
        channels.takeRole(serverId, userId, roleId).then(() => null, tolerate('forbidden', 'rejected')),
    }),
  );
}

export const hallOfFameButton = ({ records }: CupNeeds): ButtonHandler =>
  OPEN_HALL_OF_FAME.onClick(async ({ responder, words, place }) =>
    responder.privately(await hallOfFameView(words, await records.hallOfFame(place.serverId))),
  );
