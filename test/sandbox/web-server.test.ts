import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { MAX_BODY_BYTES } from '../../src/sandbox/web/actions.ts';
import { startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { startToyBot } from './toy-bot.ts';

const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function open(name) {
  const sandbox = await startSandbox({ port: 0, stateFile: join(folder, name, 'state.json') });
  const call = (path, { body, ...options } = {}) =>
    new Promise((resolve, reject) => {
      request(sandbox.url, { path, ...options }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  const chat = async (query = '') => JSON.parse((await call(`/api/chat?${query}`)).body);
  const { user, channel } = await chat();
  const { client, handled } = await startToyBot(sandbox.apiUrl);
  const post = (action, body, headers) =>
    call(`/api/${action}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body:
        typeof body === 'string' ? body : JSON.stringify({ userId: user.id, channelId: channel.id, ...body }),
    });
  async function close() {
    await client.destroy();
    await sandbox.close();
  }
  return {
    port: Number(new URL(sandbox.url).port),
    url: sandbox.url,
    client,
    handled,
    call,
    chat,
    post,
    close,
  };
}

describe('the web server', () => {
  const board = { command: 'toy board', options: {} };
  let web: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    web = await open('guards');
  });
  afterAll(() => web.close());

  test('has two channels and five users, on loopback, under a strict policy', async () => {
    const { users, channels } = await web.chat();
    expect(users.map(({ name, moderator, locale }) => [name, moderator, locale])).toEqual([
      ['Fox', true, 'en-US'],
      ['Owl', false, 'en-US'],
      ['Newt', false, 'en-US'],
      ['Moth', false, 'en-US'],
      ['Hare', false, 'hu'],
    ]);
    expect(channels).toHaveLength(2);
    expect(web.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const page = await web.call('/', { headers: { host: `localhost:${web.port}` } });
    expect(page.status).toBe(200);
    expect((await web.call('/messages/time.js')).headers['content-type']).toContain('text/javascript');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  });

  test('refuses other hosts and origins, and does nothing for them', async () => {
    const foreignHeaders = [
      { host: `other.example:${web.port}` },
      { host: `127.0.0.1.other.example:${web.port}` },
      { host: '127.0.0.1' },
      { origin: 'https://other.example' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
    ];
    const before = (await web.chat()).messages;
    for (const headers of foreignHeaders) {
      expect((await web.call('/api/events', { headers })).status).toBe(403);
      expect((await web.post('command', board, headers)).status).toBe(403);
    }
    expect((await web.chat()).messages).toEqual(before);
    expect((await web.post('command', board, { origin: web.url })).status).toBe(200);
  });

  test.each([
    ['a form', board, { 'content-type': 'text/plain' }, 415, 'application/json'],
    ['broken JSON', '{', {}, 400, 'not valid JSON'],
    ['a huge body', ' '.repeat(MAX_BODY_BYTES + 1), {}, 413, 'bytes'],
    ['a wrong shape', { command: 7, options: {} }, {}, 400, 'command'],
    ['an unknown user', { ...board, userId: '1' }, {}, 404, 'no such user'],
    ['an unknown channel', { ...board, channelId: '1' }, {}, 404, 'no such channel'],
    ['an unknown command', { ...board, command: 'toy nope' }, {}, 422, 'nope'],
  ])('refuses %s', async (_, body, headers, status, cause) => {
    expect(await web.post('command', body, headers)).toMatchObject({
      status,
      body: expect.stringContaining(cause),
    });
  });

  test.each([
    ['/../../package.json', 404],
    ['/%2e%2e%2fpackage.json', 404],
    ['/attachments/1', 404],
    ['/messages', 404],
    ['/api/command', 405],
  ])('answers GET %s with %i', async (path, status) => {
    expect((await web.call(path)).status).toBe(status);
  });

  test('only a private message can be dismissed, and only by its reader', async () => {
    await web.post('command', board);
    const boardId = (await web.chat()).messages.at(-1).id;
    await web.post('click', { messageId: boardId, customId: 'secret' });
    const { users, messages } = await web.chat();
    const messageId = messages.at(-1).id;
    expect((await web.post('dismiss', { messageId: boardId })).status).toBe(403);
    expect((await web.post('dismiss', { messageId, userId: users[1].id })).status).toBe(404);
    expect((await web.post('dismiss', { messageId })).status).toBe(200);
    expect((await web.chat()).messages.at(-1).id).toBe(boardId);
  });

  test('a file that is not a picture is always sent as a download', async () => {
    await web.post('command', { command: 'toy file', options: {} });
    const [file] = (await web.chat()).messages.at(-1).attachments;
    expect((await web.call(`/attachments/${file.id}`)).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': "attachment; filename*=UTF-8''page.html",
    });
  });

  test('a taken port is a clear error', async () => {
    await expect(
      startSandbox({ port: web.port, stateFile: join(folder, 'taken.json') }),
    ).rejects.toMatchObject({
      code: 'EADDRINUSE',
      message: expect.stringContaining(`port ${web.port}`),
    });
  });
});

test('threads and users keep their ids over a restart, and message ids keep rising', async () => {
  const first = await open('restart');
  await Promise.all([
    once(first.handled, 'thread'),
    first.post('command', { command: 'toy thread', options: {} }),
  ]);
  const before = await first.chat();
  await first.close();

  const second = await open('restart');
  onTestFinished(second.close);
  const after = await second.chat();
  expect(after.channels).toHaveLength(3);
  expect(after.channels).toEqual(before.channels);
  expect(after.users).toEqual(before.users);
  const thread = second.client.channels.cache.get(after.channels[2].id);
  expect(thread.isThread()).toBe(true);
  expect(BigInt((await thread.send('Back')).id)).toBeGreaterThan(BigInt(before.messages[0].id));
});

test('the clock, the day of joining, roles and messages outlast a restart', async () => {
  const first = await open('clock');
  await first.post('command', { command: 'toy board', options: {} });
  expect((await first.post('skip', { ms: -DAY })).status).toBe(400);
  await first.post('skip', { ms: DAY });
  const before = await first.chat();
  // A crash now would not set the clock back either.
  expect(JSON.parse(readFileSync(join(folder, 'clock/state.json'), 'utf8')).clockAheadMs).toBe(DAY);
  await first.close();

  const second = await open('clock');
  onTestFinished(second.close);
  const after = await second.chat();
  expect(after.now).toBeGreaterThanOrEqual(before.now);
  expect([after.guilds, after.messages]).toEqual([before.guilds, before.messages]);
  expect(second.client.guilds.cache.first().joinedTimestamp).toBe(before.guilds[0].joinedAt);
  expect((await second.call(`/attachments/${after.messages[0].attachments[0].id}`)).status).toBe(200);
});

test('a damaged state file is named and left alone', async () => {
  const stateFile = join(folder, 'damaged.json');
  writeFileSync(stateFile, '{"threads": [');
  await expect(startSandbox({ port: 0, stateFile })).rejects.toThrow(stateFile);
  expect(readFileSync(stateFile, 'utf8')).toBe('{"threads": [');
});
