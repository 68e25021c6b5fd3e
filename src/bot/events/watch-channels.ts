import { GatewayDispatchEvents as Dispatch } from 'discord.js';
import type { Bot } from '../bot.ts';
import type { EventTasks } from './event-tasks.ts';

/** Something that a channel has one of, with a living message there. */
interface Watched<T> {
  openIn(channelId: string): Promise<T | null>;
  messageIdOf(subject: T): Promise<string | null>;
  showAgain(subject: T): Promise<unknown>;
  /** Its channel was deleted. */
  callOff(subject: T): Promise<unknown>;
}

/** Has the message posted again when it is deleted, or when the bot may be able to write in its channel again. */
export function watchChannels<T>({ bot, tasks }: { bot: Bot; tasks: EventTasks }, watched: Watched<T>): void {
  const inChannel = (channelId: string, work: (subject: T) => Promise<unknown>) =>
    tasks.run(async () => {
      const subject = await watched.openIn(channelId);
      if (subject) await work(subject);
    });
  const deleted = (channelId: string, ids: readonly string[]) =>
    inChannel(channelId, async (subject) => {
      if (ids.includes((await watched.messageIdOf(subject)) ?? '')) await watched.showAgain(subject);
    });
  const { ws } = bot.client;
  ws.on(Dispatch.MessageDelete, ({ channel_id, id }) => deleted(channel_id, [id]));
  ws.on(Dispatch.MessageDeleteBulk, ({ channel_id, ids }) => deleted(channel_id, ids));
  ws.on(Dispatch.ChannelDelete, ({ id }) => inChannel(id, watched.callOff));
  ws.on(Dispatch.ThreadDelete, ({ id }) => inChannel(id, watched.callOff));
  ws.on(Dispatch.ChannelUpdate, ({ id }) => inChannel(id, watched.showAgain));
}
