import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  Partials,
  RESTJSONErrorCodes,
  type RESTOptions,
} from 'discord.js';

/** Clicks queue while the client waits for servers that are down, and a click lives only 3 s. */
const WAIT_FOR_GUILDS_MS = 1500;

export function createClient(apiUrl: string | undefined): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    // GuildMessages tells of a deleted board. Neither intent is privileged, and no message's text arrives.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    partials: [Partials.Channel],
    allowedMentions: { parse: [] },
    waitGuildTimeout: WAIT_FOR_GUILDS_MS,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
    rest: { ...(apiUrl && { api: apiUrl }), makeRequest },
  });
  return client;
}

/** discord.js would wait out the limit on editing old messages, for minutes. Posting afresh is quicker. */
const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status !== 429) return response;
  const body = await response.text();
  const tooOld = new RegExp(
    `"code":\\s*${RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached}\\b`,
  );
  const headers = [...response.headers].filter(
    ([name]) => !(tooOld.test(body) && /^(retry|x-ratelimit)-/.test(name)),
  );
  return new Response(body, { status: tooOld.test(body) ? 400 : 429, headers }) as typeof response;
};
