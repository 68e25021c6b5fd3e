import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/bot/discord/client.ts';
import { Http } from '../../src/bot/discord/http.ts';
import { ONE_SHARD } from '../../src/platform/cluster/shards.ts';
import { NO_METRICS } from '../../src/platform/metrics.ts';
import { COMMANDS } from '../sandbox/bodies.ts';
import { setUp, TOKEN } from '../sandbox/setup.ts';

/** The size of each cache that the client, its application, its servers or its channels hold. */
const cacheSizes = (client) =>
  [client, client.application, ...client.guilds.cache.values(), ...client.channels.cache.values()].flatMap(
    (owner) =>
      Object.entries(owner).flatMap(([name, part]) => (part?.cache ? `${name} ${part.cache.size}` : [])),
  );

async function connect() {
  const base = await setUp({ userInstalls: true });
  const http = new Http(base.standIn.apiUrl);
  const client = createClient(http, NO_METRICS, { shards: ONE_SHARD, loginQueue: undefined });
  onTestFinished(() => client.destroy().then(() => http.close()));
  await Promise.all([once(client, 'clientReady'), client.login(TOKEN)]);
  return { ...base, client };
}

test('no cache grows with the people who use the bot, or with their chats', async () => {
  const { standIn, channel, fox, client } = await connect();
  await client.application.commands.set(
    COMMANDS.map((command) => ({ ...command, contexts: [0, 1, 2], integration_types: [0, 1] })),
  );
  client.on('interactionCreate', (interaction) => interaction.reply('Hello'));
  const before = cacheSizes(client);
  expect(before).toContain('channels 1');
  for (let i = 0; i < 3; i++) {
    const [user, friend] = [standIn.addUser({ name: `Vole ${i}` }), standIn.addUser({ name: `Mole ${i}` })];
    standIn.installFor(user);
    const chats = [[user], [user, friend], [user, friend, fox]].map((users) => standIn.addChat(users));
    for (const place of [channel, ...chats]) await standIn.command(user, place, 'demo run');
  }
  await standIn.delivered();
  expect(cacheSizes(client)).toEqual(before);
});
