import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { apiError, invalidFormBody } from '../api-error.ts';
import type { InteractionRecord } from '../interactions/interaction-tracker.ts';
import { type CallbackBody, callback, interactionMessage, type MessageBody } from '../schemas/message.ts';
import { parseBody } from '../schemas/parse.ts';
import type { Services } from '../services.ts';
import type { Draft } from '../world/message-writer.ts';
import { BOT, type MessageRecord } from '../world/records.ts';
import {
  type ApiRequest,
  checkEditAge,
  isFlagSet,
  NO_CONTENT,
  ok,
  type RouteHandler,
  type Routes,
} from './route.ts';
import { executeWebhook, getWebhook } from './webhook-routes.ts';

// None of these routes depends on the bot's permissions in the channel.

/** Where only a user has installed the application. */
const FOLLOW_UPS_WITHOUT_INSTALL = 5;

const draftOf = (body: MessageBody, { uploads }: ApiRequest): Draft => ({
  via: 'interaction',
  body,
  uploads,
});

/** On a server that has not installed the application, a member who lacks Use External Apps gets only private answers. */
const isForcedPrivate = ({ channel }: InteractionRecord): boolean =>
  !channel.guild.hasCommands &&
  ((channel.thread?.parent ?? channel).denied & PermissionFlagsBits.UseExternalApps) !== 0n;

function post({ writer }: Services, record: InteractionRecord, draft: Draft, loading = false): MessageRecord {
  const { id, type, user, channel, clickedId, label, callbackType } = record;
  const answersCommand = !clickedId && callbackType === undefined;
  const isPrivate = ((draft.body.flags ?? 0) & MessageFlags.Ephemeral) !== 0 || isForcedPrivate(record);
  const message = writer.send(channel, draft, {
    loading,
    privateTo: isPrivate ? user.id : null,
    interaction: { id, type, user },
    ...(answersCommand && { invokedBy: { userId: user.id, command: label } }),
  });
  record.replyIds.push(message.snapshot.id);
  return message;
}

/** A token gives access only to its own replies, and to the clicked message if it updated that. */
function ownMessage(record: InteractionRecord, name: string): MessageRecord {
  const id = name === '@original' ? record.originalId : name;
  const isOwn = id !== undefined && (id === record.originalId || record.replyIds.includes(id));
  const message = isOwn && record.channel.messages.get(id);
  if (!message) throw apiError('unknownMessage');
  return message;
}

function refuseType(message: string): never {
  throw invalidFormBody([{ path: ['type'], code: 'BASE_TYPE_CHOICES', message }]);
}

function respond(
  services: Services,
  record: InteractionRecord,
  { type, data }: CallbackBody,
  request: ApiRequest,
) {
  const suggests = type === Callback.ApplicationCommandAutocompleteResult;
  if (suggests !== (record.type === InteractionType.ApplicationCommandAutocomplete))
    refuseType('Type 8 answers an autocomplete, and no other type does.');
  if (type === Callback.Modal && record.type === InteractionType.ModalSubmit)
    refuseType('A modal cannot answer a modal.');
  if (suggests || type === Callback.Modal) return undefined;
  if (type === Callback.ChannelMessageWithSource) return post(services, record, draftOf(data, request));
  if (type === Callback.DeferredChannelMessageWithSource) {
    return post(services, record, { via: 'interaction', body: data ?? {}, uploads: [] }, true);
  }
  if (!record.clickedId) refuseType('Types 6 and 7 answer only a component.');
  if (type === Callback.DeferredMessageUpdate) return undefined;
  const clicked = record.channel.messages.get(record.clickedId);
  if (!clicked) throw apiError('unknownMessage');
  // Discord has been seen to drop the files of a message when an update does not list them.
  const attachments = data?.attachments ?? request.uploads.map(({ index }) => ({ id: index }));
  return services.writer.edit(clicked, draftOf({ ...data, attachments }, request));
}

const acknowledge: RouteHandler = (services, request) => {
  const record = services.interactions.getUnacknowledged(
    request.param('interaction'),
    request.param('token'),
  );
  const body = parseBody(callback, request.body);
  const message = respond(services, record, body, request);
  record.originalId = message?.snapshot.id ?? record.clickedId;
  services.interactions.acknowledge(record, body.type, {
    ...(body.type === Callback.Modal && { modal: body.data }),
    ...(body.type === Callback.ApplicationCommandAutocompleteResult && body.data),
  });
  if (!isFlagSet(request.query, 'with_response')) return NO_CONTENT;
  const hasMessage = message && !message.snapshot.loading;
  return ok({
    interaction: {
      id: record.id,
      type: record.type,
      response_message_id: record.originalId,
      response_message_loading: message?.snapshot.loading ?? false,
      response_message_ephemeral: Boolean(message?.snapshot.privateTo),
    },
    resource: { type: body.type, ...(hasMessage && { message: services.store.payload(message) }) },
  });
};

function interactionOf({ interactions }: Services, request: ApiRequest): InteractionRecord {
  if (request.param('application') !== BOT.id) throw apiError('unknownWebhook');
  return interactions.getAcknowledged(request.param('token'));
}

/** A follow-up that comes straight after a deferred reply replaces its "thinking" placeholder. */
const followUp: RouteHandler = (services, request) => {
  const record = interactionOf(services, request);
  const draft = draftOf(parseBody(interactionMessage, request.body), request);
  record.followUps = (record.followUps ?? 0) + 1;
  if (record.followUps > FOLLOW_UPS_WITHOUT_INSTALL && !record.channel.guild.hasCommands)
    throw apiError('tooManyFollowUps');
  const first = record.channel.messages.get(record.replyIds[0] ?? '');
  const message = first?.snapshot.loading
    ? services.writer.edit(first, draft)
    : post(services, record, draft);
  return ok(services.store.payload(message));
};

const ownMessageOf = (services: Services, request: ApiRequest) =>
  ownMessage(interactionOf(services, request), request.param('message'));

const messageHandlers: Routes[string] = {
  GET: (services, request) => ok(services.store.payload(ownMessageOf(services, request))),
  PATCH(services, request) {
    const message = ownMessageOf(services, request);
    const draft = draftOf(parseBody(interactionMessage, request.body), request);
    checkEditAge(services, message);
    return ok(services.store.payload(services.writer.edit(message, draft)));
  },
  DELETE(services, request) {
    services.store.delete(ownMessageOf(services, request));
    return NO_CONTENT;
  },
};

export const interactionRoutes: Routes = {
  '/interactions/:interaction/:token/callback': { POST: acknowledge },
  '/webhooks/:application/:token': {
    GET: getWebhook,
    POST: (services, request) =>
      (request.param('application') === BOT.id ? followUp : executeWebhook)(services, request),
  },
  '/webhooks/:application/:token/messages/:message': messageHandlers,
};
