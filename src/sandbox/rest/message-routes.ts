import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { z } from 'zod';
import { MINUTE } from '../../clock.ts';
import { badBody, refusal } from '../refusal.ts';
import { channelEdit, channelMessage, type MessageBody } from '../schemas/message.ts';
import { parseBody, snowflake, unsupported } from '../schemas/parse.ts';
import type { Service } from '../service.ts';
import { botCan, requirePermissions, sendPermission } from '../world/permissions.ts';
import type { ChannelRecord, MessageRecord } from '../world/records.ts';
import { channelOf, messageOf, publicMessage } from './channel-routes.ts';
import { type Call, checkEditAge, type Handler, NO_CONTENT, ok, type Routes } from './route.ts';

/** Discord promises only "a few minutes". */
const NONCE_LIFE_MS = 3 * MINUTE;

const listing = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.optional(),
  after: snowflake.optional(),
  around: unsupported('around'),
});

const contentPermissions = (body: MessageBody, { uploads }: Call) =>
  (uploads.length > 0 ? Can.AttachFiles : 0n) | (body.embeds?.length ? Can.EmbedLinks : 0n);

function sentBefore({ nonces, world }: Service, { nonce, enforce_nonce }: MessageBody) {
  const first = enforce_nonce && nonce != null ? nonces.peek(String(nonce)) : undefined;
  if (!first || world.clock.now() - first.shown.createdAt >= NONCE_LIFE_MS) return undefined;
  return first.channel.messages.get(first.shown.id) ?? first;
}

function replyTarget(
  channel: ChannelRecord,
  { message_reference: reference }: z.infer<typeof channelMessage>,
) {
  if (!reference) return undefined;
  requirePermissions(channel, Can.ReadMessageHistory);
  if (publicMessage(channel, reference.message_id)) return reference.message_id;
  if (reference.fail_if_not_exists === false) return undefined;
  const code = 'MESSAGE_REFERENCE_UNKNOWN_MESSAGE';
  throw badBody([{ path: ['message_reference'], code, message: 'Unknown message' }], true);
}

const send: Handler = (service, call) => {
  const channel = channelOf(service, call);
  const body = parseBody(channelMessage, call.body);
  requirePermissions(channel, sendPermission(channel) | contentPermissions(body, call));
  const first = sentBefore(service, body);
  if (first) return ok(service.store.payload(first));
  const repliesTo = replyTarget(channel, body);
  const message = service.writer.send(
    channel,
    { via: 'channel', body, uploads: call.uploads },
    { repliesTo },
  );
  if (body.nonce != null) service.nonces.set(String(body.nonce), message);
  return ok(service.store.payload(message));
};

const edit: Handler = (service, call) => {
  const channel = channelOf(service, call);
  const body = parseBody(channelEdit, call.body);
  const message = messageOf(channel, call);
  requirePermissions(channel, contentPermissions(body, call));
  checkEditAge(service, message);
  return ok(
    service.store.payload(service.writer.edit(message, { via: 'channel', body, uploads: call.uploads })),
  );
};

const list: Handler = (service, call) => {
  const channel = channelOf(service, call);
  const { limit, before, after } = parseBody(listing, Object.fromEntries(call.query));
  if (!botCan(channel, Can.ReadMessageHistory)) return ok([]);
  const isWanted = ({ shown: { id, privateTo } }: MessageRecord) =>
    !privateTo && (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after));
  const wanted = [...channel.messages.values()].filter(isWanted);
  const page = after ? wanted.slice(0, limit) : wanted.slice(-limit);
  return ok(page.reverse().map((message) => service.store.payload(message)));
};

export const messageRoutes: Routes = {
  '/channels/:channel/messages': { GET: list, POST: send },
  '/channels/:channel/messages/:message': {
    GET(service, call) {
      const channel = channelOf(service, call);
      if (!botCan(channel, Can.ReadMessageHistory)) throw refusal('missingAccess');
      return ok(service.store.payload(messageOf(channel, call)));
    },
    PATCH: edit,
    DELETE(service, call) {
      service.store.delete(messageOf(channelOf(service, call), call));
      return NO_CONTENT;
    },
  },
};
