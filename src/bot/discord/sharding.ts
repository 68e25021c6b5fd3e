import { DefaultRestOptions, type WebSocketOptions } from 'discord.js';
import type { LoginQueue } from '../../platform/cluster/login-queue.ts';
import { runsAll, type Shards } from '../../platform/cluster/shards.ts';

export interface Sharding {
  readonly shards: Shards;
  readonly loginQueue: LoginQueue;
}

/** This process's part of the requests that the whole bot may make in a second. */
export const requestsPerSecond = ({ count, ids }: Shards): number =>
  Math.max(1, Math.floor((DefaultRestOptions.globalRequestsPerSecond * ids.length) / count));

/** discord.js's own throttler spaces out the logins of one process only. */
export function gatewayOptions({ shards, loginQueue }: Sharding): WebSocketOptions {
  if (runsAll(shards)) return {};
  return {
    async buildIdentifyThrottler(manager) {
      const { max_concurrency } = (await manager.fetchGatewayInformation()).session_start_limit;
      return {
        waitForIdentify: (shardId, signal) => loginQueue.waitForTurn(shardId % max_concurrency, signal),
      };
    },
  };
}
