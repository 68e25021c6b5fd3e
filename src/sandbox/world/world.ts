import { GatewayIntentBits } from 'discord-api-types/v10';
import type { Clock } from '../../platform/clock.ts';
import { ChangeNotifier } from '../change-notifier.ts';
import type { ChannelKind, NewGuild, NewRole, NewUser, Role } from '../model.ts';
import { channelPayload, guildCreatePayload, guildPayload, rolePayload } from './payloads.ts';
import {
  BOT,
  CHATS_ID,
  type ChannelRecord,
  type GuildEvent,
  type GuildRecord,
  holdsThreads,
  isHiddenFromBot,
  isThread,
  type RoleRecord,
  recipientOf,
  type ThreadRecord,
  type ThreadState,
  type UserRecord,
} from './records.ts';
import { newBotRole, newRole } from './roles.ts';
import { isSnowflake, SnowflakeGenerator } from './snowflakes.ts';

const MAX_ACTIVE_THREADS = 1000;

type ThreadChange = Partial<Pick<ThreadState, 'archived' | 'locked' | 'autoArchiveMinutes'>> & {
  name?: string;
};

interface NewChannel {
  id?: string;
  name?: string;
  kind?: ChannelKind;
  categoryId?: string;
}

/** The simulated guilds, channels and users. Each change is also dispatched as a gateway event. */
export class World {
  readonly guilds = new Map<string, GuildRecord>();
  readonly channels = new Map<string, ChannelRecord>();
  readonly users = new Map<string, UserRecord>();
  /** Carries the id of a channel in which something visible has changed. */
  readonly changed = new ChangeNotifier<string>();
  readonly ids: SnowflakeGenerator;
  readonly clock: Clock;
  /** Returns whether the event was sent to a connected session. */
  readonly dispatch: (event: GuildEvent) => boolean;

  constructor(clock: Clock, dispatch: (event: GuildEvent) => boolean) {
    this.clock = clock;
    this.dispatch = dispatch;
    this.ids = new SnowflakeGenerator(clock);
  }

  addGuild({
    id = this.ids.nextInNewMillisecond(),
    name = 'Sandbox',
    locale = 'en-US',
    commandsOnly = false,
    withoutBot = false,
    joinedAt = this.clock.now(),
  }: NewGuild = {}): GuildRecord {
    const state = {
      createdAt: joinedAt,
      joinedAt,
      systemChannelId: null,
      hasBot: false,
      hasCommands: !withoutBot,
      uploadsLimited: false,
      unavailable: false,
      maxActiveThreads: MAX_ACTIVE_THREADS,
    };
    const botRole = newBotRole(id);
    const roles = new Map([[botRole.id, botRole]]);
    const guild = insert(this.guilds, { id, name, locale, ...state, channels: new Map(), roles, botRole });
    if (!commandsOnly && !withoutBot) this.restoreBot(guild, joinedAt);
    return guild;
  }

  setGuildLocale(guild: GuildRecord, locale: string): void {
    if (guild.locale === locale) return;
    guild.locale = locale;
    this.#dispatchIfAvailable(guild, 'GUILD_UPDATE', () => guildPayload(guild));
  }

  setSystemChannel(guild: GuildRecord, channel: ChannelRecord | null): void {
    if (channel && (channel.guild !== guild || channel.kind !== 'text' || channel.thread)) {
      throw new Error('The system channel must be a text channel of that guild.');
    }
    guild.systemChannelId = channel?.id ?? null;
    this.#dispatchIfAvailable(guild, 'GUILD_UPDATE', () => guildPayload(guild));
  }

  addUser({
    id = this.ids.next(),
    name,
    nick,
    locale = 'en-US',
    moderator = false,
    bot = false,
  }: NewUser): UserRecord {
    return insert(this.users, { id, name, nick, locale, moderator, bot });
  }

  addRole(guild: GuildRecord, name: string, options: NewRole = {}): Role {
    const role = insert(guild.roles, newRole(options.id ?? this.ids.next(), name, options));
    this.#dispatchRoleEvent(guild, role, 'GUILD_ROLE_CREATE');
    return { id: role.id, name };
  }

  changeRole(
    guild: GuildRecord,
    role: RoleRecord,
    change: Partial<Pick<RoleRecord, 'position' | 'permissions'>>,
  ): void {
    this.#dispatchRoleEvent(guild, Object.assign(role, change), 'GUILD_ROLE_UPDATE');
  }

  deleteRole(guild: GuildRecord, { id }: RoleRecord): void {
    guild.roles.delete(id);
    this.#dispatchIfAvailable(guild, 'GUILD_ROLE_DELETE', () => ({ guild_id: guild.id, role_id: id }));
  }

  addChannel(
    guild: GuildRecord,
    { id = this.ids.next(), name = 'general', kind = 'text', categoryId }: NewChannel = {},
  ): ChannelRecord {
    const channel = insert(this.channels, {
      id,
      name,
      guild,
      kind,
      categoryId,
      denied: 0n,
      messages: new Map(),
    });
    guild.channels.set(id, channel);
    this.#dispatchChannelEvent(channel, 'CHANNEL_CREATE');
    return channel;
  }

  addChat(memberIds: readonly string[], options: NewChannel = {}): ChannelRecord {
    const guild = this.guilds.get(CHATS_ID) ?? this.addGuild({ id: CHATS_ID, withoutBot: true });
    return Object.assign(this.addChannel(guild, options), { memberIds });
  }

  /** A user's direct messages with the bot. */
  chatWith(userId: string): ChannelRecord | undefined {
    return [...this.channels.values()].find((channel) => recipientOf(channel) === userId);
  }

  addThread(
    parent: ChannelRecord,
    {
      id = this.ids.next(),
      name = 'thread',
      ownerId = '1',
      autoArchiveMinutes = 4320,
      isPrivate = false,
    } = {},
  ): ChannelRecord {
    if (parent.thread) throw new Error('A thread cannot hold another thread.');
    const { guild, kind } = parent;
    if (!holdsThreads(parent)) throw new Error(`A ${kind} channel has no threads.`);
    if (isPrivate && kind !== 'text') throw new Error('Only a text channel has private threads.');
    const state = {
      archived: false,
      locked: false,
      changedAt: this.clock.now(),
      members: new Set([ownerId]),
    };
    const thread = { parent, ownerId, isPrivate, autoArchiveMinutes, ...state };
    const channel = insert(this.channels, { id, name, guild, kind, denied: 0n, thread, messages: new Map() });
    guild.channels.set(id, channel);
    this.#dispatchChannelEvent(channel, 'THREAD_CREATE', { newly_created: true });
    return channel;
  }

  changeThread(channel: ThreadRecord, change: ThreadChange): void {
    const { thread } = channel;
    channel.name = change.name ?? channel.name;
    thread.archived = change.archived ?? thread.archived;
    thread.locked = change.locked ?? thread.locked;
    thread.autoArchiveMinutes = change.autoArchiveMinutes ?? thread.autoArchiveMinutes;
    thread.changedAt = this.clock.now();
    this.#dispatchChannelEvent(channel, 'THREAD_UPDATE');
  }

  addBotToThread(channel: ThreadRecord): void {
    channel.thread.members.add(BOT.id);
    this.#dispatchChannelEvent(channel, 'THREAD_CREATE');
  }

  removeBotFromThread({ id, guild, thread }: ThreadRecord): void {
    thread.members.delete(BOT.id);
    this.#dispatchIfAvailable(guild, 'THREAD_MEMBERS_UPDATE', () => ({
      id,
      guild_id: guild.id,
      member_count: thread.members.size,
      removed_member_ids: [BOT.id],
    }));
  }

  /** Returns the channel and its threads. As on Discord, the threads are deleted without events of their own. */
  deleteChannel(channel: ChannelRecord): ChannelRecord[] {
    const { guild } = channel;
    const deleted = [
      channel,
      ...[...guild.channels.values()].filter(({ thread }) => thread?.parent === channel),
    ];
    for (const { id } of deleted) {
      this.channels.delete(id);
      guild.channels.delete(id);
    }
    this.#dispatchChannelEvent(channel, isThread(channel) ? 'THREAD_DELETE' : 'CHANNEL_DELETE');
    if (guild.systemChannelId === channel.id) this.setSystemChannel(guild, null);
    return deleted;
  }

  denyPermissions(channel: ChannelRecord, denied: bigint): void {
    const holder = channel.thread?.parent ?? channel;
    holder.denied = denied;
    this.#dispatchChannelEvent(holder, 'CHANNEL_UPDATE');
  }

  setOverwrite(channel: ChannelRecord, id: string, overwrite: { allow: bigint; deny: bigint }): void {
    channel.overwrites = new Map(channel.overwrites).set(id, overwrite);
    this.#dispatchChannelEvent(channel, 'CHANNEL_UPDATE');
  }

  removeBot(guild: GuildRecord): void {
    if (guild.hasBot) this.#dispatchGuildEvent(guild, 'GUILD_DELETE', () => ({ id: guild.id }));
    guild.hasBot = false;
    guild.hasCommands = false;
  }

  restoreBot(guild: GuildRecord, joinedAt = this.clock.now()): void {
    if (guild.hasBot) return;
    guild.joinedAt = joinedAt;
    guild.hasBot = true;
    guild.hasCommands = true;
    this.#dispatchIfAvailable(guild, 'GUILD_CREATE', () => guildCreatePayload(guild));
  }

  setOutage(guild: GuildRecord, unavailable: boolean): void {
    if (guild.unavailable === unavailable) return;
    if (unavailable) this.#dispatchIfAvailable(guild, 'GUILD_DELETE', () => ({ id: guild.id, unavailable }));
    guild.unavailable = unavailable;
    if (!unavailable) this.#dispatchIfAvailable(guild, 'GUILD_CREATE', () => guildCreatePayload(guild));
  }

  #dispatchRoleEvent(guild: GuildRecord, role: RoleRecord, name: string): void {
    this.#dispatchIfAvailable(guild, name, () => ({ guild_id: guild.id, role: rolePayload(role) }));
  }

  #dispatchChannelEvent(channel: ChannelRecord, name: string, extra?: object): void {
    const data = () => ({ ...channelPayload(channel), ...extra });
    if (!isHiddenFromBot(channel)) this.#dispatchIfAvailable(channel.guild, name, data);
    this.changed.emit(channel.id);
  }

  #dispatchIfAvailable(guild: GuildRecord, name: string, data: () => object): void {
    if (guild.hasBot && !guild.unavailable) this.#dispatchGuildEvent(guild, name, data);
  }

  #dispatchGuildEvent(guild: GuildRecord, name: string, data: () => object): void {
    this.dispatch({ name, guildId: guild.id, intent: GatewayIntentBits.Guilds, data });
  }
}

function insert<T extends { id: string }>(map: Map<string, T>, record: NoInfer<T>): T {
  if (!isSnowflake(record.id)) throw new Error(`An id is up to 20 digits, which "${record.id}" is not.`);
  if (map.has(record.id)) throw new Error(`The id ${record.id} is taken.`);
  map.set(record.id, record);
  return record;
}

export function getOrThrow<T>(map: Map<string, T>, id: string, kind: string): T {
  const record = map.get(id);
  if (!record) throw new Error(`There is no ${kind} with the id ${id}.`);
  return record;
}
