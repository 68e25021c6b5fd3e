import { get } from 'node:http';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { emptyRig, file, many, rig } from './rig.ts';

test('injected statuses strike only what fits, as often as asked', async () => {
  const { discord, text, channel, requests } = await rig();
  const elsewhere = discord.faults.add({ path: /webhooks/, status: 500 });
  const errors = discord.faults.add({ method: 'POST', path: /messages$/g, status: 502, times: 2 });
  discord.faults.add({ method: 'POST', status: 429, retryAfterMs: 10 });
  await text.send('Through');
  expect(requests.slice(-4).map(({ status }) => status)).toEqual([502, 502, 429, 200]);
  expect([elsewhere.hits, errors.hits]).toEqual([0, 2]);
  const always = discord.faults.add({ status: 403, code: 50013, times: Number.POSITIVE_INFINITY });
  await expect(text.send('x')).rejects.toMatchObject({ code: 50013, message: 'Missing Permissions' });
  always.remove();
  await text.send('Again');
  expect([discord.messages(channel).length, discord.violations]).toEqual([2, []]);
});

test('a send whose answer is lost posts twice, unless it has a nonce', async () => {
  const { discord, text, channel } = await rig();
  for (const [drop, message] of [
    ['before', { content: 'a' }],
    ['after', { content: 'b' }],
    ['after', { content: 'c', nonce: 'c', enforceNonce: true }],
  ]) {
    discord.faults.add({ drop });
    await text.send(message);
  }
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['a', 'b', 'b', 'c']);
});

test('a second acknowledgement that a fault caused is refused but not held against the bot', async () => {
  const { discord, client, command, fox, channel } = await rig();
  const { interaction, acknowledged } = await command();
  discord.faults.add({ path: /callback/, drop: 'after' });
  await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 40060 });
  expect((await acknowledged).replies()).toHaveLength(1);

  const outcomes = [];
  client.on('interactionCreate', (each) =>
    each.reply('Hi').then(
      () => outcomes.push('ok'),
      ({ code }) => outcomes.push(code),
    ),
  );
  discord.faults.deliverTwice(true);
  await discord.command(fox, channel, 'demo run');
  await expect.poll(() => outcomes.toSorted()).toEqual([40060, 'ok']);
  expect(discord.violations).toEqual([]);
});

test('a slow upload takes effect after its delay, so that a callback with a file misses its window', async () => {
  const { discord, text, clock, last, command } = await rig();
  const slow = discord.faults.add({ uploadDelayMs: 4000, times: 2 });
  const message = await text.send('No file, no delay');
  const editing = message.edit({ files: [file('a.png')] });
  await expect.poll(() => slow.hits).toBe(1);
  clock.advance(3999);
  await message.fetch();
  expect(last().attachments).toEqual([]);
  clock.advance(1);
  await editing;
  expect(last().attachments).toHaveLength(1);

  const replying = (await command()).interaction.reply({ files: [file('a.png')] });
  await expect.poll(() => slow.hits).toBe(2);
  clock.advance(4000);
  await expect(replying).rejects.toMatchObject({ code: 10062 });
});

test('tokens can be expired, and edits of old messages limited', async () => {
  const { discord, command, clock, call, channel, last } = await rig();
  const { interaction } = await command();
  await interaction.reply('Hi');
  discord.faults.expireTokens();
  await expect(interaction.editReply('x')).rejects.toMatchObject({ code: 50027 });

  const edit = () => call('PATCH', `/channels/${channel.id}/messages/${last().id}`, { content: 'x' });
  discord.faults.limitOldEdits(true);
  clock.advance(HOUR);
  expect((await edit()).status).toBe(200);
  clock.advance(1);
  expect(await edit()).toMatchObject({ status: 429, body: { code: 30046 } });
  discord.faults.limitOldEdits(false);
  expect([(await edit()).status, discord.violations]).toEqual([200, []]);
});

test('the bot token is good for 50 requests a second, and interactions are exempt', async () => {
  const rateClock = new ManualClock();
  const { call, command } = await rig({ rateClock, globalLimit: undefined });
  rateClock.advance(1000);
  const answers = await Promise.all(many(51, () => call('GET', '/users/@me')));
  const limited = answers.filter(({ status }) => status !== 200);
  expect(limited).toMatchObject([{ status: 429, body: { global: true, retry_after: 1 } }]);
  expect(Object.fromEntries(limited[0].headers)).toMatchObject({
    'retry-after': '1',
    'x-ratelimit-global': 'true',
  });
  const { interaction } = await command();
  await interaction.reply('Hi');
  await interaction.editReply('Still fine');
  rateClock.advance(1000);
  expect((await call('GET', '/users/@me')).status).toBe(200);
});

test('wrong tokens, routes, ids and JSON are refused', async () => {
  const { discord, call, channel, makeClient } = await emptyRig();
  await expect(makeClient().login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(discord.violations).toEqual([]);
  expect((await call('GET', '/nowhere')).status).toBe(404);
  expect((await call('DELETE', '/users/@me')).status).toBe(405);
  expect((await call('GET', '/channels/undefined')).body.code).toBe(50035);
  expect((await call('GET', '/applications/5/commands')).body.code).toBe(10002);
  expect((await call('POST', `/channels/${channel.id}/messages`, '{')).body.code).toBe(50109);
  expect((await call('POST', `/channels/${channel.id}/messages`, { content: ' ' })).body.code).toBe(50006);
  expect(discord.violations).toHaveLength(6);
});

test('web pages cannot use the API', async () => {
  const { discord } = await emptyRig({ token: undefined });
  const status = (headers) =>
    new Promise((resolve) => {
      const options = { headers: { authorization: 'Bot any', ...headers } };
      get(`${discord.apiUrl}/v10/users/@me`, options, (response) => resolve(response.resume().statusCode));
    });
  expect(await status({})).toBe(200);
  expect(await status({ origin: 'https://example.invalid' })).toBe(403);
  expect(await status({ host: 'example.invalid' })).toBe(403);
});
