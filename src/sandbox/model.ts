import type {
  APIActionRowComponent,
  APIApplicationCommand,
  APIComponentInMessageActionRow,
  APIEmbed,
} from 'discord-api-types/v10';
import type { Clock } from '../platform/clock.ts';
import type { PortalSettings } from './portal.ts';
import type { Modal } from './schemas/modal.ts';

export interface Guild {
  id: string;
  name: string;
}

export interface Channel {
  id: string;
  guildId: string;
  name: string;
  /** Set for a thread. */
  parentId?: string;
}

export type ChannelKind = 'text' | 'announcement' | 'voice' | 'stage' | 'forum' | 'media' | 'category';

export interface User {
  id: string;
  name: string;
}

export interface Role {
  id: string;
  name: string;
}

export interface NewRole {
  id?: string;
  mentionable?: boolean;
  /** It belongs to an integration, as a bot's own role does, so nobody can give or take it. */
  managed?: boolean;
  /** A new role is below the bot's own unless this is set. */
  aboveBot?: boolean;
  /** Keys of `PermissionFlagsBits`. Its holders have them, besides what everybody has. */
  permissions?: string[];
}

export interface NewUser {
  id?: string;
  name: string;
  nick?: string;
  locale?: string;
  /** Has Manage Server and Manage Messages. */
  moderator?: boolean;
  /** Another application's bot. */
  bot?: boolean;
}

export interface NewGuild {
  id?: string;
  name?: string;
  locale?: string;
  /** The guild has installed the commands without the bot user. */
  commandsOnly?: boolean;
  /** The guild has neither the bot nor its commands until `restoreBot`. */
  withoutBot?: boolean;
  /** When the bot was added: now, unless set. */
  joinedAt?: number;
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  contentType: string;
  size: number;
}

export interface StoredFile {
  filename: string;
  contentType: string;
  data: Buffer;
}

export interface Message {
  id: string;
  channelId: string;
  content: string;
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  embeds?: APIEmbed[];
  attachments: Attachment[];
  /** The id of the only user who sees it, or null if it is public. */
  privateTo: string | null;
  loading: boolean;
  edits: number;
  createdAt: number;
  invokedBy?: { userId: string; command: string };
  /** Set on the system line that tells of a new thread. Its content is the thread's name. */
  startedThreadId?: string;
}

/** A public message with its files, by attachment id, in a form that JSON can hold. */
export interface SavedMessage {
  message: Message;
  base64Files: Record<string, string>;
}

export interface ThreadStatus {
  ownerId: string;
  archived: boolean;
  locked: boolean;
}

export interface Interaction {
  id: string;
  callbackType: number;
  ackMs: number;
  /** The form that it was answered with. */
  modal?: Modal;
  /** The answer to an autocomplete. */
  choices?: { name: string; value: string }[];
  /** Its reply and follow-ups so far, without the message that it updated. */
  replies(): Message[];
  /** Waits for the first reply or follow-up that is not a "thinking" placeholder. */
  reply(): Promise<Message>;
}

export type RegisteredCommand = APIApplicationCommand;
/** A file is the value of an attachment option. */
export type OptionValues = Record<string, string | number | boolean | StoredFile>;

export interface Notification {
  userId?: string;
  roleId?: string;
  everyone?: true;
  messageId: string;
  channelId: string;
}

export interface RequestReport {
  method: string;
  /** Decoded, without `/api/v10` or the query: `/webhooks/1/token/messages/@original`. */
  path: string;
  body: unknown;
  files: { name: string; size: number }[];
  /** 0 if the connection was dropped before the request took effect. */
  status: number;
  code?: number;
}

export type Fault =
  /** A 429 that is `shared` is a limit of the resource, such as on a channel's new threads, and not of the bot. */
  | { status: number; code?: number; retryAfterMs?: number; shared?: boolean; global?: boolean }
  /** With `after`, the request takes effect and then the connection is dropped. */
  | { drop: 'before' | 'after' }
  /** Delays a request that has files by this much time on `clock`, and then handles it. */
  | { uploadDelayMs: number };

/** `path` is tested against the path of a `RequestReport`. `times` is 1 unless given. */
export type FaultRule = { method?: string; path?: RegExp; times?: number } & Fault;

/** Requests that match share a bucket for each channel, guild or interaction token, as on Discord. */
export interface RouteLimit {
  method: string;
  /** Tested against the path of a `RequestReport`. */
  path: RegExp;
  limit: number;
  periodMs: number;
}

export interface ActiveFault {
  hits: number;
  remove(): void;
}

export interface Faults {
  add(rule: FaultRule): ActiveFault;
  /** Expires every interaction token issued so far. */
  expireTokens(): void;
  /** Answers 30046 to each PATCH of a message over an hour old. */
  limitOldEdits(on: boolean): void;
  disconnect(how: 'resume' | 'identify'): void;
  deliverTwice(on: boolean): void;
  /** Drops all sessions, and refuses new connections while on. */
  refuseGateway(on: boolean): void;
}

export interface StandInOptions {
  clock?: Clock;
  /**
   * The clock for the request limits and the gateway's limits. It defaults to the system clock, not to
   * `clock`, because a client library waits for these limits in real time.
   */
  rateClock?: Clock;
  /** Whether the application has turned on User Install. */
  userInstalls?: boolean;
  portal?: PortalSettings;
  /** If set, any other token is refused. */
  token?: string;
  /** The shard count that `GET /gateway/bot` recommends. */
  shards?: number;
  /**
   * Logins per 5 s. Unless this is set, 16 are allowed and a shard may log in again at once,
   * so that a restarted bot does not have to wait.
   */
  maxConcurrency?: number;
  /** Requests a second on routes that take the bot's token: 50 unless set, `Infinity` for no limit. */
  globalLimit?: number;
  /** Discord publishes no figures for its limits per route, so there are none unless they are given here. */
  routeLimits?: RouteLimit[];
  /** If false, an upload is still read and checked, but only its name, type and size are kept. */
  keepFiles?: boolean;
  onRequest?: (request: RequestReport) => void;
}

export interface StandIn {
  /** `http://127.0.0.1:PORT/api` */
  apiUrl: string;
  /** The bot's own user. Its id is also the application's. */
  bot: User;
  close(): Promise<void>;
  /** How many TCP connections have been accepted for REST so far, open or closed. Gateway sockets do not count. */
  connectionCount(): number;

  addGuild(options?: NewGuild): Guild;
  /** Where Discord greets new members. A guild has none until this is called, or once that channel is deleted. */
  setSystemChannel(guild: Guild, channel: Channel | null): void;
  addChannel(
    guild: Guild,
    options?: { id?: string; name?: string; kind?: ChannelKind; categoryId?: string },
  ): Channel;
  /** In a forum or media channel this is a post. A private thread starts without the bot. */
  addThread(
    parent: Channel,
    options?: { id?: string; name?: string; isPrivate?: boolean; ownerId?: string },
  ): Channel;
  /**
   * A direct message: with the bot for one member, and else between people. The bot has no events there, and channel routes only in its own.
   * All chats have the `guildId` "0".
   */
  addChat(members: User[], options?: { id?: string; name?: string }): Channel;
  /** The user's direct messages with the bot, once either has opened them. */
  chatWith(user: User): Channel | undefined;
  /** While this is on, the bot cannot send the user a direct message. */
  refuseDirectMessages(user: User, on: boolean): void;
  /** Adds the application to the user's own account, which brings its commands to chats and to any guild. */
  installFor(user: User): void;
  /** The user is a member of every guild. */
  addUser(options: NewUser): User;
  /** A role that is not mentionable is pinged only where the bot has Mention Everyone. */
  addRole(guild: Guild, name: string, options?: NewRole): Role;
  moveRole(guild: Guild, role: Role, where: { aboveBot: boolean }): void;
  deleteRole(guild: Guild, role: Role): void;
  /** The users who have been given this role. */
  roleHolders(guild: Guild, role: Role): User[];
  /** Sets what the bot's own role allows beyond what everybody may do. Takes keys of `PermissionFlagsBits`. */
  grantPermissions(guild: Guild, names: string[]): void;
  /** Discord documents a cap but not its figure. Here it is 1,000 until this is called. */
  limitActiveThreads(guild: Guild, most: number): void;
  /** `url` is what Copy Webhook URL gives. The webhook's messages show as the bot's. */
  addWebhook(channel: Channel): { url: string; delete(): void };
  /** Discord makes this command when Activities are turned on for an application. */
  addEntryPointCommand(): void;
  /** Includes threads. */
  channels(guild: Guild): Channel[];
  users(): User[];
  threadMembers(thread: Channel): string[];
  threadStatus(thread: Channel): ThreadStatus;
  setUserLocale(user: User, locale: string): void;
  setGuildLocale(guild: Guild, locale: string): void;
  commands(): RegisteredCommand[];
  /** Waits until every shard of a bot is connected and commands exist. */
  ready(): Promise<void>;
  /**
   * Waits until every connected client has received the gateway events sent so far, or has disconnected.
   * The client may still be handling them.
   */
  delivered(): Promise<void>;

  /** Resolves once the bot has acknowledged. Rejects after 3 s, or if Discord's client would not send it. */
  command(user: User, channel: Channel, name: string, options?: OptionValues): Promise<Interaction>;
  /**
   * Like `command`. Any id is sent, even one that is not on the message, even on a deleted message.
   * The `values` of a channel select or user select are ids.
   */
  click(user: User, message: Message, customId: string, values?: string[]): Promise<Interaction>;
  /** Like `click`, as if the message had this button, or a menu with these values: one left by an earlier release, say. */
  clickPlanted(user: User, message: Message, customId: string, values?: string[]): Promise<Interaction>;
  /** Like `command`, for the suggestions that Discord asks for while `typed` is in one of the options. */
  autocomplete(
    user: User,
    channel: Channel,
    name: string,
    option: string,
    typed: string,
  ): Promise<Interaction>;
  /** Sends the form with which the bot answered a click on `message`. `values` are by the custom ids of its fields. */
  submit(user: User, message: Message, modal: Modal, values: Record<string, string>): Promise<Interaction>;

  /** Snapshots, oldest first; with a viewer, that user's private messages too. */
  messages(channel: Channel, viewer?: User): Message[];
  attachment(id: string): StoredFile | undefined;
  /** Puts back a message of an earlier run, oldest first, without telling the bot. */
  restoreMessage(saved: SavedMessage): void;
  /** Calls `listener` whenever something visible has changed. */
  subscribe(listener: (channelId: string) => void): () => void;
  /** Calls `listener` whenever the bot has registered its commands. */
  subscribeToCommands(listener: () => void): () => void;
  /** The mentions that notified someone. */
  notifications: Notification[];
  /** The rules that the bot broke. Errors caused by an injected fault or by a guild's state are not listed. */
  violations: string[];

  /** A member writes in the channel. The bot learns who and when, and the message is not kept. */
  say(user: User, channel: Channel): void;
  deleteMessage(message: Message): void;
  /** A moderator's purge of one channel, which Discord reports as a single event. */
  deleteMessages(messages: Message[]): void;
  deleteChannel(channel: Channel): void;
  archiveThread(thread: Channel, options?: { locked?: boolean }): void;
  /** Locks a thread and leaves it active. */
  lockThread(thread: Channel): void;
  /** Also unlocks it. */
  unarchiveThread(thread: Channel): void;
  /** What mentioning the bot in a thread does. */
  addBotToThread(thread: Channel): void;
  removeBotFromThread(thread: Channel): void;
  /** Answers 400001 to every upload in this guild, those for interactions included. */
  limitUploads(guild: Guild, on: boolean): void;
  removeBot(guild: Guild): void;
  /** Adds the bot, for the first time or again, now unless told when. A bot that is down learns of it at login. */
  restoreBot(guild: Guild, joinedAt?: number): void;
  setOutage(guild: Guild, unavailable: boolean): void;
  /** Takes keys of `PermissionFlagsBits`; `[]` restores all. For a thread, this changes its parent channel. */
  denyPermissions(channel: Channel, names: string[]): void;
  /** Sets a channel's overwrite for a user, a role or, given the guild, @everyone. The bot's goes to its own role. */
  setOverwrite(
    channel: Channel,
    whose: User | Role | Guild,
    names: { allow?: string[]; deny?: string[] },
  ): void;
  giveRole(guild: Guild, role: Role, user: User): void;
  addToThread(thread: Channel, user: User): void;
  faults: Faults;
}
