import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { noteDeed } from '../../community/moderation/deeds.ts';
import type { Membership } from '../../community/servers/membership.ts';
import type { Servers } from '../../community/servers/settings.ts';
import { NO_SERVER } from '../../matches/match.ts';
import { atMost } from '../../platform/cache-bound.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import { Busy, FairQueue } from '../../platform/fair-queue.ts';
import type { Metrics } from '../../platform/metrics.ts';
import { PendingWork } from '../../platform/pending-work.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';
import type { Channels } from '../discord/channels.ts';
import { failureOf, RateLimited } from '../discord/errors.ts';
import { MemberAccess, moderatesWith } from '../discord/member-access.ts';
import { memberName } from '../discord/member-name.ts';
import { Responder, type ResponderSetup } from '../discord/responder.ts';
import { Surroundings } from '../discord/surroundings.ts';
import { UnlistedThreads } from '../discord/unlisted-threads.ts';
import { relativeTime, type View } from '../messages/view.ts';
import { uncheckedId, type Words, wordsFor } from '../messages/words.ts';
import { parseCustomId, UnknownButton } from './buttons.ts';
import { type ClickInteraction, isCarried } from './carried.ts';
import { CLICK_LIMIT, ClickLimit } from './click-limit.ts';
import { BadOption } from './commands.ts';
import type { Handlers } from './feature.ts';
import { closedView, type GateSetup, whyClosed } from './gate.ts';
import { textFieldsOf } from './modal.ts';
import { ROOT_COMMAND } from './registration.ts';
import { askerOf, type Click, type Setting, type UserRequest } from './request.ts';
import { suggest } from './suggestions.ts';
import { tellInPlace } from './tell-in-place.ts';

type CommandOrClick = ChatInputCommandInteraction | ClickInteraction;

export interface DispatcherSetup extends GateSetup {
  readonly handlers: Handlers;
  /** For answering interactions. */
  readonly rest: REST;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly uptime: Uptime;
  readonly channels: Channels;
  readonly membership: Membership;
  readonly servers: Pick<Servers, 'essentials'>;
  publicWords(serverId: string): Promise<Words>;
  /** The answer to a command or button that needs a server, outside one. */
  needsServer(request: UserRequest): View;
}

/** Gives every command and click to its handler, and makes sure that each gets an answer whatever happens. */
export class Dispatcher {
  readonly work = new PendingWork();
  /** Discord may deliver an event twice. */
  readonly #seen = new LRUCache<string, true>(atMost(10_000));
  readonly #limit: ClickLimit;
  readonly #charts = new FairQueue<View>({ bounds: { person: 3, server: 30, everybody: 120 } });
  readonly #unlistedThreads: UnlistedThreads;
  readonly #responderSetup: ResponderSetup;
  readonly #listeners: { listener(request: UserRequest): Promise<unknown>; worksAnywhere: boolean }[] = [];
  #stopping = false;

  constructor(private readonly setup: DispatcherSetup) {
    const { rest, clock, metrics } = setup;
    this.#limit = new ClickLimit(clock);
    this.#unlistedThreads = new UnlistedThreads(setup.channels, clock);
    this.#responderSetup = {
      rest,
      clock,
      metrics,
      uploadsLimitedAt: new LRUCache(atMost(5000)),
    };
  }

  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const { handlers, rest, log } = this.setup;
    if (interaction.isAutocomplete()) this.work.add(suggest(handlers, rest, log, interaction));
    else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      this.work.add(this.#answer(interaction));
    else if (interaction.isModalSubmit() && interaction.isFromMessage())
      this.work.add(this.#answer(interaction));
  }

  /** Calls `listener` in the background for each command and click on a server, or anywhere. */
  onRequest(listener: (request: UserRequest) => Promise<unknown>, { worksAnywhere = false } = {}): void {
    this.#listeners.push({ listener, worksAnywhere });
  }

  /** Finishes what is in flight, and from now on asks people to try again in a moment. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await this.work.whenIdle();
  }

  async #answer(interaction: CommandOrClick): Promise<void> {
    const words = wordsFor(interaction.locale);
    const responder = this.#responderFor(interaction, words);
    try {
      await this.#route(interaction, responder, words).catch((error) => {
        if (failureOf(error) === 'token-expired') throw error;
        return this.#tell(interaction, responder, words, this.#explain(error, words));
      });
      if (responder.owesReply) await responder.privately({ content: words('done') });
    } catch (error) {
      this.setup.log.warn({ err: error }, 'An interaction could not be answered');
    }
    await responder.finish();
    if (interaction.guildId && !interaction.guild && settingOf(interaction) === 'server') {
      await this.setup.membership
        .usedWithoutBot(interaction.guildId)
        .catch((error) => this.setup.log.warn({ err: error }, 'The use of a server could not be noted'));
    }
  }

  async #tell(
    interaction: CommandOrClick,
    responder: Responder,
    words: Words,
    content: string,
  ): Promise<void> {
    const isTold =
      !interaction.isChatInputCommand() &&
      (await tellInPlace(this.setup.handlers, interaction, { responder, words }, content));
    if (!isTold) await responder.privately({ content });
  }

  #responderFor(interaction: CommandOrClick, words: Words): Responder {
    const { id, token, applicationId } = interaction;
    const serverId = settingOf(interaction) === 'server' ? interaction.guildId : null;
    return new Responder(this.#responderSetup, {
      id,
      token,
      applicationId,
      serverId,
      messageId: interaction.isChatInputCommand() ? null : interaction.message.id,
      mayAttach: interaction.appPermissions.has(PermissionFlagsBits.AttachFiles),
      whyNoFiles: async (audience) =>
        (audience === 'public' && serverId ? await this.setup.publicWords(serverId) : words)(
          'uploads-limited',
        ),
    });
  }

  async #route(interaction: CommandOrClick, responder: Responder, words: Words): Promise<unknown> {
    const { guildId, channelId, user } = interaction;
    if (this.#stopping) return this.#tell(interaction, responder, words, words('error-restarting'));
    if (!this.#limit.allows(user.id))
      return this.#tell(interaction, responder, words, words('error-too-fast', CLICK_LIMIT));
    const setting = settingOf(interaction);
    const isOnServer = setting === 'server';
    const serverId = (isOnServer && guildId) || NO_SERVER;

    const { channel, guild, guildLocale, memberPermissions } = interaction;
    // Public messages take their language from the cached server, and the interaction has newer data.
    if (guild && guildLocale) guild.preferredLocale = guildLocale;
    const permissions = isOnServer ? memberPermissions : null;
    // What needs no database must work while that is down, if only with the usual look.
    const server = isOnServer ? await this.setup.servers.essentials(serverId).catch(() => null) : null;
    const look = server?.look ?? words.look;
    const access = new MemberAccess(
      interaction,
      this.#unlistedThreads,
      this.setup.channels,
      server?.organiserRoleId ?? null,
    );
    const request: UserRequest = {
      responder,
      words: wordsFor(interaction.locale, look),
      user: { userId: user.id, name: memberName(user, interaction.member) },
      place: { serverId, channelId },
      setting,
      serverName: interaction.guild?.name ?? null,
      parentId: channel?.isThread() ? channel.parentId : null,
      surroundings: new Surroundings(interaction, this.setup.channels),
      botPermissions: interaction.appPermissions,
      isManager: permissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      isModerator: moderatesWith(permissions),
      isOrganiser: isOnServer && access.organisesHere,
      access,
      // One chart for each turn of the event loop, so that clicks are read between them.
      drawInTurn: (draw) =>
        this.#charts.run(interaction.id, askerOf(request), () => setImmediate().then(draw)),
      noteDeed: (db, deed) => noteDeed(db, serverId, request.user, this.setup.clock.now(), deed),
      countAsMove: () => this.#limit.reset(user.id),
      publicWords: async () => (isOnServer ? this.setup.publicWords(serverId) : words),
    };
    const closure = await whyClosed(this.setup, request, subjectOf(interaction));
    if (!closure) this.#tellListeners(request);
    else if (!handlerOf(this.setup.handlers, interaction)?.isOpenToAll)
      return responder.privately(closedView(request.words, closure));
    return interaction.isChatInputCommand()
      ? runCommand(this.setup, interaction, request)
      : runClick(this.setup, interaction, request);
  }

  #tellListeners(request: UserRequest): void {
    const { log } = this.setup;
    for (const { listener, worksAnywhere } of this.#listeners) {
      if (!worksAnywhere && request.setting !== 'server') continue;
      this.work.add(
        listener(request).catch((error) => log.warn({ err: error }, 'A listener to requests failed')),
      );
    }
  }

  #explain(error: unknown, words: Words): string {
    if (error instanceof BadOption)
      return words('error-bad-option', { option: words(uncheckedId(`option-${error.option}`)) });
    if (error instanceof RateLimited && error.waitMs > 0) {
      this.setup.log.warn({ cause: error.message }, 'An interaction met a rate limit');
      return words('error-rate-limited', { when: relativeTime(this.setup.clock.now() + error.waitMs) });
    }
    if (error instanceof Busy) return words(`busy.${error.whose}`);
    if (failureOf(error) === 'refused-for-now') return words('error-discord-busy');
    if (error instanceof StorageUnavailable) {
      this.setup.uptime.noteStorageFailure();
      this.setup.log.warn({ err: error }, 'The database refused a request');
      return words('error-storage');
    }
    const errorId = randomBytes(4).toString('hex');
    this.setup.log.error({ err: error, errorId }, 'An interaction failed');
    return words('error-unexpected', { id: errorId });
  }
}

function settingOf({
  guild,
  guildId,
  context,
  authorizingIntegrationOwners: owners,
}: CommandOrClick): Setting {
  if (!guildId) return context === InteractionContextType.BotDM ? 'bot-chat' : 'chat';
  return guild || owners[ApplicationIntegrationType.GuildInstall] ? 'server' : 'guest';
}

const handlerOf = ({ commands, buttons }: Handlers, interaction: CommandOrClick) =>
  interaction.isChatInputCommand()
    ? commands.get(interaction.options.getSubcommand(false) ?? '')
    : buttons.get(parseCustomId(interaction.customId).verb);

const subjectOf = (interaction: CommandOrClick): string | undefined =>
  interaction.isChatInputCommand() || !interaction.message.flags.has('Ephemeral')
    ? undefined
    : parseCustomId(interaction.customId).parts[0];

function runCommand(
  { handlers: { commands }, needsServer }: DispatcherSetup,
  interaction: ChatInputCommandInteraction,
  request: UserRequest,
) {
  const { commandName, options } = interaction;
  const command = commandName === ROOT_COMMAND && commands.get(options.getSubcommand(false) ?? '');
  if (!command) return request.responder.privately({ content: request.words('error-unknown-command') });
  const { worksAnywhere } = command;
  if (
    request.setting !== 'server' &&
    !(typeof worksAnywhere === 'function' ? worksAnywhere(options) : worksAnywhere)
  )
    return request.responder.privately(needsServer(request));
  return command.run(request, options);
}

async function runClick(
  { handlers, needsServer }: DispatcherSetup,
  interaction: ClickInteraction,
  request: UserRequest,
) {
  const { buttons, onMissingButton } = handlers;
  const { customId, message } = interaction;
  const { verb, parts, isConfirmed } = parseCustomId(customId);
  const click: Click = {
    messageId: message.id,
    isConfirmed,
    isPrivate: message.flags.has('Ephemeral'),
    values: interaction.isMessageComponent() && interaction.isAnySelectMenu() ? interaction.values : [],
    fields: interaction.isModalSubmit() ? textFieldsOf(interaction) : {},
    tellInPlace: (text) => tellInPlace(handlers, interaction, request, text),
    ...request,
  };
  const button = buttons.get(verb);
  if (!button) return onMissingButton(click, null);
  if (!isCarried(interaction, button)) return onMissingButton(click, customId);
  if (request.setting !== 'server' && !button.worksAnywhere)
    return request.responder.privately(needsServer(request));
  try {
    return await button.handle(click, parts);
  } catch (error) {
    if (error instanceof UnknownButton) return onMissingButton(click, null);
    throw error;
  }
}
