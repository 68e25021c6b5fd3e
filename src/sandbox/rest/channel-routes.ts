import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { z } from 'zod';
import { apiError } from '../api-error.ts';
import { parseBody } from '../schemas/parse.ts';
import { threadChange } from '../schemas/thread.ts';
import { channelPayload, userPayload } from '../world/payloads.ts';
import { requirePermissions, requireRoomForThread, requireUnlocked } from '../world/permissions.ts';
import { BOT, isThread } from '../world/records.ts';
import { channelOf, ok, type RouteHandler, type Routes } from './route.ts';

// The stand-in lets no bot manage channels, so only threads can be changed or deleted.

/** Without Manage Threads, the bot may only edit its own threads and reopen others. */
const changeChannel: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  if (!isThread(channel)) throw apiError('missingPermissions');
  const { name, archived, locked, auto_archive_duration, rate_limit_per_user } = parseBody(
    threadChange,
    request.body,
  );
  const { thread } = channel;
  requireUnlocked(channel);
  if (thread.archived && archived !== false) throw apiError('threadArchived');
  const needsOwner = name || archived || auto_archive_duration;
  if (locked || rate_limit_per_user || (needsOwner && thread.ownerId !== BOT.id)) {
    requirePermissions(channel, Permission.ManageThreads);
  }
  if (thread.archived) {
    requirePermissions(channel, Permission.SendMessagesInThreads);
    requireRoomForThread(channel.guild);
  }
  services.world.changeThread(channel, {
    name,
    archived: archived ?? undefined,
    locked: locked ?? undefined,
    autoArchiveMinutes: auto_archive_duration ?? undefined,
  });
  return ok(channelPayload(channel));
};

/** Even a thread of the bot's own needs Manage Threads. */
const deleteChannel: RouteHandler = (services, request) => {
  const channel = channelOf(services, request);
  if (!isThread(channel)) throw apiError('missingPermissions');
  requirePermissions(channel, Permission.ManageThreads);
  services.store.deleteChannel(channel);
  return ok(channelPayload(channel));
};

const openChat: RouteHandler = ({ world }, request) => {
  const user = world.users.get(
    parseBody(z.strictObject({ recipient_id: z.string() }), request.body).recipient_id,
  );
  if (!user) throw apiError('unknownUser');
  const { id } = world.chatWith(user.id) ?? world.addChat([user.id], { name: BOT.name });
  return ok({ id, type: ChannelType.DM, flags: 0, recipients: [userPayload(user)] });
};

export const channelRoutes: Routes = {
  '/users/@me/channels': { POST: openChat },
  '/channels/:channel': {
    GET: (services, request) => ok(channelPayload(channelOf(services, request))),
    PATCH: changeChannel,
    DELETE: deleteChannel,
  },
};
