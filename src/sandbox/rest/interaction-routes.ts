import { InteractionResponseType as Callback, MessageFlags } from 'discord-api-types/v10';
import type { InteractionRecord } from '../interactions/interaction-book.ts';
import { badBody, refusal } from '../refusal.ts';
import { type CallbackBody, callback, interactionMessage, type MessageBody } from '../schemas/message.ts';
import { parseBody } from '../schemas/parse.ts';
import type { Service } from '../service.ts';
import type { Draft } from '../world/message-writer.ts';
import { BOT, type MessageRecord } from '../world/records.ts';
import { type Call, checkEditAge, type Handler, isOn, NO_CONTENT, ok, type Routes } from './route.ts';

// None of these routes depends on the bot's permissions in the channel.

const draftOf = (body: MessageBody, { uploads }: Call): Draft => ({ via: 'interaction', body, uploads });

function post({ writer }: Service, record: InteractionRecord, draft: Draft, loading = false): MessageRecord {
  const { id, type, user, channel, clickedId, label, callbackType } = record;
  const answersCommand = !clickedId && callbackType === undefined;
  const message = writer.send(channel, draft, {
    loading,
    privateTo: (draft.body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : null,
    interaction: { id, type, user },
    ...(answersCommand && { invokedBy: { userId: user.id, command: label } }),
  });
  record.replyIds.push(message.shown.id);
  return message;
}

/** A token reaches only the messages that it made, and the one that it answered by updating. */
function ownMessage(record: InteractionRecord, name: string): MessageRecord {
  const id = name === '@original' ? record.originalId : name;
  const isOwn = id !== undefined && (id === record.originalId || record.replyIds.includes(id));
  const message = isOwn && record.channel.messages.get(id);
  if (!message) throw refusal('unknownMessage');
  return message;
}

function respond(service: Service, record: InteractionRecord, { type, data }: CallbackBody, call: Call) {
  if (type === Callback.ChannelMessageWithSource) return post(service, record, draftOf(data, call));
  if (type === Callback.DeferredChannelMessageWithSource) {
    return post(service, record, { via: 'interaction', body: data ?? {}, uploads: [] }, true);
  }
  if (!record.clickedId) {
    const message = 'Types 6 and 7 answer only a component.';
    throw badBody([{ path: ['type'], code: 'BASE_TYPE_CHOICES', message }]);
  }
  if (type === Callback.DeferredMessageUpdate) return undefined;
  const clicked = record.channel.messages.get(record.clickedId);
  if (!clicked) throw refusal('unknownMessage');
  // Discord has been seen to drop the files of a message when an update does not list them.
  const attachments = data?.attachments ?? call.uploads.map(({ index }) => ({ id: index }));
  return service.writer.edit(clicked, draftOf({ ...data, attachments }, call));
}

const acknowledge: Handler = (service, call) => {
  const record = service.interactions.awaiting(call.param('interaction'), call.param('token'));
  const body = parseBody(callback, call.body);
  const message = respond(service, record, body, call);
  record.originalId = message?.shown.id ?? record.clickedId;
  service.interactions.acknowledge(record, body.type);
  if (!isOn(call.query, 'with_response')) return NO_CONTENT;
  const shows = message && !message.shown.loading;
  return ok({
    interaction: {
      id: record.id,
      type: record.type,
      response_message_id: record.originalId,
      response_message_loading: message?.shown.loading ?? false,
      response_message_ephemeral: Boolean(message?.shown.privateTo),
    },
    resource: { type: body.type, ...(shows && { message: service.store.payload(message) }) },
  });
};

function webhookOf({ interactions }: Service, call: Call): InteractionRecord {
  if (call.param('application') !== BOT.id) throw refusal('unknownWebhook');
  return interactions.live(call.param('token'));
}

/** A follow-up that comes straight after "thinking" fills in that placeholder. */
const followUp: Handler = (service, call) => {
  const record = webhookOf(service, call);
  const draft = draftOf(parseBody(interactionMessage, call.body), call);
  const first = record.channel.messages.get(record.replyIds[0] ?? '');
  const message = first?.shown.loading ? service.writer.edit(first, draft) : post(service, record, draft);
  return ok(service.store.payload(message));
};

const messageAt = (service: Service, call: Call) =>
  ownMessage(webhookOf(service, call), call.param('message'));

const messageHandlers: Routes[string] = {
  GET: (service, call) => ok(service.store.payload(messageAt(service, call))),
  PATCH(service, call) {
    const message = messageAt(service, call);
    const draft = draftOf(parseBody(interactionMessage, call.body), call);
    checkEditAge(service, message);
    return ok(service.store.payload(service.writer.edit(message, draft)));
  },
  DELETE(service, call) {
    service.store.delete(messageAt(service, call));
    return NO_CONTENT;
  },
};

export const interactionRoutes: Routes = {
  '/interactions/:interaction/:token/callback': { POST: acknowledge },
  '/webhooks/:application/:token': { POST: followUp },
  '/webhooks/:application/:token/messages/:message': messageHandlers,
};
