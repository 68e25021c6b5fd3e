import { Events, type Guild } from 'discord.js';
import type { Logger } from 'pino';
import {
  type Arrival,
  type Delivery,
  Welcomes,
  type WelcomesSetup,
} from '../../../../community/servers/welcomes.ts';
import type { Announcements } from '../../../boards/announcements.ts';
import type { Bot } from '../../../bot.ts';
import { isWorthRetrying, RateLimited } from '../../../discord/errors.ts';
import { missingFrom, neededToPlay } from '../../../discord/permissions.ts';
import type { EventTasks } from '../../../events/event-tasks.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { welcomeView } from './view.ts';

interface Needs extends Omit<WelcomesSetup, 'deliver'> {
  readonly bot: Pick<Bot, 'client' | 'onNewSession' | 'publicWords'>;
  readonly tasks: EventTasks;
  readonly announcements: Pick<Announcements, 'post'>;
  readonly log: Logger;
}

const arrivalOf = ({ id, joinedTimestamp, systemChannelId }: Guild): Arrival => ({
  serverId: id,
  joinedAt: joinedTimestamp,
  channelId: systemChannelId,
});

async function deliver(
  { bot, announcements, log }: Needs,
  serverId: string,
  channelId: string,
): Promise<Delivery> {
  const guild = bot.client.guilds.cache.get(serverId);
  if (!guild) return 'done';
  if (!guild.available) return 'later';
  const granted = guild.members.me && guild.channels.cache.get(channelId)?.permissionsFor(guild.members.me);
  if (!granted || missingFrom(granted, neededToPlay(false, false)).length > 0) return 'done';

  const view = welcomeView(await bot.publicWords(serverId), granted.has('AttachFiles'));
  try {
    await announcements.post({ serverId, channelId }, 'welcome', view);
    return 'done';
  } catch (error) {
    if (error instanceof RateLimited) throw error;
    log.warn({ err: error, serverId }, 'A welcome could not be posted');
    return isWorthRetrying(error) ? 'later' : 'done';
  }
}

/** Greets a server that has added the bot. The welcome's buttons belong to other features. */
export function welcomeFeature(needs: Needs): Feature {
  const { bot, tasks, uptime } = needs;
  const welcomes = new Welcomes({
    ...needs,
    deliver: (serverId, channelId) => deliver(needs, serverId, channelId),
  });
  bot.client.on(Events.GuildCreate, (guild) => tasks.runUntilDone(() => welcomes.added(arrivalOf(guild))));
  // Before the bot is online, this comes for every server, and the new session covers them all.
  bot.client.on(Events.GuildAvailable, (guild) => {
    if (uptime.online) tasks.runUntilDone(() => welcomes.found([arrivalOf(guild)]));
  });
  const catchUp = () =>
    welcomes.found(bot.client.guilds.cache.filter(({ available }) => available).map(arrivalOf));
  bot.onNewSession(() => tasks.runUntilDone(catchUp));
  return {};
}
