import { once } from 'node:events';
import { expect, test } from 'vitest';
import { setUpWithBot } from './setup.ts';

const HELLO = { content: 'Hello' };

async function setUpThread() {
  const world = await setUpWithBot();
  const { id } = await world.textChannel.threads.create({ name: 'Table 1' });
  /** Discord's error code, or else the status. */
  async function outcome(method, rest = '', body = undefined) {
    const answer = await world.call(method, `/channels/${id}${rest}`, body);
    return answer.body?.code ?? answer.status;
  }
  return { ...world, thread: { id }, outcome };
}

test('the bot archives and reopens its own thread, but locks and deletes it only with Manage Threads', async () => {
  const { standIn, client, guild, thread, outcome } = await setUpThread();
  expect(await outcome('PATCH', '', { archived: true })).toBe(200);
  expect(await outcome('PATCH', '', { name: 'Other' })).toBe(50083);
  expect(await outcome('PATCH', '', { archived: false })).toBe(200);
  expect([await outcome('PATCH', '', { locked: true }), await outcome('DELETE')]).toEqual([50013, 50013]);

  standIn.grantPermissions(guild, ['ManageThreads']);
  expect(await outcome('PATCH', '', { locked: true, archived: true })).toBe(200);
  expect(standIn.threadStatus(thread)).toMatchObject({ locked: true, archived: true });
  const [status] = await Promise.all([outcome('DELETE'), once(client, 'threadDelete')]);
  expect([status, await outcome('POST', '/messages', HELLO)]).toEqual([200, 10003]);
});

test('a locked thread is closed to a bot without Manage Threads, which can delete there only while it is active', async () => {
  const { standIn, guild, thread, outcome } = await setUpThread();
  for (let sent = 0; sent < 2; sent++) await outcome('POST', '/messages', HELLO);
  const [first, second] = standIn.messages(thread).map(({ id }) => `/messages/${id}`);
  standIn.lockThread(thread);
  expect(await outcome('POST', '/messages', HELLO)).toBe(160005);
  expect(await outcome('PATCH', first, HELLO)).toBe(160005);
  expect(await outcome('DELETE', first)).toBe(204);
  standIn.archiveThread(thread, { locked: true });
  expect(await outcome('DELETE', second)).toBe(160005);
  expect(await outcome('PATCH', '', { archived: false })).toBe(160005);

  standIn.grantPermissions(guild, ['ManageThreads']);
  expect(await outcome('PATCH', '', { archived: false, locked: false })).toBe(200);
  expect(standIn.threadStatus(thread)).toMatchObject({ locked: false, archived: false });
});

test('at the cap on active threads, none starts or reopens until another is archived', async () => {
  const { standIn, guild, textChannel, thread, outcome } = await setUpThread();
  standIn.limitActiveThreads(guild, 1);
  const start = () => textChannel.threads.create({ name: 'Table 2' });
  await expect(start()).rejects.toMatchObject({ code: 160006 });
  standIn.archiveThread(thread);
  await start();
  expect(await outcome('PATCH', '', { archived: false })).toBe(160006);
  expect(await outcome('POST', '/messages', HELLO)).toBe(160006);
});

test('the list of active threads has those that the bot can see, newest first', async () => {
  const { standIn, guild, channel, thread, call } = await setUpThread();
  const newer = standIn.addThread(channel);
  standIn.archiveThread(standIn.addThread(channel));
  standIn.addThread(channel, { isPrivate: true });
  const hidden = standIn.addChannel(guild);
  standIn.addThread(hidden);
  standIn.denyPermissions(hidden, ['ViewChannel']);
  const { threads, members } = (await call('GET', `/guilds/${guild.id}/threads/active`)).body;
  expect(threads.map(({ id }) => id)).toEqual([newer.id, thread.id]);
  expect(members).toMatchObject([{ id: thread.id, user_id: standIn.bot.id }]);
});

test('a thread without a message posts a system line in its parent, which can be deleted but not edited', async () => {
  const { standIn, call, textChannel, thread } = await setUpThread();
  const messages = `/channels/${textChannel.id}/messages`;
  const [line] = (await call('GET', messages)).body;
  expect(line).toMatchObject({ type: 18, content: 'Table 1', message_reference: { channel_id: thread.id } });
  expect((await call('PATCH', `${messages}/${line.id}`, HELLO)).body.code).toBe(50021);
  expect((await call('DELETE', `${messages}/${line.id}`)).status).toBe(204);

  const { id } = (await call('POST', messages, HELLO)).body;
  await call('POST', `${messages}/${id}/threads`, { name: 'On a message' });
  expect(standIn.messages(textChannel).map(({ content }) => content)).toEqual(['Hello']);
});
