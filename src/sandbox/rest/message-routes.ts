import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { z } from 'zod';
import { MINUTE } from '../../platform/clock.ts';
import { apiError, invalidFormBody } from '../api-error.ts';
import { channelEdit, channelMessage, type MessageBody } from '../schemas/message.ts';
import { parseBody, snowflake, unsupported } from '../schemas/parse.ts';
import type { Services } from '../services.ts';
import { botCan, requirePermissions, requireUnlocked, sendPermission } from '../world/permissions.ts';
import { type ChannelRecord, holdsMessages, type MessageRecord, recipientOf } from '../world/records.ts';
import {
  type ApiRequest,
  channelOf,
  checkEditAge,
  messageOf,
  NO_CONTENT,
  ok,
  publicMessage,
  type RouteHandler,
  type Routes,
} from './route.ts';

/** Discord promises only "a few minutes". */
const NONCE_LIFETIME_MS = 3 * MINUTE;

const listing = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.optional(),
  after: snowflake.optional(),
  around: unsupported('around'),
});

const contentPermissions = (body: MessageBody, { uploads }: ApiRequest) =>
  (uploads.length > 0 ? Permission.AttachFiles : 0n) | (body.embeds?.length ? Permission.EmbedLinks : 0n);

function findByNonce({ nonces, world }: Services, { nonce, enforce_nonce }: MessageBody) {
  const first = enforce_nonce && nonce != null ? nonces.peek(String(nonce)) : undefined;
  if (!first || world.clock.now() - first.snapshot.createdAt >= NONCE_LIFETIME_MS) return undefined;
  return first.channel.messages.get(first.snapshot.id) ?? first;
}

function replyTarget(
  channel: ChannelRecord,
  { message_reference: reference }: z.infer<typeof channelMessage>,
) {
  if (!reference) return undefined;
  requirePermissions(channel, Permission.ReadMessageHistory);
  if (publicMessage(channel, reference.message_id)) return reference.message_id;
  if (reference.fail_if_not_exists === false) return undefined;
  const code = 'MESSAGE_REFERENCE_UNKNOWN_MESSAGE';
  throw invalidFormBody([{ path: ['message_reference'], code, message: 'Unknown message' }], true);
}

const send: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  if (!holdsMessages(channel)) throw apiError('notATextChannel');
  const body = parseBody(channelMessage, request.body);
  requirePermissions(channel, sendPermission(channel) | contentPermissions(body, request));
  if (services.world.users.get(recipientOf(channel) ?? '')?.refusesDirectMessages)
    throw apiError('chatClosed');
  const first = findByNonce(services, body);
  if (first) return ok(services.store.payload(first));
  const repliesTo = replyTarget(channel, body);
  const message = services.writer.send(
    channel,
    { via: 'channel', body, uploads: request.uploads },
    { repliesTo },
  );
  if (body.nonce != null) services.nonces.set(String(body.nonce), message);
  return ok(services.store.payload(message));
};

const edit: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  const body = parseBody(channelEdit, request.body);
  const message = messageOf(channel, request);
  if (message.snapshot.startedThreadId) throw apiError('systemMessage');
  requirePermissions(channel, contentPermissions(body, request));
  checkEditAge(services, message);
  return ok(
    services.store.payload(services.writer.edit(message, { via: 'channel', body, uploads: request.uploads })),
  );
};

const list: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  const { limit, before, after } = parseBody(listing, Object.fromEntries(request.query));
  if (!botCan(channel, Permission.ReadMessageHistory)) return ok([]);
  const isWanted = ({ snapshot: { id, privateTo } }: MessageRecord) =>
    !privateTo && (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after));
  const wanted = [...channel.messages.values()].filter(isWanted);
  const page = after ? wanted.slice(0, limit) : wanted.slice(-limit);
  return ok(page.reverse().map((message) => services.store.payload(message)));
};

export const messageRoutes: Routes = {
  '/channels/:channel/messages': { GET: list, POST: send },
  '/channels/:channel/messages/:message': {
    GET(services, request) {
      const channel = channelOf(services, request);
      if (!botCan(channel, Permission.ReadMessageHistory)) throw apiError('missingAccess');
      return ok(services.store.payload(messageOf(channel, request)));
    },
    PATCH: edit,
    DELETE(services, request) {
      const channel = channelOf(services, request);
      if (channel.thread?.archived) requireUnlocked(channel);
      services.store.delete(messageOf(channel, request));
      return NO_CONTENT;
    },
  },
};
