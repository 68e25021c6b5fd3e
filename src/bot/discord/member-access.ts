import {
  type APIInteractionDataResolvedGuildMember,
  ChannelType,
  type Client,
  type GuildBasedChannel,
  GuildMember,
  type Interaction,
  PermissionFlagsBits as Permission,
  type PermissionsBitField,
} from 'discord.js';
import type { Channels } from './channels.ts';
import { tolerate } from './errors.ts';
import type { ThreadFacts, UnlistedThreads } from './unlisted-threads.ts';

type Permissions = Readonly<PermissionsBitField> | null;
type Origin = Pick<Interaction, 'channel' | 'channelId' | 'guild' | 'member' | 'memberPermissions' | 'user'>;

export const moderatesWith = (permissions: Permissions): boolean =>
  permissions?.any(Permission.ManageGuild | Permission.ManageMessages) ?? false;

const neededToRead = (channel: GuildBasedChannel): bigint =>
  Permission.ViewChannel | (channel.isVoiceBased() ? Permission.Connect : 0n);

/** The member's permissions in a channel that is no thread, or null if they cannot view it. */
function permissionsIn(channel: GuildBasedChannel, member: GuildMember): Permissions {
  const granted = channel.permissionsFor(member);
  const mayRead = granted.has(neededToRead(channel));
  // Discord shows a category to whoever can view a channel in it.
  const isShown =
    channel.type === ChannelType.GuildCategory &&
    channel.children.cache.some((child) => permissionsIn(child, member) !== null);
  return mayRead || isShown ? granted : null;
}

/** Those of these members who can view a channel or a public thread. It asks Discord about each, unless everybody can. */
export async function viewersAmong(
  client: Client,
  channelId: string,
  userIds: readonly string[],
): Promise<string[]> {
  const place = client.channels.cache.get(channelId);
  const channel = place?.isThread() ? place.parent : place;
  if (!channel || channel.isDMBased() || channel.isThread()) return [];
  const { guild, permissionOverwrites } = channel;
  const needed = neededToRead(channel);
  const isPublic =
    channel.permissionsFor(guild.roles.everyone).has(needed) &&
    !permissionOverwrites.cache.some(({ deny }) => deny.any(needed));
  if (isPublic) return [...userIds];
  const viewers = [];
  for (const user of userIds) {
    const member = await guild.members.fetch({ user, cache: false }).catch(tolerate('rejected'));
    if (member && permissionsIn(channel, member)) viewers.push(user);
  }
  return viewers;
}

/**
 * What the sender of an interaction may do in any channel of its server. The interaction says that only for its own
 * channel. A channel that is deleted, or that the bot cannot look into, counts as hidden.
 */
export class MemberAccess {
  constructor(
    private readonly origin: Origin,
    private readonly threads: UnlistedThreads,
    private readonly channels: Pick<Channels, 'checkThreadMember'>,
    private readonly organiserRoleId: string | null,
  ) {}

  /** May run cups and runs in the interaction's channel. */
  get organisesHere(): boolean {
    return this.#organisesWith(this.origin.memberPermissions);
  }

  /** Is an organiser wherever they look, and not just in some channel. */
  get organisesServer(): boolean {
    return this.moderatesServer || this.#hasOrganiserRole;
  }

  /** Has Manage Server, or Manage Messages by a role and not just in some channel. */
  get moderatesServer(): boolean {
    const { member, memberPermissions } = this.origin;
    if (memberPermissions?.has(Permission.ManageGuild)) return true;
    return member instanceof GuildMember && moderatesWith(member.permissions);
  }

  async mayView(channelId: string): Promise<boolean> {
    return (await this.#permissionsIn(channelId)) !== null;
  }

  /** Can view the channel, and has Manage Server or Manage Messages there. */
  async moderates(channelId: string): Promise<boolean> {
    return moderatesWith(await this.#permissionsIn(channelId));
  }

  /** Can view the channel, and may run cups and runs there. */
  async organises(channelId: string): Promise<boolean> {
    return this.#organisesWith(await this.#permissionsIn(channelId));
  }

  /** Whether the bot may ping a role here on their behalf. Anybody but a moderator must be able to do it themselves. */
  mayHavePinged(
    roleId: string,
    isMentionable = this.origin.guild?.roles.cache.get(roleId)?.mentionable,
  ): boolean {
    const { memberPermissions } = this.origin;
    if (moderatesWith(memberPermissions)) return true;
    return this.organisesHere && Boolean(isMentionable || memberPermissions?.has(Permission.MentionEveryone));
  }

  /** Those of the items whose channel the member can view. */
  async viewable<T>(items: readonly T[], channelOf: (item: T) => string): Promise<T[]> {
    const mayView = await Promise.all(items.map((item) => this.mayView(channelOf(item))));
    return items.filter((_, i) => mayView[i]);
  }

  /** Whether another member can view the interaction's channel. A mention lets them into a private thread of it. */
  isOpenTo(other: GuildMember | APIInteractionDataResolvedGuildMember): boolean {
    const { channel } = this.origin;
    // Without the bot on the server, its roles are unknown.
    if (!(other instanceof GuildMember)) return true;
    const holder = channel?.isThread() ? channel.parent : channel;
    return !holder || holder.isDMBased() || permissionsIn(holder, other) !== null;
  }

  #organisesWith(permissions: Permissions): boolean {
    return permissions !== null && (moderatesWith(permissions) || this.#hasOrganiserRole);
  }

  get #hasOrganiserRole(): boolean {
    const { member } = this.origin;
    if (!member || this.organiserRoleId === null) return false;
    // Without the bot on the server, the interaction lists the roles by id.
    return member instanceof GuildMember
      ? member.roles.cache.has(this.organiserRoleId)
      : member.roles.includes(this.organiserRoleId);
  }

  async #permissionsIn(channelId: string): Promise<Permissions> {
    const { channel: here, guild, member, memberPermissions, user } = this.origin;
    // A thread has the permissions of its channel.
    if (channelId === this.origin.channelId || (here?.isThread() && here.parentId === channelId))
      return memberPermissions;
    if (!guild || !(member instanceof GuildMember)) return null;

    const listed = guild.channels.cache.get(channelId);
    if (listed && !listed.isThread()) return permissionsIn(listed, member);
    const thread: ThreadFacts | null = listed ?? (await this.threads.find(channelId));
    const parent = guild.channels.cache.get(thread?.parentId ?? '');
    const granted = parent ? permissionsIn(parent, member) : null;
    if (!granted || thread?.type !== ChannelType.PrivateThread || granted.has(Permission.ManageThreads))
      return granted;
    return this.channels
      .checkThreadMember(channelId, user.id)
      .then(() => granted, tolerate('rejected', 'forbidden', 'channel-gone'));
  }
}
