import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import type { RequestReport, StandInOptions } from '../../src/sandbox/model.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { COMMANDS } from './bodies.ts';

export const TOKEN = 'local-token';

/** A stand-in with one guild, channel and user, and no bot yet. */
export async function setUp(options: StandInOptions = {}) {
  const clock = new ManualClock();
  const requests: RequestReport[] = [];
  const standIn = await startStandIn({
    clock,
    token: TOKEN,
    globalLimit: Number.POSITIVE_INFINITY,
    onRequest: (request) => requests.push(request),
    ...options,
  });
  const clients: Client[] = [];
  onTestFinished(async () => {
    for (const client of clients) await client.destroy();
    await standIn.close();
  });
  const guild = standIn.addGuild();
  const channel = standIn.addChannel(guild);
  const fox = standIn.addUser({ name: 'Fox', nick: 'Foxy', locale: 'hu' });

  function makeClient(more = {}) {
    const rest = { api: standIn.apiUrl, globalRequestsPerSecond: 10_000, ...more.rest };
    // By default discord.js waits 5 s between two logins.
    const ws = { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) };
    const client = new Client({ intents: [GatewayIntentBits.Guilds], ws, ...more, rest });
    clients.push(client);
    return client;
  }

  async function connect(more = {}) {
    const client = makeClient(more);
    await Promise.all([once(client, 'clientReady'), client.login(TOKEN)]);
    await client.application.commands.set(COMMANDS);
    return client;
  }

  /** A raw request, for what discord.js would not send or would retry. */
  async function call(method: string, path: string, body?: unknown, token = TOKEN) {
    const response = await fetch(`${standIn.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  return { standIn, clock, requests, guild, channel, fox, makeClient, connect, call };
}

/** The same with a discord.js client logged in. */
export async function setUpWithBot(options: StandInOptions = {}) {
  const base = await setUp(options);
  const { standIn, fox, channel } = base;
  const client = await base.connect();
  await standIn.ready();

  /** Runs a user's action. Returns the interaction as the bot receives it, and the user's wait for its acknowledgement. */
  async function receive(act) {
    const arrived = once(client, 'interactionCreate');
    const acknowledged = act();
    const [interaction] = await arrived;
    return { interaction, acknowledged };
  }

  const textChannel = client.channels.cache.get(channel.id);
  const lastMessage = (where = channel) => standIn.messages(where, fox).at(-1);
  return {
    ...base,
    client,
    textChannel,
    lastMessage,
    receive,
    command: (values?, where = channel) => receive(() => standIn.command(fox, where, 'demo run', values)),
    click: (message = lastMessage(), id = 'go', values?) =>
      receive(() => standIn.click(fox, message, id, values)),
  };
}
