import type { WebSocketOptions } from 'discord.js';
import { Agent, type Dispatcher, EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import { GatewayRelay } from './gateway-relay.ts';
import { RelayedShards } from './relayed-shards.ts';

export interface ProxySetup {
  readonly url: URL;
  /** The hosts to reach directly, as in NO_PROXY. */
  readonly noProxy: string;
}

let proxy: ProxySetup | null = null;

/** Sends this process's encrypted connections to Discord through a proxy. Call it before opening any. */
export function useProxy(setup: ProxySetup): void {
  proxy = setup;
  // For REST clients that have no agent of their own.
  setGlobalDispatcher(createAgent());
}

export const isUsingProxy = (): boolean => proxy !== null;

export function createAgent(
  options: Pick<Agent.Options, 'keepAliveTimeout' | 'bodyTimeout' | 'maxResponseSize'> = {},
): Dispatcher {
  if (!proxy) return new Agent(options);
  // Empty, so that undici does not read HTTP_PROXY. Plain HTTP would show the token to the proxy.
  return new EnvHttpProxyAgent({
    ...options,
    httpProxy: '',
    httpsProxy: proxy.url.href,
    noProxy: proxy.noProxy,
  });
}

export const gatewayProxyOptions = (): WebSocketOptions =>
  proxy ? { buildStrategy: (manager) => new RelayedShards(manager, new GatewayRelay(createAgent())) } : {};
