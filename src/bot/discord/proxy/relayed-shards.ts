import {
  type IContextFetchingStrategy,
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  SimpleContextFetchingStrategy,
  type WebSocketManager,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { Collection, type GatewaySendPayload } from 'discord.js';
import type { GatewayRelay } from './gateway-relay.ts';

/** Runs the shards as discord.js does by default, but has them connect and resume through the relay. */
export class RelayedShards implements IShardingStrategy {
  readonly #shards = new Collection<number, WebSocketShard>();

  constructor(
    private readonly manager: WebSocketManager,
    private readonly relay: GatewayRelay,
  ) {}

  async spawn(shardIds: number[]): Promise<void> {
    const context = await this.#relayedContext();
    for (const shardId of shardIds) {
      const shard = new WebSocketShard(context, shardId);
      for (const event of Object.values(WebSocketShardEvents)) {
        // The types cannot pair each event with its own payload.
        shard.on(event, (payload?: object) => this.manager.emit(event, { ...payload, shardId } as never));
      }
      this.#shards.set(shardId, shard);
    }
  }

  async connect(): Promise<void> {
    await Promise.all(this.#shards.map((shard) => shard.connect()));
  }

  async destroy(options?: Omit<WebSocketShardDestroyOptions, 'recover'>): Promise<void> {
    await Promise.all(this.#shards.map((shard) => shard.destroy(options)));
    this.#shards.clear();
  }

  async send(shardId: number, payload: GatewaySendPayload): Promise<void> {
    const shard = this.#shards.get(shardId);
    if (!shard) throw new RangeError(`This process does not run shard ${shardId}`);
    await shard.send(payload);
  }

  fetchStatus(): ReturnType<IShardingStrategy['fetchStatus']> {
    // discord.js and @discordjs/ws use different major versions of Collection.
    return this.#shards.mapValues(({ status }) => status) as never;
  }

  async #relayedContext(): Promise<IContextFetchingStrategy> {
    const { manager, relay } = this;
    await relay.listen();
    const options = await managerToFetchingStrategyOptions(manager);
    const direct = new SimpleContextFetchingStrategy(manager, options);
    const url = relay.addressFor(options.gatewayInformation.url);
    return {
      options: { ...options, gatewayInformation: { ...options.gatewayInformation, url } },
      retrieveSessionInfo: (shardId) => direct.retrieveSessionInfo(shardId),
      updateSessionInfo: (shardId, session) =>
        direct.updateSessionInfo(
          shardId,
          session && { ...session, resumeURL: relay.addressFor(session.resumeURL) },
        ),
      waitForIdentify: (shardId, signal) => direct.waitForIdentify(shardId, signal),
    };
  }
}
