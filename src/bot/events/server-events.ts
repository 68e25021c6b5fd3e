import { Events, GatewayDispatchEvents, type Guild } from 'discord.js';
import type { Membership } from '../../community/servers/membership.ts';
import { DAY } from '../../platform/clock.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import type { Bot } from '../bot.ts';
import type { EventTasks } from './event-tasks.ts';

export interface ServerEventsSetup {
  readonly bot: Pick<Bot, 'client' | 'onNewSession'>;
  readonly tasks: EventTasks;
  readonly uptime: Pick<Uptime, 'online' | 'setServerAvailable'>;
  readonly membership: Membership;
}

/** Follows which servers the bot is on, and Discord's outages of single servers. */
export function followServerEvents({ bot, tasks, uptime, membership }: ServerEventsSetup): void {
  const { client } = bot;
  // Between two sessions, discord.js would keep a server that has removed the bot in its cache.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: { guilds: { id: string }[] }, shardId) => {
    const listed = new Set(guilds.map(({ id }) => id));
    const isGone = (guild: Guild) => guild.shardId === shardId && !listed.has(guild.id);
    client.guilds.cache.sweep(isGone);
    client.channels.cache.sweep((channel) => 'guild' in channel && isGone(channel.guild));
  });
  client.on(Events.GuildUnavailable, ({ id }) => uptime.setServerAvailable(id, false));
  client.on(Events.GuildDelete, ({ id }) => {
    uptime.setServerAvailable(id, true);
    tasks.run(() => membership.removed(id));
  });
  for (const event of [Events.GuildCreate, Events.GuildAvailable] as const) {
    client.on(event, ({ id }) => {
      uptime.setServerAvailable(id, true);
      if (uptime.online) tasks.run(() => membership.joined(id));
    });
  }

  const reconcile = () => membership.scheduleReconcile();
  tasks.repeat(DAY, reconcile);
  bot.onNewSession(() => {
    for (const { id, available } of client.guilds.cache.values()) uptime.setServerAvailable(id, available);
    tasks.runUntilDone(reconcile);
  });
}
