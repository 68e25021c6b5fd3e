import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import type { RequestReport, StandInOptions } from '../../src/sandbox/model.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { ManualClock } from '../support/manual-clock.ts';

export const TOKEN = 'local-token';

export const COMMANDS = [
  {
    name: 'demo',
    description: 'A demonstration',
    description_localizations: { hu: 'Bemutató' },
    options: [
      {
        type: 1,
        name: 'run',
        description: 'Run it',
        options: [
          {
            type: 3,
            name: 'mode',
            description: 'How',
            required: false,
            choices: [{ name: 'Fast', value: 'fast' }],
          },
          { type: 4, name: 'count', description: 'How often', min_value: 1, max_value: 3 },
          { type: 5, name: 'loud', description: 'Loudly' },
          { type: 6, name: 'who', description: 'With whom' },
          { type: 7, name: 'where', description: 'Where', channel_types: [0] },
        ],
      },
    ],
  },
];

export const button = (id = 'go', more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const file = (name: string, text = name) => ({ name, attachment: Buffer.from(text) });
export const many = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));

/** A stand-in with one guild, channel and person, and no bot yet. */
export async function emptyRig(options: StandInOptions = {}) {
  const clock = new ManualClock();
  const requests: RequestReport[] = [];
  const discord = await startStandIn({
    clock,
    token: TOKEN,
    globalLimit: Number.POSITIVE_INFINITY,
    onRequest: (request) => requests.push(request),
    ...options,
  });
  const clients: Client[] = [];
  onTestFinished(async () => {
    for (const client of clients) await client.destroy();
    await discord.close();
  });
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const fox = discord.addUser({ name: 'Fox', nick: 'Foxy', locale: 'hu' });

  function makeClient(more = {}) {
    const rest = { api: discord.apiUrl, globalRequestsPerSecond: 10_000, ...more.rest };
    const client = new Client({ intents: [GatewayIntentBits.Guilds], ...more, rest });
    clients.push(client);
    return client;
  }

  async function connect(more = {}) {
    const client = makeClient(more);
    await Promise.all([once(client, 'clientReady'), client.login(TOKEN)]);
    await client.application.commands.set(COMMANDS);
    return client;
  }

  /** A bare request, for what discord.js would not send or would retry. */
  async function call(method: string, path: string, body?: unknown, token = TOKEN) {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  return { discord, clock, requests, guild, channel, fox, makeClient, connect, call };
}

/** The same with a discord.js client logged in. */
export async function rig(options: StandInOptions = {}, clientOptions = {}) {
  const base = await emptyRig(options);
  const { discord, fox, channel } = base;
  const client = await base.connect(clientOptions);
  await discord.ready();

  /** Gives the bot's side of what a person does, and the person's. */
  async function receive(act) {
    const arrived = once(client, 'interactionCreate');
    const acknowledged = act();
    const [interaction] = await arrived;
    return { interaction, acknowledged };
  }

  const text = client.channels.cache.get(channel.id);
  const last = (where = channel) => discord.messages(where, fox).at(-1);
  return {
    ...base,
    client,
    text,
    last,
    receive,
    command: (values?, where = channel) => receive(() => discord.command(fox, where, 'demo run', values)),
    click: (message = last(), id = 'go', values?) => receive(() => discord.click(fox, message, id, values)),
  };
}
