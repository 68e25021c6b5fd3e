import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Channel, Interaction, Message, OptionValues, User } from '../model.ts';
import { MAX_FILE_BYTES } from '../rest/request-body.ts';
import type { Service } from '../service.ts';
import { mayGoUnheard } from '../signal.ts';
import { NO_MENTIONS } from '../world/mentions.ts';
import { channelPayload, memberPayload } from '../world/payloads.ts';
import { botPermissions, userPermissions } from '../world/permissions.ts';
import { BOT, type ChannelRecord } from '../world/records.ts';
import { existing } from '../world/world.ts';
import { commandData } from './command-data.ts';
import type { InteractionRecord } from './interaction-book.ts';

// What a person does in Discord's client.

export function runCommand(
  service: Service,
  person: User,
  place: Channel,
  name: string,
  values: OptionValues = {},
): Promise<Interaction> {
  return attempt(() => {
    const { users } = service.world;
    const user = existing(users, person.id, 'user');
    const channel = reachable(service, place.id);
    if (channel.thread?.archived) throw new Error('Commands cannot be used in an archived thread.');
    const words = name.trim().replace(/^\//, '').split(/\s+/);
    const label = words.join(' ');
    const command = service.commands.get(words[0] ?? '');
    if (!command) throw new Error(`There is no command /${label}.`);
    const data = commandData(command, words.slice(1), values, { user, guild: channel.guild, users });
    const type = InteractionType.ApplicationCommand;
    const { record, acknowledged } = service.interactions.open({ type, user, channel, label });
    deliver(service, record, { data });
    return acknowledged;
  });
}

export function click(
  service: Service,
  person: User,
  seen: Message,
  customId: string,
  values?: string[],
): Promise<Interaction> {
  return attempt(() => {
    const user = existing(service.world.users, person.id, 'user');
    const channel = reachable(service, seen.channelId);
    const message = channel.messages.get(seen.id) ?? {
      shown: seen,
      channel,
      flags: 0,
      mentions: NO_MENTIONS,
    };
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    const opening = { type: InteractionType.MessageComponent, label: customId, clickedId: seen.id };
    const { record, acknowledged } = service.interactions.open({ user, channel, ...opening });
    const data = { custom_id: customId, component_type, values };
    deliver(service, record, { data, message: service.store.payload(message) });
    return acknowledged;
  });
}

function attempt(act: () => Promise<Interaction>): Promise<Interaction> {
  try {
    return mayGoUnheard(act());
  } catch (error) {
    return Promise.reject(error);
  }
}

function reachable({ world }: Service, channelId: string): ChannelRecord {
  const channel = existing(world.channels, channelId, 'channel');
  if (!channel.guild.hasBot) throw new Error('The bot is not on this server.');
  if (channel.guild.unavailable) throw new Error('This server is unavailable.');
  return channel;
}

function deliver({ world, faults }: Service, record: InteractionRecord, details: object): void {
  const { id, token, type, user, channel } = record;
  const { guild } = channel;
  const permissions = String(userPermissions(user));
  const data = () => ({
    id,
    token,
    type,
    version: 1,
    application_id: BOT.id,
    guild_id: guild.id,
    guild: { id: guild.id, locale: guild.locale, features: [] },
    channel_id: channel.id,
    channel: { ...channelPayload(channel), permission_overwrites: undefined, permissions },
    member: { permissions, ...memberPayload(user, guild) },
    app_permissions: String(botPermissions(channel)),
    locale: user.locale,
    guild_locale: guild.locale,
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
    context: 0,
    attachment_size_limit: MAX_FILE_BYTES,
    ...details,
  });
  const delivered = world.dispatch({ name: 'INTERACTION_CREATE', guildId: guild.id, data });
  record.excused = !delivered || faults.deliversTwice;
}
