import { WebhookType } from 'discord-api-types/v10';
import { apiError } from '../api-error.ts';
import { channelEdit } from '../schemas/message.ts';
import { parseBody } from '../schemas/parse.ts';
import type { Services } from '../services.ts';
import { type ApiRequest, isFlagSet, NO_CONTENT, ok, type RouteHandler } from './route.ts';

// A channel's webhook shares its path with an interaction's, whose id is the application's.

function webhookOf({ webhooks, world }: Services, request: ApiRequest) {
  const id = request.param('application');
  const webhook = webhooks.get(id);
  const channel = webhook && world.channels.get(webhook.channelId);
  if (!channel) throw apiError('unknownWebhook');
  if (webhook.token !== request.param('token')) throw apiError('invalidWebhookToken');
  return { id, channel, token: webhook.token };
}

export const getWebhook: RouteHandler = (services, request) => {
  const { id, channel, token } = webhookOf(services, request);
  return ok({ id, token, type: WebhookType.Incoming, channel_id: channel.id, guild_id: channel.guild.id });
};

/** Like an interaction's message, it needs no permission of the bot's. */
export const executeWebhook: RouteHandler = (services, request) => {
  const { channel } = webhookOf(services, request);
  const body = parseBody(channelEdit, request.body);
  const message = services.writer.send(channel, { via: 'interaction', body, uploads: request.uploads });
  return isFlagSet(request.query, 'wait') ? ok(services.store.payload(message)) : NO_CONTENT;
};
