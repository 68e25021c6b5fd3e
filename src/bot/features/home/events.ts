import { GatewayDispatchEvents as Dispatch, Events } from 'discord.js';
import type { Home } from '../../../community/home/home.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { Bot } from '../../bot.ts';
import { accessTo } from '../../discord/channel-access.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import { NEEDED_TO_POST } from './permissions.ts';

export interface EventNeeds {
  readonly bot: Pick<Bot, 'client'>;
  readonly tasks: Pick<EventTasks, 'run'>;
  readonly homes: Pick<Homes, 'find' | 'noteTap' | 'record' | 'setProblem' | 'refreshStandingMessage'>;
}

const PERMISSION_EVENTS = [
  Dispatch.ChannelUpdate,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
];

/** Follows what happens to homes on Discord. A channel that is lost while the bot is down shows at the next post. */
export function followHomeEvents(needs: EventNeeds): void {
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
async function tapped(needs: EventNeeds, serverId: string): Promise<void> {
  if (await needs.homes.noteTap(serverId)) await resumeIfPermitted(needs, serverId);
}

async function resumeIfPermitted({ bot, homes }: EventNeeds, serverId: string): Promise<void> {
  const { channelId, problem } = await homes.find(serverId);
  if (!channelId || problem !== 'forbidden') return;
  if (accessTo(bot.client, serverId, channelId)?.missing(NEEDED_TO_POST).length === 0)
    await homes.setProblem(serverId, channelId, null);
}

/** A deleted standing message comes back with the next post. At once, it would fight whoever is clearing the channel. */
async function messagesDeleted(
  { homes }: EventNeeds,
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
