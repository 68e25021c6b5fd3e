import { Client, GatewayIntentBits, Options, Partials } from 'discord.js';
import type { Metrics } from '../../metrics.ts';
import type { Http } from './http.ts';
import { gatewayProxyOptions } from './proxy/proxy.ts';
import { gatewayOptions, requestsPerSecond, type Sharding } from './sharding.ts';
import { restOptions } from './transport.ts';

/** Clicks queue while the client waits for servers that are down, and a click expires after 3 s. */
const WAIT_FOR_GUILDS_MS = 1500;

export function createClient(http: Http, metrics: Metrics, sharding: Sharding): Client {
  // discord.js reads this variable itself, and fails if it is empty.
  delete process.env.SHARD_COUNT;
  const { shards } = sharding;
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    // GuildMessages reports a deleted board. Neither intent is privileged.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    shardCount: shards.count,
    shards: shards.ids,
    ws: { ...gatewayOptions(sharding), ...gatewayProxyOptions() },
    partials: [Partials.Channel],
    allowedMentions: { parse: [] },
    waitGuildTimeout: WAIT_FOR_GUILDS_MS,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
    rest: {
      ...restOptions(http, metrics),
      globalRequestsPerSecond: requestsPerSecond(shards),
    },
  });
  return client;
}
