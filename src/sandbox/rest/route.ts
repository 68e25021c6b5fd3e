import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { HOUR, SECOND } from '../../platform/clock.ts';
import { type ApiResponse, apiError, rateLimited } from '../api-error.ts';
import type { Services } from '../services.ts';
import { requirePermissions } from '../world/permissions.ts';
import type { ChannelRecord, MessageRecord } from '../world/records.ts';
import type { RequestBody } from './request-body.ts';

export interface ApiRequest extends RequestBody {
  query: URLSearchParams;
  /** The value of a `:name` in the route's path. */
  param(name: string): string;
}

export type RouteHandler = (services: Services, request: ApiRequest) => ApiResponse;

/** Handlers by path and then by method. */
export type Routes = Record<string, Record<string, RouteHandler>>;

export const ok = (body: object): ApiResponse => ({ status: 200, body });
export const NO_CONTENT: ApiResponse = { status: 204 };

export const isFlagSet = (query: URLSearchParams, name: string): boolean =>
  /^(true|1)$/i.test(query.get(name) ?? '');

export function checkEditAge({ faults, world }: Services, { snapshot }: MessageRecord): void {
  if (faults.limitsOldEdits && world.clock.now() - snapshot.createdAt > HOUR) {
    throw rateLimited(5 * SECOND, 'user', 30046);
  }
}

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
