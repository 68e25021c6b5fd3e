import { GatewayDispatchEvents as Dispatch, Events } from 'discord.js';
import type { Home } from '../../../community/home/home.ts';
import { MAKE_POSTS, SYNC_STANDING } from '../../../community/home/homes.ts';
import { accessTo } from '../../discord/channel-access.ts';
import { discordJob } from '../../discord/retries.ts';
import type { Feature } from '../../interactions/feature.ts';
import { NEEDED_TO_POST } from './attempts.ts';
import { OPEN_CHAMPIONS, PLAY_WEEKLY_HEIST } from './buttons.ts';
import { showChampions } from './champions-post.ts';
import type { HomeNeeds } from './needs.ts';
import { makePost, skipPost } from './posts.ts';
import { settingsButtons } from './settings.ts';
import { syncStanding } from './standing-message.ts';
import { playWeeklyHeist } from './weekly-heist.ts';

export function homeFeature(needs: HomeNeeds): Feature {
  needs.jobs.handle(
    MAKE_POSTS,
    discordJob(needs, {
      run: (serverId) => makePost(needs, serverId),
      afterGivingUp: (serverId) => skipPost(needs, serverId),
    }),
  );
  needs.jobs.handle(SYNC_STANDING, discordJob(needs, { run: (serverId) => syncStanding(needs, serverId) }));
  followHomeEvents(needs);
  return {
    buttons: [
      ...settingsButtons(needs),
      OPEN_CHAMPIONS.onClick((click, week) => showChampions(needs, click, week)),
      PLAY_WEEKLY_HEIST.onClick((click, week) => playWeeklyHeist(needs, click, week)),
    ],
  };
}

const PERMISSION_EVENTS = [
  Dispatch.ChannelUpdate,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
];

/** Follows what happens to homes on Discord. A channel that is lost while the bot is down shows at the next post. */
function followHomeEvents(needs: HomeNeeds): void {
  const { bot, tasks, homes } = needs;
  const { client } = bot;
  client.ws.on(Dispatch.ChannelDelete, ({ guild_id, id }) =>
    tasks.run(() => homes.setProblem(guild_id, id, 'deleted')),
  );
  client.ws.on(Dispatch.MessageDelete, ({ guild_id, id }) =>
    tasks.run(() => messagesDeleted(needs, guild_id, [id])),
  );
  client.ws.on(Dispatch.MessageDeleteBulk, ({ guild_id, ids }) =>
    tasks.run(() => messagesDeleted(needs, guild_id, ids)),
  );
  for (const event of PERMISSION_EVENTS) {
    client.ws.on(event, ({ guild_id }) => tasks.run(() => resumeIfPermitted(needs, guild_id)));
  }
  client.on(Events.InteractionCreate, ({ guildId }) => guildId && tasks.run(() => tapped(needs, guildId)));
  client.on(Events.GuildCreate, ({ id }) => tasks.run(() => resumeIfPermitted(needs, id)));
  client.on(Events.GuildUpdate, (before, { id, preferredLocale }) => {
    if (before.preferredLocale !== preferredLocale) tasks.run(() => homes.refreshStandingMessage(id));
  });
}

/** The permissions are checked too, since the bot hears of no change that is made while it is down. */
async function tapped(needs: HomeNeeds, serverId: string): Promise<void> {
  if (await needs.homes.noteTap(serverId)) await resumeIfPermitted(needs, serverId);
}

async function resumeIfPermitted({ bot, homes }: HomeNeeds, serverId: string): Promise<void> {
  const { channelId, problem } = await homes.find(serverId);
  if (!channelId || problem !== 'forbidden') return;
  if (accessTo(bot.client, serverId, channelId)?.missing(NEEDED_TO_POST).length === 0)
    await homes.setProblem(serverId, channelId, null);
}

/** A deleted standing message comes back with the next post. At once, it would fight whoever is clearing the channel. */
async function messagesDeleted(
  { homes }: HomeNeeds,
  serverId: string,
  ids: readonly string[],
): Promise<void> {
  const isDeleted = (home: Home) => ids.includes(home.standing?.message.messageId ?? '');
  if (!isDeleted(await homes.find(serverId))) return;
  await homes.record(serverId, (home) =>
    home.standing && isDeleted(home)
      ? {
          ...home,
          standing: {
            ...home.standing,
            message: { ...home.standing.message, messageId: null, digest: null },
          },
        }
      : home,
  );
}
