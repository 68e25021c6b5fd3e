import { EventEmitter, once } from 'node:events';
import { Agent, get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { HOUR } from '../../src/platform/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { file, many } from './bodies.ts';
import { setUp, setUpWithBot } from './setup.ts';

class ObservedClock extends ManualClock {
  #events = new EventEmitter();

  after(ms, task) {
    this.#events.emit(String(ms));
    return super.after(ms, task);
  }

  /** Resolves when a timer of `ms` is next set. */
  timerSet(ms) {
    return once(this.#events, String(ms));
  }
}

test('injected statuses apply only to matching requests, as often as asked', async () => {
  const { standIn, textChannel, channel, requests } = await setUpWithBot();
  const elsewhere = standIn.faults.add({ path: /webhooks/, status: 500 });
  const errors = standIn.faults.add({ method: 'POST', path: /messages$/g, status: 502, times: 2 });
  standIn.faults.add({ method: 'POST', status: 429, retryAfterMs: 10 });
  await textChannel.send('Through');
  expect(requests.slice(-4).map(({ status }) => status)).toEqual([502, 502, 429, 200]);
  expect([elsewhere.hits, errors.hits]).toEqual([0, 2]);
  const always = standIn.faults.add({ status: 403, code: 50013, times: Number.POSITIVE_INFINITY });
  await expect(textChannel.send('x')).rejects.toMatchObject({ code: 50013, message: 'Missing Permissions' });
  always.remove();
  await textChannel.send('Again');
  expect([standIn.messages(channel).length, standIn.violations]).toEqual([2, []]);
});

test('a send whose answer is lost posts twice, unless it has a nonce', async () => {
  const { standIn, textChannel, channel } = await setUpWithBot();
  for (const [drop, message] of [
    ['before', { content: 'a' }],
    ['after', { content: 'b' }],
    ['after', { content: 'c', nonce: 'c', enforceNonce: true }],
  ]) {
    standIn.faults.add({ drop });
    await textChannel.send(message);
  }
  expect(standIn.messages(channel).map(({ content }) => content)).toEqual(['a', 'b', 'b', 'c']);
});

test('a second acknowledgement that a fault caused is refused but is no violation', async () => {
  const { standIn, client, command, fox, channel } = await setUpWithBot();
  const { interaction, acknowledged } = await command();
  standIn.faults.add({ path: /callback/, drop: 'after' });
  await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 40060 });
  expect((await acknowledged).replies()).toHaveLength(1);

  const replies = [];
  client.on('interactionCreate', (copy) =>
    replies.push(
      copy.reply('Hi').then(
        () => 'ok',
        ({ code }) => code,
      ),
    ),
  );
  standIn.faults.deliverTwice(true);
  await standIn.command(fox, channel, 'demo run');
  await standIn.delivered();
  expect((await Promise.all(replies)).toSorted()).toEqual([40060, 'ok']);
  expect(standIn.violations).toEqual([]);
});

test('a slow upload takes effect after its delay, so that a callback with a file misses its window', async () => {
  const clock = new ObservedClock();
  const { standIn, textChannel, lastMessage, command } = await setUpWithBot({ clock });
  standIn.faults.add({ uploadDelayMs: 4000, times: 2 });
  const message = await textChannel.send('No file, no delay');
  const editing = message.edit({ files: [file('a.png')] });
  await clock.timerSet(4000);
  clock.advance(3999);
  await message.fetch();
  expect(lastMessage().attachments).toEqual([]);
  clock.advance(1);
  await editing;
  expect(lastMessage().attachments).toHaveLength(1);

  const replying = (await command()).interaction.reply({ files: [file('a.png')] });
  await clock.timerSet(4000);
  clock.advance(4000);
  await expect(replying).rejects.toMatchObject({ code: 10062 });
});

test('tokens can be expired, and edits of old messages limited', async () => {
  const { standIn, command, clock, call, channel, lastMessage } = await setUpWithBot();
  const { interaction } = await command();
  await interaction.reply('Hi');
  standIn.faults.expireTokens();
  await expect(interaction.editReply('x')).rejects.toMatchObject({ code: 50027 });

  const edit = () => call('PATCH', `/channels/${channel.id}/messages/${lastMessage().id}`, { content: 'x' });
  standIn.faults.limitOldEdits(true);
  clock.advance(HOUR);
  expect((await edit()).status).toBe(200);
  clock.advance(1);
  expect(await edit()).toMatchObject({ status: 429, body: { code: 30046 } });
  standIn.faults.limitOldEdits(false);
  expect([(await edit()).status, standIn.violations]).toEqual([200, []]);
});

test('the bot token allows 50 requests a second, and interactions are exempt', async () => {
  const rateClock = new ManualClock();
  const { call, command } = await setUpWithBot({ rateClock, globalLimit: undefined });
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
  const { standIn, call, channel, makeClient } = await setUp();
  await expect(makeClient().login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(standIn.violations).toEqual([]);
  expect((await call('GET', '/nowhere')).status).toBe(404);
  expect((await call('DELETE', '/users/@me')).status).toBe(405);
  expect((await call('GET', '/channels/undefined')).body.code).toBe(50035);
  expect((await call('GET', '/applications/5/commands')).body.code).toBe(10002);
  expect((await call('POST', `/channels/${channel.id}/messages`, '{')).body.code).toBe(50109);
  expect((await call('POST', `/channels/${channel.id}/messages`, { content: ' ' })).body.code).toBe(50006);
  expect(standIn.violations).toHaveLength(6);
});

test('web pages cannot use the API', async () => {
  const { standIn } = await setUp({ token: undefined });
  const status = (headers) =>
    new Promise((resolve) => {
      const options = { headers: { authorization: 'Bot any', ...headers } };
      get(`${standIn.apiUrl}/v10/users/@me`, options, (response) => resolve(response.resume().statusCode));
    });
  expect(await status({})).toBe(200);
  expect(await status({ origin: 'https://example.invalid' })).toBe(403);
  expect(await status({ host: 'example.invalid' })).toBe(403);
});

test('GET /gateway needs no token, and does not count towards the limit', async () => {
  const { standIn, call } = await setUp({ rateClock: new ManualClock(), globalLimit: 1 });
  const response = await fetch(`${standIn.apiUrl}/v10/gateway`);
  const { body } = await call('GET', '/gateway/bot');
  expect([response.status, await response.json()]).toEqual([200, { url: body.url }]);
  expect((await fetch(`${standIn.apiUrl}/v10/gateway/bot`)).status).toBe(401);
  expect(standIn.violations).toEqual([]);
});

test('REST connections are kept for minutes and counted, without those of the gateway', async () => {
  const { standIn } = await setUp();
  const request = async (agent) => {
    const [response] = await once(get(`${standIn.apiUrl}/v10/gateway`, { agent }), 'response');
    await once(response.resume(), 'end');
    return response.headers['keep-alive'];
  };
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  expect([await request(agent), await request(agent)]).toEqual(['timeout=300', 'timeout=300']);
  await once(new WebSocket(`ws://${new URL(standIn.apiUrl).host}/?v=10&encoding=json`), 'open');
  expect(standIn.connectionCount()).toBe(1);
  await request(false);
  expect(standIn.connectionCount()).toBe(2);
});
