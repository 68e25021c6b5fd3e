import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { ManualClock } from '../support/manual-clock.ts';
import { COMMANDS, many } from './bodies.ts';
import { setUp, setUpWithBot, TOKEN } from './setup.ts';

/** A raw socket, for frames that discord.js would not send. */
async function openSocket(standIn, version = 10) {
  const socket = new WebSocket(`ws://${new URL(standIn.apiUrl).host}/?v=${version}&encoding=json`);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (op, d?) => socket.send(JSON.stringify({ op, d: d ?? null }));
  /** The answer to a login: READY, RESUMED or op 9. */
  async function answer() {
    const find = () => frames.find(({ op, t }) => op === 9 || t === 'READY' || t === 'RESUMED');
    while (!find()) await once(socket, 'message');
    return find();
  }
  const identify = (more = {}) => send(2, { token: TOKEN, intents: 1, ...more });
  return { socket, closed, send, identify, answer };
}

async function logIn(standIn, more?) {
  const connection = await openSocket(standIn);
  connection.identify(more);
  return { ...connection, first: await connection.answer() };
}

test('a resumed session gets the events that it missed', async () => {
  const { standIn, client, fox, channel } = await setUpWithBot();
  client.on('interactionCreate', (interaction) => interaction.reply('Back'));
  const resumed = once(client, 'shardResume');
  standIn.faults.disconnect('resume');
  const done = await standIn.command(fox, channel, 'demo run');
  await resumed;
  expect([done.replies().length, standIn.violations]).toEqual([1, []]);
});

test('after an invalid session, discord.js logs in again and sees what changed meanwhile', async () => {
  const { standIn, client, guild } = await setUpWithBot();
  standIn.faults.disconnect('identify');
  const added = standIn.addChannel(guild);
  await standIn.ready();
  await standIn.delivered();
  expect(client.channels.cache.has(added.id)).toBe(true);
  expect(standIn.violations).toEqual([]);
});

test('a refusing gateway drops sessions and lets nobody in', async () => {
  const { standIn } = await setUp();
  const { closed, first } = await logIn(standIn);
  standIn.faults.refuseGateway(true);
  await closed;
  await expect(openSocket(standIn)).rejects.toThrow('503');
  standIn.faults.refuseGateway(false);
  const connection = await openSocket(standIn);
  connection.send(6, { token: TOKEN, session_id: first.d.session_id, seq: 1 });
  expect(await connection.answer()).toMatchObject({ op: 9, d: false });
});

test('each shard gets only its own guilds, and the bot is ready when all are there', async () => {
  const { standIn, connect, guild, channel, fox } = await setUp({ shards: 2 });
  const other = standIn.addGuild();
  const channels = [channel, standIn.addChannel(other)];
  let ready = false;
  const waiting = standIn.ready().then(() => (ready = true));
  const shards = [await connect({ shards: [0], shardCount: 2 })];
  expect(ready).toBe(false);
  shards.push(await connect({ shards: [1], shardCount: 2 }));
  await waiting;
  for (const [id, client] of shards.entries()) {
    const own = [guild, other].filter((each) => Number((BigInt(each.id) >> 22n) % 2n) === id);
    expect([...client.guilds.cache.keys()]).toEqual([own[0].id]);
    client.on('interactionCreate', (interaction) => interaction.reply(client.guilds.cache.firstKey()));
  }
  for (const each of channels) {
    expect((await (await standIn.command(fox, each, 'demo run')).reply()).content).toBe(each.guildId);
  }
  expect([(await connect({ shards: 'auto' })).ws.shards.size, standIn.violations]).toEqual([2, []]);
});

test('discord.js cannot log in with a privileged intent', async () => {
  const { makeClient } = await setUp();
  const client = makeClient({ intents: [GatewayIntentBits.MessageContent] });
  await expect(client.login(TOKEN)).rejects.toThrow('disallowed intents');
});

test.each([
  [4001, 'an unknown op', ({ send }) => send(99)],
  [4002, 'a frame over 4096 bytes', ({ identify }) => identify({ padding: 'x'.repeat(4096) })],
  [4003, 'a presence before logging in', ({ send }) => send(3, {})],
  [4004, 'a wrong token', ({ identify }) => identify({ token: 'wrong' })],
  [4005, 'a second login', ({ identify }) => many(2, () => identify())],
  [4008, '121 frames in a minute', ({ send }) => many(121, () => send(1))],
  [4010, 'a shard past the count', ({ identify }) => identify({ shard: [2, 2] })],
  [4013, 'an unknown intent', ({ identify }) => identify({ intents: 2 ** 30 })],
  [4014, 'the intent for members', ({ identify }) => identify({ intents: 2 })],
])('the gateway closes with %i on %s', async (code, _, misbehave) => {
  const connection = await openSocket((await setUp()).standIn);
  misbehave(connection);
  expect(await connection.closed).toBe(code);
});

test('an old version, and over 2500 guilds on a shard, are refused', async () => {
  const { standIn } = await setUp();
  expect(await (await openSocket(standIn, 6)).closed).toBe(4012);
  many(2500, () => standIn.addGuild());
  const connection = await openSocket(standIn);
  connection.identify();
  expect(await connection.closed).toBe(4011);
  expect((await logIn(standIn, { shard: [0, 2] })).first.t).toBe('READY');
});

test('each bucket takes one login in 5 s', async () => {
  const rateClock = new ManualClock();
  const { standIn } = await setUp({ rateClock, maxConcurrency: 2 });
  const admitted = async (id) => (await logIn(standIn, { shard: [id, 4] })).first.t === 'READY';
  expect([await admitted(0), await admitted(1), await admitted(2), await admitted(0)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  rateClock.advance(5000);
  expect([await admitted(2), standIn.violations.length]).toEqual([true, 2]);
});

test('the token is reset after 1000 logins in a day', async () => {
  const rateClock = new ManualClock();
  const { standIn, call } = await setUp({ rateClock });
  await call('PUT', `/applications/${standIn.bot.id}/commands`, COMMANDS);
  // One socket makes all the logins, which is far cheaper than a socket for each.
  const connection = await openSocket(standIn);
  for (let count = 0; count < 1000; count++) {
    connection.identify();
    await standIn.ready();
    standIn.faults.disconnect('identify');
    rateClock.advance(1000);
  }
  expect((await call('GET', '/gateway/bot')).body.session_start_limit.remaining).toBe(0);
  connection.identify();
  expect([await connection.closed, (await call('GET', '/users/@me')).status]).toEqual([4004, 401]);
});

test('delivered() waits until the client has every event sent so far', async () => {
  const { standIn, client, guild } = await setUpWithBot();
  const known = await Promise.all(
    many(20, async () => {
      const { id } = standIn.addChannel(guild);
      await standIn.delivered();
      return client.channels.cache.has(id);
    }),
  );
  expect(known).toEqual(many(20, () => true));
});

test('delivered() resolves with no client, and when the connection closes instead of answering', async () => {
  const { standIn } = await setUp();
  await standIn.delivered();
  const { socket } = await logIn(standIn);
  socket.pause();
  const delivered = standIn.delivered();
  socket.terminate();
  await expect(delivered).resolves.toBeUndefined();
});
