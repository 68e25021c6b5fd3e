import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import type { z } from 'zod';
import { type Answer, refusal } from '../refusal.ts';
import { parseBody } from '../schemas/parse.ts';
import { threadChange, threadOnItsOwn, threadOnMessage } from '../schemas/thread.ts';
import type { Service } from '../service.ts';
import { channelPayload } from '../world/payloads.ts';
import { requirePermissions } from '../world/permissions.ts';
import { BOT, type ChannelRecord, isThread, type MessageRecord } from '../world/records.ts';
import { memberOf } from './application-routes.ts';
import { type Call, type Handler, NO_CONTENT, ok, type Routes } from './route.ts';

/** The channel in the path, if the bot can see it. */
export function channelOf({ world }: Service, call: Call): ChannelRecord {
  const channel = world.channels.get(call.param('channel'));
  if (!channel) throw refusal('unknownChannel');
  requirePermissions(channel, Can.ViewChannel);
  return channel;
}

/** Private messages do not exist for the channel routes. */
export function publicMessage(channel: ChannelRecord, id: string): MessageRecord | undefined {
  const message = channel.messages.get(id);
  return message?.shown.privateTo ? undefined : message;
}

export function messageOf(channel: ChannelRecord, call: Call): MessageRecord {
  const message = publicMessage(channel, call.param('message'));
  if (!message) throw refusal('unknownMessage');
  return message;
}

function startThread(
  { world }: Service,
  parent: ChannelRecord,
  { name, auto_archive_duration }: z.infer<typeof threadOnMessage>,
  id?: string,
): Answer {
  if (parent.thread) throw refusal('wrongChannelType');
  requirePermissions(parent, Can.CreatePublicThreads);
  if (id && world.channels.has(id)) throw refusal('threadExists');
  const settings = { id, name, ownerId: BOT.id, autoArchiveMinutes: auto_archive_duration ?? undefined };
  return { status: 201, body: channelPayload(world.addThread(parent, settings)) };
}

/** The bot never has Manage Channels or Manage Threads, so it may only look after its own threads and reopen others. */
const changeChannel: Handler = (service, call) => {
  const channel = channelOf(service, call);
  if (!isThread(channel)) throw refusal('missingPermissions');
  const { name, archived, locked, auto_archive_duration, rate_limit_per_user } = parseBody(
    threadChange,
    call.body,
  );
  const { thread } = channel;
  if (thread.locked) throw refusal('threadLocked');
  if (thread.archived && archived !== false) throw refusal('threadArchived');
  const needsOwner = name || archived || auto_archive_duration;
  if (locked || rate_limit_per_user || (needsOwner && thread.ownerId !== BOT.id)) {
    throw refusal('missingPermissions');
  }
  if (thread.archived) requirePermissions(channel, Can.SendMessagesInThreads);
  service.world.changeThread(channel, {
    name,
    archived: archived ?? undefined,
    autoArchiveMinutes: auto_archive_duration ?? undefined,
  });
  return ok(channelPayload(channel));
};

function addMember(channel: ChannelRecord, userId: string): Answer {
  if (!channel.thread) throw refusal('wrongChannelType');
  if (channel.thread.archived) throw refusal('threadArchived');
  if (userId !== BOT.id) requirePermissions(channel, Can.SendMessagesInThreads);
  channel.thread.members.add(userId);
  return NO_CONTENT;
}

export const channelRoutes: Routes = {
  '/channels/:channel': {
    GET: (service, call) => ok(channelPayload(channelOf(service, call))),
    PATCH: changeChannel,
  },
  '/channels/:channel/threads': {
    POST: (service, call) =>
      startThread(service, channelOf(service, call), parseBody(threadOnItsOwn, call.body)),
  },
  '/channels/:channel/messages/:message/threads': {
    POST(service, call) {
      const channel = channelOf(service, call);
      const { id } = messageOf(channel, call).shown;
      return startThread(service, channel, parseBody(threadOnMessage, call.body), id);
    },
  },
  '/channels/:channel/thread-members/@me': {
    PUT: (service, call) => addMember(channelOf(service, call), BOT.id),
  },
  '/channels/:channel/thread-members/:user': {
    PUT: (service, call) => addMember(channelOf(service, call), memberOf(service, call).id),
  },
};
