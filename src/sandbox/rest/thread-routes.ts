import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { z } from 'zod';
import { type ApiResponse, apiError, invalidFormBody } from '../api-error.ts';
import { parseBody } from '../schemas/parse.ts';
import { standaloneThread, threadFromMessage } from '../schemas/thread.ts';
import type { Services } from '../services.ts';
import { NO_MENTIONS } from '../world/mentions.ts';
import { channelPayload, publicThreadType } from '../world/payloads.ts';
import { botCan, requirePermissions, requireRoomForThread } from '../world/permissions.ts';
import { activeThreads, BOT, type ChannelRecord, holdsThreads, isForum } from '../world/records.ts';
import { guildOf, memberOf } from './guild-routes.ts';
import { channelOf, messageOf, NO_CONTENT, ok, type RouteHandler, type Routes } from './route.ts';

function startThread(
  services: Services,
  parent: ChannelRecord,
  { name, type, auto_archive_duration }: z.infer<typeof threadFromMessage>,
  id?: string,
): ApiResponse {
  const { world } = services;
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
  requireRoomForThread(parent.guild);
  const settings = { id, name, ownerId: BOT.id, autoArchiveMinutes: auto_archive_duration ?? undefined };
  const thread = world.addThread(parent, settings);
  if (!id) postSystemLine(services, parent, thread);
  return { status: 201, body: channelPayload(thread) };
}

/** Discord tells the channel of a thread that hangs on no message. */
function postSystemLine({ world, store }: Services, parent: ChannelRecord, thread: ChannelRecord): void {
  const snapshot = {
    id: world.ids.next(),
    channelId: parent.id,
    content: thread.name,
    components: [],
    attachments: [],
    privateTo: null,
    loading: false,
    edits: 0,
    createdAt: world.clock.now(),
    startedThreadId: thread.id,
  };
  store.save({ snapshot, channel: parent, flags: 0, mentions: NO_MENTIONS }, []);
}

function addMember(channel: ChannelRecord, userId: string): ApiResponse {
  if (!channel.thread) throw apiError('wrongChannelType');
  if (channel.thread.archived) throw apiError('threadArchived');
  if (userId !== BOT.id) requirePermissions(channel, Permission.SendMessagesInThreads);
  channel.thread.members.add(userId);
  return NO_CONTENT;
}

/** The threads that the bot can see, newest first, and its membership of those that it has joined. */
const listActive: RouteHandler = (services, request) => {
  const threads = activeThreads(guildOf(services, request))
    .filter((thread) => botCan(thread, Permission.ViewChannel))
    .sort((a, b) => Number(BigInt(b.id) - BigInt(a.id)));
  const members = threads
    .filter(({ thread }) => thread.members.has(BOT.id))
    .map(({ id, thread }) => ({
      id,
      user_id: BOT.id,
      join_timestamp: new Date(thread.changedAt).toISOString(),
      flags: 0,
    }));
  return ok({ threads: threads.map(channelPayload), members });
};

export const threadRoutes: Routes = {
  '/guilds/:guild/threads/active': { GET: listActive },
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
    GET(services, request) {
      const { id, thread } = channelOf(services, request);
      const userId = request.param('user');
      if (!thread) throw apiError('wrongChannelType');
      if (!thread.members.has(userId)) throw apiError('unknownMember');
      return ok({ id, user_id: userId, join_timestamp: new Date(thread.changedAt).toISOString(), flags: 0 });
    },
    PUT: (services, request) => addMember(channelOf(services, request), memberOf(services, request).id),
  },
};
