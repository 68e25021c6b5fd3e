import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { ManualClock } from '../support/manual-clock.ts';
import { emptyRig, many, rig, TOKEN } from './rig.ts';

/** A bare socket, for what discord.js would not send or would wait 5 s over. */
async function dial(discord, version = 10) {
  const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}/?v=${version}&encoding=json`);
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

async function logIn(discord, more?) {
  const line = await dial(discord);
  line.identify(more);
  return { ...line, first: await line.answer() };
}

test('a resumed session is told what it missed', async () => {
  const { discord, client, fox, channel } = await rig();
  client.on('interactionCreate', (interaction) => interaction.reply('Back'));
  const resumed = once(client, 'shardResume');
  discord.faults.disconnect('resume');
  const done = await discord.command(fox, channel, 'demo run');
  await resumed;
  expect([done.replies().length, discord.violations]).toEqual([1, []]);
});

test('after an invalid session, discord.js logs in again and finds the world changed', async () => {
  const { discord, client, guild } = await rig();
  discord.faults.disconnect('identify');
  const added = discord.addChannel(guild);
  await discord.ready();
  await expect.poll(() => client.channels.cache.has(added.id)).toBe(true);
  expect(discord.violations).toEqual([]);
});

test('a refusing gateway drops sessions and lets nobody in', async () => {
  const { discord } = await emptyRig();
  const { closed, first } = await logIn(discord);
  discord.faults.refuseGateway(true);
  await closed;
  await expect(dial(discord)).rejects.toThrow('503');
  discord.faults.refuseGateway(false);
  const line = await dial(discord);
  line.send(6, { token: TOKEN, session_id: first.d.session_id, seq: 1 });
  expect(await line.answer()).toMatchObject({ op: 9, d: false });
});

test('each shard hears only of its own guilds, and the bot is ready when all are there', async () => {
  const { discord, connect, guild, channel, fox } = await emptyRig({ shards: 2 });
  const other = discord.addGuild();
  const places = [channel, discord.addChannel(other)];
  let ready = false;
  const waiting = discord.ready().then(() => (ready = true));
  const shards = [await connect({ shards: [0], shardCount: 2 })];
  expect(ready).toBe(false);
  shards.push(await connect({ shards: [1], shardCount: 2 }));
  await waiting;
  for (const [id, client] of shards.entries()) {
    const own = [guild, other].filter((each) => Number((BigInt(each.id) >> 22n) % 2n) === id);
    expect([...client.guilds.cache.keys()]).toEqual([own[0].id]);
    client.on('interactionCreate', (interaction) => interaction.reply(client.guilds.cache.firstKey()));
  }
  for (const place of places) {
    expect((await (await discord.command(fox, place, 'demo run')).reply()).content).toBe(place.guildId);
  }
  expect([(await connect({ shards: 'auto' })).ws.shards.size, discord.violations]).toEqual([2, []]);
});

test('discord.js cannot log in with a privileged intent', async () => {
  const { makeClient } = await emptyRig();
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
  const line = await dial((await emptyRig()).discord);
  misbehave(line);
  expect(await line.closed).toBe(code);
});

test('an old version, and over 2500 guilds on a shard, are refused', async () => {
  const { discord } = await emptyRig();
  expect(await (await dial(discord, 6)).closed).toBe(4012);
  many(2500, () => discord.addGuild());
  const line = await dial(discord);
  line.identify();
  expect(await line.closed).toBe(4011);
  expect((await logIn(discord, { shard: [0, 2] })).first.t).toBe('READY');
});

test('each bucket takes one login in 5 s', async () => {
  const rateClock = new ManualClock();
  const { discord } = await emptyRig({ rateClock, maxConcurrency: 2 });
  const admitted = async (id) => (await logIn(discord, { shard: [id, 4] })).first.t === 'READY';
  expect([await admitted(0), await admitted(1), await admitted(2), await admitted(0)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  rateClock.advance(5000);
  expect([await admitted(2), discord.violations.length]).toEqual([true, 2]);
});

test('the token is reset after 1000 logins in a day', async () => {
  const { discord, call } = await emptyRig();
  for (let count = 0; count < 1000; count++) (await logIn(discord)).socket.close(1000);
  expect((await call('GET', '/gateway/bot')).body.session_start_limit.remaining).toBe(0);
  const line = await dial(discord);
  line.identify();
  expect([await line.closed, (await call('GET', '/users/@me')).status]).toEqual([4004, 401]);
});

test('delivered() waits until the client has every event sent so far', async () => {
  const { discord, client, guild } = await rig();
  const known = await Promise.all(
    many(20, async () => {
      const { id } = discord.addChannel(guild);
      await discord.delivered();
      return client.channels.cache.has(id);
    }),
  );
  expect(known).toEqual(many(20, () => true));
});

test('delivered() resolves with no client, and when the connection closes instead of answering', async () => {
  const { discord } = await emptyRig();
  await discord.delivered();
  const { socket } = await logIn(discord);
  socket.pause();
  const delivered = discord.delivered();
  socket.terminate();
  await expect(delivered).resolves.toBeUndefined();
});
