import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { z } from 'zod';
import { type ApiResponse, apiError, invalidFormBody } from '../api-error.ts';
import { parseBody } from '../schemas/parse.ts';
import { standaloneThread, threadChange, threadFromMessage } from '../schemas/thread.ts';
import type { Services } from '../services.ts';
import { channelPayload, publicThreadType } from '../world/payloads.ts';
import { requirePermissions } from '../world/permissions.ts';
import {
  BOT,
  type ChannelRecord,
  holdsThreads,
  isForum,
  isThread,
  type MessageRecord,
} from '../world/records.ts';
import { memberOf } from './application-routes.ts';
import { type ApiRequest, NO_CONTENT, ok, type RouteHandler, type Routes } from './route.ts';

/** The channel in the path, if the bot can see it. */
export function channelOf({ world }: Services, request: ApiRequest): ChannelRecord {
  const channel = world.channels.get(request.param('channel'));
  if (!channel) throw apiError('unknownChannel');
  requirePermissions(channel, Permission.ViewChannel);
  return channel;
}

/** Private messages do not exist for the channel routes. */
export function publicMessage(channel: ChannelRecord, id: string): MessageRecord | undefined {
  const message = channel.messages.get(id);
  return message?.snapshot.privateTo ? undefined : message;
}

export function messageOf(channel: ChannelRecord, request: ApiRequest): MessageRecord {
  const message = publicMessage(channel, request.param('message'));
  if (!message) throw apiError('unknownMessage');
  return message;
}

function startThread(
  { world }: Services,
  parent: ChannelRecord,
  { name, type, auto_archive_duration }: z.infer<typeof threadFromMessage>,
  id?: string,
): ApiResponse {
  if (!holdsThreads(parent)) throw apiError('wrongChannelType');
  if (isForum(parent)) {
    const message = 'A post needs a first message, and the stand-in lets no bot make one.';
    throw invalidFormBody([{ path: ['message'], code: 'BASE_TYPE_REQUIRED', message }]);
  }
  if (type && type !== publicThreadType(parent.kind)) {
    const message = `A public thread in this channel has the type ${publicThreadType(parent.kind)}.`;
    throw invalidFormBody([{ path: ['type'], code: 'BASE_TYPE_CHOICES', message }]);
  }
  requirePermissions(parent, Permission.CreatePublicThreads);
  if (id && world.channels.has(id)) throw apiError('threadExists');
  const settings = { id, name, ownerId: BOT.id, autoArchiveMinutes: auto_archive_duration ?? undefined };
  return { status: 201, body: channelPayload(world.addThread(parent, settings)) };
}

/** The bot never has Manage Channels or Manage Threads, so it may only edit its own threads and reopen others. */
const changeChannel: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  if (!isThread(channel)) throw apiError('missingPermissions');
  const { name, archived, locked, auto_archive_duration, rate_limit_per_user } = parseBody(
    threadChange,
    request.body,
  );
  const { thread } = channel;
  if (thread.locked) throw apiError('threadLocked');
  if (thread.archived && archived !== false) throw apiError('threadArchived');
  const needsOwner = name || archived || auto_archive_duration;
  if (locked || rate_limit_per_user || (needsOwner && thread.ownerId !== BOT.id)) {
    throw apiError('missingPermissions');
  }
  if (thread.archived) requirePermissions(channel, Permission.SendMessagesInThreads);
  services.world.changeThread(channel, {
    name,
    archived: archived ?? undefined,
    autoArchiveMinutes: auto_archive_duration ?? undefined,
  });
  return ok(channelPayload(channel));
};

function addMember(channel: ChannelRecord, userId: string): ApiResponse {
  if (!channel.thread) throw apiError('wrongChannelType');
  if (channel.thread.archived) throw apiError('threadArchived');
  if (userId !== BOT.id) requirePermissions(channel, Permission.SendMessagesInThreads);
  channel.thread.members.add(userId);
  return NO_CONTENT;
}

export const channelRoutes: Routes = {
  '/channels/:channel': {
    GET: (services, request) => ok(channelPayload(channelOf(services, request))),
    PATCH: changeChannel,
  },
  '/channels/:channel/threads': {
    POST: (services, request) =>
      startThread(services, channelOf(services, request), parseBody(standaloneThread, request.body)),
  },
  '/channels/:channel/messages/:message/threads': {
    POST(services, request) {
      const channel = channelOf(services, request);
      const { id } = messageOf(channel, request).snapshot;
      return startThread(services, channel, parseBody(threadFromMessage, request.body), id);
    },
  },
  '/channels/:channel/thread-members/@me': {
    PUT: (services, request) => addMember(channelOf(services, request), BOT.id),
  },
  '/channels/:channel/thread-members/:user': {
    PUT: (services, request) => addMember(channelOf(services, request), memberOf(services, request).id),
  },
};
