import { randomBytes } from 'node:crypto';
import { autocomplete, click, clickPlanted, runCommand, submit } from './interactions/user-actions.ts';
import type { Channel, Faults, Guild, Message, Role, StandIn } from './model.ts';
import type { Services } from './services.ts';
import { permissionBits } from './world/permissions.ts';
import { BOT, channelView, isThread } from './world/records.ts';
import { positionOf } from './world/roles.ts';
import { getOrThrow } from './world/world.ts';

const idAndName = ({ id, name }: { id: string; name: string }) => ({ id, name });

function faultControls({ faults, interactions, gateway }: Services): Faults {
  return {
    add: (rule) => faults.add(rule),
    expireTokens: () => interactions.revokeAll(),
    disconnect: (how) => gateway.disconnect(how),
    limitOldEdits(on) {
      faults.limitsOldEdits = on;
    },
    deliverTwice(on) {
      faults.deliversTwice = on;
    },
    refuseGateway(on) {
      faults.refusesGateway = on;
      if (on) gateway.dropAll();
    },
  };
}

/** Implements the `StandIn` interface: everything that users, moderators and tests can do. */
export function createControls(services: Services): Omit<StandIn, 'apiUrl' | 'close' | 'connectionCount'> {
  const { world, store, gateway, commands } = services;
  const guildOf = ({ id }: Guild) => getOrThrow(world.guilds, id, 'guild');
  const roleOf = (guild: Guild, { id }: Role) => getOrThrow(guildOf(guild).roles, id, 'role');
  const channelOf = ({ id }: Channel) => getOrThrow(world.channels, id, 'channel');
  const recordsOf = (messages: Message[]) =>
    messages.flatMap(({ id, channelId }) => world.channels.get(channelId)?.messages.get(id) ?? []);
  const threadOf = (thread: Channel) => {
    const channel = channelOf(thread);
    if (!isThread(channel)) throw new Error(`The channel ${channel.name} is not a thread.`);
    return channel;
  };

  return {
    bot: { ...BOT },
    addGuild: (options) => idAndName(world.addGuild(options)),
    setSystemChannel: (guild, channel) =>
      world.setSystemChannel(guildOf(guild), channel && channelOf(channel)),
    addChannel: (guild, options) => channelView(world.addChannel(guildOf(guild), options)),
    addThread: (parent, options) => channelView(world.addThread(channelOf(parent), options)),
    addChat: (members, options) =>
      channelView(
        world.addChat(
          members.map(({ id }) => id),
          options,
        ),
      ),
    installFor({ id }) {
      if (!services.options.userInstalls) throw new Error('The application has not turned on User Install.');
      getOrThrow(world.users, id, 'user').hasInstalled = true;
    },
    chatWith({ id }) {
      const chat = world.chatWith(id);
      return chat && channelView(chat);
    },
    refuseDirectMessages({ id }, on) {
      getOrThrow(world.users, id, 'user').refusesDirectMessages = on;
    },
    addUser: (options) => idAndName(world.addUser(options)),
    addRole: (guild, name, options) => world.addRole(guildOf(guild), name, options),
    moveRole: (guild, role, { aboveBot }) =>
      world.changeRole(guildOf(guild), roleOf(guild, role), { position: positionOf(aboveBot) }),
    deleteRole: (guild, role) => world.deleteRole(guildOf(guild), roleOf(guild, role)),
    roleHolders: (guild, role) =>
      [...world.users.values()].filter(({ id }) => roleOf(guild, role).holderIds.has(id)).map(idAndName),
    grantPermissions(guild, names) {
      const record = guildOf(guild);
      world.changeRole(record, record.botRole, { permissions: permissionBits(names) });
    },
    limitActiveThreads(guild, most) {
      guildOf(guild).maxActiveThreads = most;
    },
    addWebhook(channel) {
      const [id, token] = [world.ids.next(), randomBytes(51).toString('base64url')];
      services.webhooks.set(id, { channelId: channelOf(channel).id, token });
      return {
        url: `http://${services.host}/api/webhooks/${id}/${token}`,
        delete: () => void services.webhooks.delete(id),
      };
    },
    addEntryPointCommand: () => commands.addEntryPoint(),
    channels: (guild) => [...guildOf(guild).channels.values()].map(channelView),
    users: () => [...world.users.values()].map(idAndName),
    threadMembers: (thread) => [...threadOf(thread).thread.members],
    threadStatus(thread) {
      const { ownerId, archived, locked } = threadOf(thread).thread;
      return { ownerId, archived, locked };
    },
    setUserLocale({ id }, locale) {
      getOrThrow(world.users, id, 'user').locale = locale;
    },
    setGuildLocale: (guild, locale) => world.setGuildLocale(guildOf(guild), locale),
    commands: () => commands.list(),
    async ready() {
      await gateway.progress.waitFor(() => (gateway.hasEveryShard && commands.hasSlashCommands) || undefined);
    },
    delivered: () => gateway.delivered(),

    command: (user, channel, name, options) => runCommand(services, user, channel, name, options),
    click: (user, message, customId, values) => click(services, user, message, customId, values),
    clickPlanted: (...args) => clickPlanted(services, ...args),
    autocomplete: (...args) => autocomplete(services, ...args),
    submit: (...args) => submit(services, ...args),

    messages({ id }, viewer) {
      const channel = world.channels.get(id);
      return channel ? store.visible(channel, viewer?.id) : [];
    },
    attachment: (id) => store.file(id),
    restoreMessage: (saved) =>
      store.restore(getOrThrow(world.channels, saved.message.channelId, 'channel'), saved),
    subscribe: (listener) => world.changed.subscribe(listener),
    subscribeToCommands: (listener) => commands.changed.subscribe(listener),
    notifications: services.writer.notifications,
    violations: services.violations,

    say: ({ id }, channel) => store.reportTalk(channelOf(channel), getOrThrow(world.users, id, 'user')),
    deleteMessage(message) {
      for (const record of recordsOf([message])) store.delete(record);
    },
    deleteMessages(messages) {
      const records = recordsOf(messages);
      for (const channel of new Set(records.map((record) => record.channel))) {
        const inChannel = records.filter((record) => record.channel === channel);
        store.deleteInBulk(channel, inChannel);
      }
    },
    deleteChannel: (channel) => store.deleteChannel(channelOf(channel)),
    lockThread: (thread) => world.changeThread(threadOf(thread), { locked: true }),
    archiveThread: (thread, { locked = false } = {}) =>
      world.changeThread(threadOf(thread), { archived: true, locked }),
    unarchiveThread: (thread) => world.changeThread(threadOf(thread), { archived: false, locked: false }),
    addBotToThread: (thread) => world.addBotToThread(threadOf(thread)),
    removeBotFromThread: (thread) => world.removeBotFromThread(threadOf(thread)),
    limitUploads(guild, on) {
      guildOf(guild).uploadsLimited = on;
    },
    removeBot: (guild) => world.removeBot(guildOf(guild)),
    restoreBot: (guild, joinedAt) => world.restoreBot(guildOf(guild), joinedAt),
    setOutage: (guild, unavailable) => world.setOutage(guildOf(guild), unavailable),
    denyPermissions: (channel, names) => world.denyPermissions(channelOf(channel), permissionBits(names)),
    setOverwrite(channel, { id }, { allow = [], deny = [] }) {
      const target = id === BOT.id ? channelOf(channel).guild.botRole.id : id;
      world.setOverwrite(channelOf(channel), target, {
        allow: permissionBits(allow),
        deny: permissionBits(deny),
      });
    },
    giveRole: (guild, role, { id }) => void roleOf(guild, role).holderIds.add(id),
    addToThread: (thread, { id }) => void threadOf(thread).thread.members.add(id),
    faults: faultControls(services),
  };
}
