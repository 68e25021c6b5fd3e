import { EventEmitter, once } from 'node:events';
import {
  type Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type REST,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Servers } from '../community/servers/settings.ts';
import { type Clock, MINUTE, systemClock } from '../platform/clock.ts';
import type { Uptime } from '../platform/cluster/uptime.ts';
import type { Metrics } from '../platform/metrics.ts';
import { Channels } from './discord/channels.ts';
import { createClient } from './discord/client.ts';
import { RateLimited } from './discord/errors.ts';
import { Http } from './discord/http.ts';
import { inviteUrl } from './discord/permissions.ts';
import { Retries } from './discord/retries.ts';
import type { Sharding } from './discord/sharding.ts';
import { interactionRest } from './discord/transport.ts';
import type { Command } from './interactions/commands.ts';
import { ROOT_COMMAND, registerCommands } from './interactions/registration.ts';
import { type Words, wordsFor, wordsNamed } from './messages/words.ts';

export interface BotSetup extends Sharding {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly uptime: Pick<Uptime, 'setOnline'>;
  readonly servers: Pick<Servers, 'essentials'>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** Discord refused the login for a reason that trying again cannot fix. */
export class LoginRefused extends Error {
  constructor(readonly closeCode: GatewayCloseCodes) {
    super(`Discord refused the login: ${GatewayCloseCodes[closeCode]} (${closeCode})`);
  }

  get isBadToken(): boolean {
    return this.closeCode === GatewayCloseCodes.AuthenticationFailed;
  }
}

/** The connection to Discord. */
export class Bot {
  readonly client: Client;
  readonly channels: Channels;
  readonly interactionRest: REST;
  /** Resolves if Discord ends the session permanently. */
  readonly refused: Promise<LoginRefused>;
  readonly #http: Http;
  readonly #events = new EventEmitter<{ newSession: [] }>();
  #cancelRegistration = () => {};
  #registrationError: string | null = null;
  #commandId: string | null = null;
  #isDisconnected = false;

  constructor(private readonly setup: BotSetup) {
    this.#http = new Http(setup.apiUrl);
    const client = createClient(this.#http, setup.metrics, setup);
    this.client = client;
    this.channels = new Channels(client.rest, () => client.user?.id);
    this.interactionRest = interactionRest(this.#http, setup.metrics);
    this.refused = new Promise((resolve) => {
      client.once(Events.ShardDisconnect, ({ code }) => resolve(new LoginRefused(code)));
    });
    this.#listen();
  }

  /** Discord does not replay the events between two sessions, so listeners have to catch up on them. */
  onNewSession(listener: () => void): void {
    this.#events.on('newSession', listener);
  }

  /** Why the commands are missing or outdated on Discord, for as long as they are. */
  readonly registrationError = (): string | null => this.#registrationError;

  /**
   * The id of /booty, for mentions of its subcommands. Every use of the command brings it, so a process that does not
   * register the commands knows it too. Null until the first use.
   */
  readonly commandId = (): string | null => this.#commandId;

  readonly isMember = (serverId: string): boolean => this.client.guilds.cache.has(serverId);

  /** Whether the bot is on this server, and Discord has no outage there. */
  readonly isAvailable = (serverId: string): boolean =>
    this.client.guilds.cache.get(serverId)?.available ?? false;

  /** The language of what a whole channel sees: the one in the server's settings, or else its locale on Discord. */
  readonly publicWords = async (serverId: string): Promise<Words> => {
    const { language, look } = await this.setup.servers.essentials(serverId);
    return (
      wordsNamed(language, look) ?? wordsFor(this.client.guilds.cache.get(serverId)?.preferredLocale, look)
    );
  };

  readonly download = (url: string, maxBytes: number) => this.#http.download(url, maxBytes);

  /** Logs in. The process that runs shard 0 also registers the commands. */
  async start(commands: readonly Command[]): Promise<{ name: string; inviteUrl: string }> {
    const { client } = this;
    // Sockets time out in real time, whatever clock the game runs on.
    this.#http.keepWarm(systemClock);
    const ready = once(client, Events.ClientReady) as Promise<[Client<true>]>;
    const login = client.login(this.setup.token).catch((error) => {
      throw error?.code === DiscordjsErrorCodes.TokenInvalid
        ? new LoginRefused(GatewayCloseCodes.AuthenticationFailed)
        : error;
    });
    const refusal = this.refused.then((error) => Promise.reject(error));
    const [[{ application, user }]] = await Promise.race([refusal, Promise.all([ready, login])]);
    if (this.setup.shards.ids.includes(0))
      await this.#register(application.id, commands, new Retries(this.setup.clock));
    return { name: user.username, inviteUrl: inviteUrl(application.id) };
  }

  async disconnect(): Promise<void> {
    this.#isDisconnected = true;
    this.#cancelRegistration();
    await this.client.destroy();
    await this.#http.close();
  }

  #listen(): void {
    const { client } = this;
    const { uptime, log } = this.setup;
    const everyShardUp = () => client.ws.shards.every(({ status }) => status === Status.Ready);
    const updateOnline = () => uptime.setOnline(everyShardUp());
    const newSession = () => {
      if (everyShardUp()) this.#events.emit('newSession');
      updateOnline();
    };
    client.on(Events.ClientReady, newSession);
    client.on(Events.ShardReady, () => client.isReady() && newSession());
    client.on(Events.ShardResume, updateOnline);
    client.on(Events.ShardReconnecting, () => uptime.setOnline(false));
    client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isChatInputCommand() && interaction.commandName === ROOT_COMMAND)
        this.#commandId = interaction.commandId;
    });
    client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
    client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway connection failed'));
    client.ws.on(GatewayDispatchEvents.MessageCreate, (message) => {
      if (message.author.id === client.user?.id) this.channels.notePosted(message);
    });
  }

  /** A failure here must not stop the bot, since the buttons of open matches work without the commands. */
  async #register(applicationId: string, commands: readonly Command[], retries: Retries): Promise<void> {
    const { clock, log } = this.setup;
    try {
      if (await registerCommands(this.client.rest, applicationId, commands))
        log.info('Registered the commands');
      this.#registrationError = null;
    } catch (error) {
      if (this.#isDisconnected) return;
      this.#registrationError = (error as Error).message.replace(/\s+/g, ' ');
      const { pause } = retries.failed(applicationId, error);
      const level = error instanceof RateLimited ? 'warn' : 'error';
      log[level](
        { err: error, retryInMinutes: Math.ceil(pause / MINUTE) },
        'The commands could not be registered',
      );
      // Even a refusal is tried again, since the host may remove its cause in the developer portal.
      this.#cancelRegistration = clock.after(pause, () => this.#register(applicationId, commands, retries));
    }
  }
}
