import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { openApiProblems } from '../support/openapi.ts';
import { file } from './bodies.ts';
import { setUpWithBot } from './setup.ts';

const expectRefusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test('the channel routes need their permissions', async () => {
  const { standIn, client, textChannel, channel } = await setUpWithBot();
  const message = await textChannel.send('Hi');
  const deny = (...names) => standIn.denyPermissions(channel, names);
  const updated = once(client, 'channelUpdate');
  deny('SendMessages');
  await updated;
  expect(textChannel.permissionsFor(client.user).missing(['ViewChannel', 'SendMessages'])).toEqual([
    'SendMessages',
  ]);
  await expectRefusal(textChannel.send('x'), 50013);
  await message.edit('Editing needs no sending');
  await expectRefusal(message.edit({ files: [file('a.png')] }), 50013);
  deny('AttachFiles', 'EmbedLinks', 'ReadMessageHistory', 'CreatePublicThreads');
  await expectRefusal(textChannel.send({ files: [file('a.png')] }), 50013);
  await expectRefusal(textChannel.send({ embeds: [{ title: 'x' }] }), 50013);
  await expectRefusal(message.reply('x'), 50013);
  await expectRefusal(message.fetch(), 50001);
  await expectRefusal(textChannel.threads.create({ name: 'x' }), 50013);
  await expectRefusal(textChannel.setName('x'), 50013);
  deny('ViewChannel');
  await expectRefusal(message.edit('x'), 50001);
  await expectRefusal(textChannel.fetch(), 50001);
  deny();
  await textChannel.send({ files: [file('a.png')] });
  expect(() => deny('Fly')).toThrow('no permission called Fly');
  expect(standIn.violations).toEqual([]);
});

test('the bot starts threads, where sending takes a permission of its own', async () => {
  const { standIn, textChannel, guild, channel, fox, requests, call } = await setUpWithBot();
  const thread = await textChannel.threads.create({ name: 'Table', autoArchiveDuration: 60 });
  const message = await textChannel.send('Start here');
  expect((await message.startThread({ name: 'Second' })).id).toBe(message.id);
  expect(standIn.channels(guild)).toMatchObject([
    channel,
    { name: 'Table', parentId: channel.id },
    { name: 'Second' },
  ]);
  await thread.members.add(fox.id);
  expect(standIn.threadMembers(standIn.channels(guild)[1])).toEqual([standIn.bot.id, fox.id]);
  standIn.denyPermissions(channel, ['SendMessages']);
  await thread.send('Fine');
  standIn.denyPermissions(channel, ['SendMessagesInThreads']);
  await expectRefusal(thread.send('x'), 50013);
  await expectRefusal(thread.setLocked(true), 50013);
  await thread.setArchived(true);
  expect(requests.flatMap(openApiProblems)).toEqual([]);

  const start = async (path, body) => (await call('POST', `/channels/${path}/threads`, body)).body.code;
  expect(await start(`${channel.id}/messages/${message.id}`, { name: 'Again' })).toBe(160004);
  expect(await start(thread.id, { name: 'Nested', type: 11 })).toBe(50024);
  expect(await start(channel.id, { name: 'x'.repeat(101), type: 11 })).toBe(50035);
});

test('an archived thread refuses edits and commands; sending reopens it unless it is locked', async () => {
  const { standIn, client, channel, fox, click, lastMessage, connect } = await setUpWithBot();
  const storedThread = standIn.addThread(channel);
  const thread = await client.channels.fetch(storedThread.id);
  const message = await thread.send('Board');
  standIn.archiveThread(storedThread);
  await standIn.delivered();
  expect(thread.archived).toBe(true);
  await expectRefusal(message.edit('x'), 50083);
  await expectRefusal(thread.members.add(fox.id), 50083);
  await expect(standIn.command(fox, storedThread, 'demo run')).rejects.toThrow('archived');
  await expectRefusal((await click(lastMessage(storedThread))).interaction.update('x'), 50083);
  expect((await connect()).channels.cache.has(storedThread.id)).toBe(false);
  await thread.send('Awake');
  await message.edit('Fine');

  standIn.archiveThread(storedThread, { locked: true });
  await expectRefusal(thread.send('x'), 160005);
  await expectRefusal(thread.setArchived(false), 160005);
  standIn.unarchiveThread(storedThread);
  await message.edit('Fine again');
  standIn.archiveThread(storedThread);
  await thread.setArchived(false);
  await expectRefusal(thread.setName('Not mine'), 50013);
  expect(standIn.violations).toEqual([]);
});

test('deleting a channel deletes its threads, messages and files', async () => {
  const { standIn, client, textChannel, channel, guild, lastMessage } = await setUpWithBot();
  const thread = await textChannel.threads.create({ name: 'Table' });
  await textChannel.send({ files: [file('a.png')] });
  const [{ id }] = lastMessage().attachments;
  const deleted = once(client, 'channelDelete');
  standIn.deleteChannel(channel);
  await deleted;
  await expectRefusal(textChannel.send('x'), 10003);
  await expectRefusal(thread.send('x'), 10003);
  expect([standIn.channels(guild), standIn.messages(channel), standIn.attachment(id)]).toEqual([
    [],
    [],
    undefined,
  ]);
});

test('an outage is told apart from a removal', async () => {
  const { standIn, client, textChannel, guild, fox, call } = await setUpWithBot();
  const expectEvent = async (event, change) => {
    const received = once(client, event);
    change();
    expect((await received)[0].id).toBe(guild.id);
  };
  expect((await textChannel.guild.members.fetch(fox.id)).displayName).toBe('Foxy');
  await expectRefusal(textChannel.guild.members.fetch('404'), 10007);
  await expectEvent('guildUnavailable', () => standIn.setOutage(guild, true));
  await expectEvent('guildAvailable', () => standIn.setOutage(guild, false));
  await expectEvent('guildDelete', () => standIn.removeBot(guild));
  await expectRefusal(textChannel.send('x'), 50001);
  expect((await call('GET', `/guilds/${guild.id}`)).body.code).toBe(10004);
  await expectEvent('guildCreate', () => standIn.restoreBot(guild));
  expect((await client.guilds.fetch({ guild: guild.id, force: true })).name).toBe(guild.name);
});

test('deletions reach only a bot with the intent for messages', async () => {
  const { standIn, client, textChannel, channel, connect } = await setUpWithBot();
  for (const content of 'abc') await textChannel.send(content);
  const listener = await connect({ intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages] });
  const [without, withIntent] = [client, listener].map((bot) => {
    const names = [];
    bot.on('raw', ({ t }) => names.push(t));
    return names;
  });
  const [first, ...others] = standIn.messages(channel);
  standIn.deleteMessage(first);
  standIn.deleteMessages(others);
  standIn.addThread(channel);
  await standIn.delivered();
  expect(withIntent).toEqual(['MESSAGE_DELETE', 'MESSAGE_DELETE_BULK', 'THREAD_CREATE']);
  expect(without).toEqual(['THREAD_CREATE']);
});
