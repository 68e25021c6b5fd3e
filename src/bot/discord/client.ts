import { Client, Events, GatewayIntentBits, Options, Partials } from 'discord.js';
import type { Metrics } from '../../platform/metrics.ts';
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
    // GuildMessages reports a board that is deleted or buried. Neither intent is privileged.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    shardCount: shards.count,
    shards: shards.ids,
    ws: { ...gatewayOptions(sharding), ...gatewayProxyOptions() },
    partials: [Partials.Channel],
    allowedMentions: { parse: [] },
    waitGuildTimeout: WAIT_FOR_GUILDS_MS,
    // The bot reads only servers, their channels and roles, and its own member. Archived threads are swept by default.
    makeCache: Options.cacheWithLimits({
      EntitlementManager: 0,
      GuildEmojiManager: 0,
      GuildScheduledEventManager: 0,
      GuildStickerManager: 0,
      MessageManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
    rest: {
      ...restOptions(http, metrics),
      globalRequestsPerSecond: requestsPerSecond(shards),
    },
  });
  // discord.js caches the chat that each interaction comes from, with its people, and allows no limit on that cache.
  client.on(Events.InteractionCreate, ({ channel }) => {
    if (channel?.isDMBased()) client.channels.cache.delete(channel.id);
  });
  return client;
}
