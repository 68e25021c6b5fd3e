import { type APIChannel, type APIMessage, ChannelType, type REST, Routes } from 'discord.js';
import type { View } from '../views/view.ts';
import { bounded, messageOf } from './request.ts';

const THREAD_LISTED_MINUTES = 4320;

/** The channel routes. They need no cache, so they also reach threads that Discord has archived. */
export class Channels {
  constructor(private readonly rest: REST) {}

  /** Posts once however often it is tried: Discord answers a repeated nonce with the first message. */
  async post(channelId: string, view: View, nonce: string): Promise<APIMessage> {
    const { body, files } = messageOf(view);
    const request = { ...bounded(), body: { ...body, nonce, enforce_nonce: true }, files };
    return (await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
  }

  async edit(channelId: string, messageId: string, view: View): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), { ...bounded(), ...messageOf(view) });
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId), bounded());
  }

  /** Fails if the message is gone. */
  async check(channelId: string, messageId: string): Promise<void> {
    await this.rest.get(Routes.channelMessage(channelId, messageId), bounded());
  }

  async startThread(channelId: string, name: string): Promise<string> {
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: THREAD_LISTED_MINUTES };
    return ((await this.rest.post(Routes.threads(channelId), { ...bounded(), body })) as APIChannel).id;
  }
}
