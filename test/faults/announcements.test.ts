import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { Announcements } from '../../src/bot/boards/announcements.ts';
import { Channels } from '../../src/bot/discord/channels.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { startWorld } from '../support/world.ts';

async function setUp() {
  const world = await startWorld();
  const table = world.table();
  const place = { serverId: world.server.id, channelId: table.channel.id };
  const rest = new REST({ api: world.standIn.apiUrl, retries: 0 }).setToken('test');
  // New objects for each post, so that only the database remembers anything, as after a crash.
  const post = (key, view) =>
    new Announcements(world.store, new Channels(rest, () => world.standIn.bot.id), world.clock).post(
      place,
      key,
      view,
    );
  return { world, table, post, texts: () => table.messages().map(({ content }) => content) };
}

test.each(['before', 'after'])(
  'a connection that drops %s the post has arrived leaves one message, even an hour later',
  async (drop) => {
    const { world, table, post, texts } = await setUp();
    world.standIn.faults.add({ method: 'POST', path: /messages$/, drop });
    await expect(post('greeting', { content: 'Hello' })).rejects.toThrow();
    world.clock.advance(HOUR);
    const id = await post('greeting', { content: 'Hello again' });
    expect(await post('greeting', { content: 'Hello once more' })).toBe(id);
    expect(texts()).toEqual([drop === 'after' ? 'Hello' : 'Hello again']);
    expect(table.messages()[0].id).toBe(id);
  },
);

test('an earlier message with the same text is not taken for a lost one', async () => {
  const { world, post, texts } = await setUp();
  await post('first', { content: 'Hello' });
  world.standIn.faults.add({ method: 'POST', path: /messages$/, drop: 'before' });
  await expect(post('second', { content: 'Hello' })).rejects.toThrow();
  await post('second', { content: 'Hello' });
  expect(texts()).toEqual(['Hello', 'Hello']);
});

test('the text goes alone where the bot may not attach files', async () => {
  const { world, table, post } = await setUp();
  world.standIn.denyPermissions(table.channel, ['AttachFiles']);
  await post('greeting', { content: 'Hello', files: [{ name: 'a.txt', data: Buffer.from('a') }] });
  expect(table.messages()).toMatchObject([{ content: 'Hello', attachments: [] }]);
});
