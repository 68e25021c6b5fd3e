import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Channel, ChannelKind, Guild, Message, Role, User } from '../model.ts';

/** The id never changes, so that a bot's stored data stays valid after the stand-in restarts. */
export const BOT: User = { id: '100000000000000001', name: 'Sandbox Bot' };

/** Direct messages are kept in a guild of this id, which has no bot. Like their events, it falls to shard 0. */
export const CHATS_ID = '0';

export interface GuildRecord extends Guild {
  locale: string;
  createdAt: number;
  hasBot: boolean;
  /** When the bot was last added. */
  joinedAt: number;
  systemChannelId: string | null;
  /** Its members can use the commands, which takes no bot user. */
  hasCommands: boolean;
  uploadsLimited: boolean;
  unavailable: boolean;
  channels: Map<string, ChannelRecord>;
  maxActiveThreads: number;
  /** Without @everyone and Moderator, which never change. */
  roles: Map<string, RoleRecord>;
  /** Discord makes it when the bot is added. It is among `roles`. */
  botRole: RoleRecord;
}

export interface RoleRecord extends Role {
  mentionable: boolean;
  managed: boolean;
  position: number;
  permissions: bigint;
  holderIds: Set<string>;
}

export interface ThreadState {
  parent: ChannelRecord;
  ownerId: string;
  isPrivate: boolean;
  archived: boolean;
  locked: boolean;
  autoArchiveMinutes: number;
  changedAt: number;
  members: Set<string>;
}

export interface ChannelRecord {
  id: string;
  name: string;
  guild: GuildRecord;
  /** A thread has its parent's. */
  kind: ChannelKind;
  categoryId?: string;
  /** Permissions that an overwrite takes from the bot. */
  denied: bigint;
  /** The other overwrites, by the id of a user or role. @everyone has the guild's id. */
  overwrites?: Map<string, { allow: bigint; deny: bigint }>;
  thread?: ThreadState;
  /** Set for a direct message. */
  memberIds?: readonly string[];
  messages: Map<string, MessageRecord>;
}

export type ThreadRecord = ChannelRecord & { thread: ThreadState };

export interface UserRecord extends User {
  nick?: string;
  locale: string;
  moderator: boolean;
  bot: boolean;
  hasInstalled?: boolean;
  refusesDirectMessages?: boolean;
}

export interface Mentions {
  users: UserRecord[];
  roleIds: string[];
  everyone: boolean;
}

export interface MessageRecord {
  /** Replaced by each edit and never changed in place, so it serves as a snapshot. */
  snapshot: Message;
  channel: ChannelRecord;
  flags: number;
  mentions: Mentions;
  editedAt?: number;
  nonce?: string | number;
  repliesTo?: string;
  interaction?: { id: string; type: number; user: UserRecord };
}

/** An event that the gateway sends to every session that owns the guild and has the intent. */
export interface GuildEvent {
  name: string;
  guildId: string;
  intent?: number;
  data: () => object;
}

export const isThread = (channel: ChannelRecord): channel is ThreadRecord => channel.thread !== undefined;

/** The user of a direct message with the bot. */
export const recipientOf = ({ memberIds }: ChannelRecord): string | undefined =>
  memberIds?.length === 1 ? memberIds[0] : undefined;

export const isForum = ({ kind, thread }: ChannelRecord): boolean =>
  !thread && (kind === 'forum' || kind === 'media');

export const isVoice = ({ kind }: ChannelRecord): boolean => kind === 'voice' || kind === 'stage';

export const holdsMessages = (channel: ChannelRecord): boolean =>
  !isForum(channel) && channel.kind !== 'category';

export const holdsThreads = (channel: ChannelRecord): boolean =>
  !channel.thread && !isVoice(channel) && channel.kind !== 'category';

/** A private thread does not exist for the bot until it is a member, or may manage threads. */
export const isHiddenFromBot = ({ thread, guild }: ChannelRecord): boolean =>
  thread?.isPrivate === true &&
  !thread.members.has(BOT.id) &&
  !(guild.botRole.permissions & PermissionFlagsBits.ManageThreads);

export const activeThreads = (guild: GuildRecord): ThreadRecord[] =>
  [...guild.channels.values()].filter(isThread).filter(({ thread }) => !thread.archived);

export const channelView = ({ id, name, guild, thread }: ChannelRecord): Channel => ({
  id,
  guildId: guild.id,
  name,
  ...(thread && { parentId: thread.parent.id }),
});
