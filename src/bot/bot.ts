import { once } from 'node:events';
import { type Client, DiscordjsErrorCodes, Events, GatewayCloseCodes, Status } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../app/features.ts';
import type { Services } from '../app/services.ts';
import { type Clock, MINUTE } from '../clock.ts';
import type { Metrics } from '../metrics.ts';
import { Channels } from './discord/channels.ts';
import { createClient } from './discord/client.ts';
import { failureOf } from './discord/errors.ts';
import { inviteUrl } from './discord/permissions.ts';
import { interactionRest } from './discord/transport.ts';
import { Dispatcher } from './interactions/dispatcher.ts';
import type { Tools } from './interactions/feature.ts';
import { registerCommands } from './interactions/registration.ts';
import { wordsFor, wordsNamed } from './messages/words.ts';
import { Watcher } from './presenter/discord-events.ts';
import { Presenter } from './presenter/presenter.ts';

export interface BotSetup {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly services: Services;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** Discord turned the bot away for a reason that trying again cannot mend. */
export class LoginRefused extends Error {
  constructor(readonly closeCode: GatewayCloseCodes) {
    super(`Discord refused the login: ${GatewayCloseCodes[closeCode]} (${closeCode})`);
  }

  get isBadToken(): boolean {
    return this.closeCode === GatewayCloseCodes.AuthenticationFailed;
  }
}

const REGISTRATION_TRIES = 5;

/** The Discord side of the game: interactions in, messages out. */
export class Bot {
  readonly presenter: Presenter;
  /** Resolves if Discord ends the session for good. */
  readonly refused: Promise<LoginRefused>;
  readonly #client: Client;
  readonly #dispatcher: Dispatcher;
  readonly #watcher: Watcher;
  #cancelRegistration = () => {};

  constructor(private readonly setup: BotSetup) {
    const { services, clock, log, metrics } = setup;
    const client = createClient(setup.apiUrl, metrics, services);
    const publicWords = async (serverId: string) =>
      wordsNamed(await services.servers.language(serverId)) ??
      wordsFor(client.guilds.cache.get(serverId)?.preferredLocale);
    const showing = {
      ...services,
      clock,
      log,
      metrics,
      channels: new Channels(client.rest, () => client.user?.id),
      publicWords,
    };
    this.presenter = new Presenter(showing);
    const tools: Tools = { ...showing, presenter: this.presenter };
    this.#client = client;
    this.#dispatcher = new Dispatcher(tools, {
      rest: interactionRest(setup.apiUrl, metrics),
      clock,
      metrics,
      waryUntil: 0,
    });
    this.#watcher = new Watcher(client, tools);
    this.refused = new Promise((resolve) => {
      client.once(Events.ShardDisconnect, ({ code }) => resolve(new LoginRefused(code)));
    });
  }

  /** Logs in. The process that runs shard 0 also registers the commands. */
  async start(): Promise<{ name: string; inviteUrl: string }> {
    const client = this.#client;
    this.#listen();
    const ready = once(client, Events.ClientReady) as Promise<[Client<true>]>;
    const login = client.login(this.setup.token).catch((error) => {
      throw error?.code === DiscordjsErrorCodes.TokenInvalid
        ? new LoginRefused(GatewayCloseCodes.AuthenticationFailed)
        : error;
    });
    const refusal = this.refused.then((error) => Promise.reject(error));
    const [[{ application, user }]] = await Promise.race([refusal, Promise.all([ready, login])]);
    if (this.setup.services.shards.ids.includes(0)) await this.#register(application.id, 1);
    return { name: user.username, inviteUrl: inviteUrl(application.id) };
  }

  /** Takes no new requests, and finishes those in flight. */
  async stopListening(): Promise<void> {
    this.#cancelRegistration();
    await Promise.all([this.#dispatcher.stop(), this.#watcher.stop()]);
  }

  /** Sends the pictures that are on their way, and logs out. */
  async disconnect(): Promise<void> {
    await this.presenter.stop();
    await this.#dispatcher.stop();
    await this.#client.destroy();
  }

  #listen(): void {
    const client = this.#client;
    const { services, log } = this.setup;
    const everyShardUp = () => client.ws.shards.every(({ status }) => status === Status.Ready);
    const noteConnection = () => services.uptime.setOnline(everyShardUp());
    const newSession = () => {
      if (everyShardUp()) this.#watcher.catchUp();
      noteConnection();
    };
    client.on(Events.InteractionCreate, (interaction) => this.#dispatcher.receive(interaction));
    client.on(Events.ClientReady, newSession);
    client.on(Events.ShardReady, () => client.isReady() && newSession());
    client.on(Events.ShardResume, noteConnection);
    client.on(Events.ShardReconnecting, () => services.uptime.setOnline(false));
    client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
    client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway connection failed'));
    this.#watcher.listen();
  }

  /** Matches go on from their buttons meanwhile, so a failure here must not stop the bot. */
  async #register(applicationId: string, attempt: number): Promise<void> {
    const { clock, log } = this.setup;
    try {
      if (await registerCommands(this.#client.rest, applicationId, COMMANDS))
        log.info('Registered the commands');
    } catch (error) {
      log.error({ err: error }, 'The commands could not be registered');
      if (failureOf(error) !== 'passing' || attempt >= REGISTRATION_TRIES) return;
      this.#cancelRegistration = clock.after(MINUTE, () => void this.#register(applicationId, attempt + 1));
    }
  }
}
