import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { openApiProblems } from '../support/openapi.ts';
import { file, rig } from './rig.ts';

const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test('the channel routes need their permissions', async () => {
  const { discord, client, text, channel } = await rig();
  const message = await text.send('Hi');
  const deny = (...names) => discord.denyPermissions(channel, names);
  const updated = once(client, 'channelUpdate');
  deny('SendMessages');
  await updated;
  expect(text.permissionsFor(client.user).missing(['ViewChannel', 'SendMessages'])).toEqual(['SendMessages']);
  await refused(text.send('x'), 50013);
  await message.edit('Editing needs no sending');
  await refused(message.edit({ files: [file('a.png')] }), 50013);
  deny('AttachFiles', 'EmbedLinks', 'ReadMessageHistory', 'CreatePublicThreads');
  await refused(text.send({ files: [file('a.png')] }), 50013);
  await refused(text.send({ embeds: [{ title: 'x' }] }), 50013);
  await refused(message.reply('x'), 50013);
  await refused(message.fetch(), 50001);
  await refused(text.threads.create({ name: 'x' }), 50013);
  await refused(text.setName('x'), 50013);
  deny('ViewChannel');
  await refused(message.edit('x'), 50001);
  await refused(text.fetch(), 50001);
  deny();
  await text.send({ files: [file('a.png')] });
  expect(() => deny('Fly')).toThrow('no permission called Fly');
  expect(discord.violations).toEqual([]);
});

test('the bot starts threads, where sending takes a permission of its own', async () => {
  const { discord, text, guild, channel, fox, requests, call } = await rig();
  const thread = await text.threads.create({ name: 'Table', autoArchiveDuration: 60 });
  const message = await text.send('Start here');
  expect((await message.startThread({ name: 'Second' })).id).toBe(message.id);
  expect(discord.channels(guild)).toMatchObject([
    channel,
    { name: 'Table', parentId: channel.id },
    { name: 'Second' },
  ]);
  await thread.members.add(fox.id);
  expect(discord.threadMembers(discord.channels(guild)[1])).toEqual([discord.bot.id, fox.id]);
  discord.denyPermissions(channel, ['SendMessages']);
  await thread.send('Fine');
  discord.denyPermissions(channel, ['SendMessagesInThreads']);
  await refused(thread.send('x'), 50013);
  await refused(thread.setLocked(true), 50013);
  await thread.setArchived(true);
  expect(requests.flatMap(openApiProblems)).toEqual([]);

  const start = async (path, body) => (await call('POST', `/channels/${path}/threads`, body)).body.code;
  expect(await start(`${channel.id}/messages/${message.id}`, { name: 'Again' })).toBe(160004);
  expect(await start(thread.id, { name: 'Nested', type: 11 })).toBe(50024);
  expect(await start(channel.id, { name: 'x'.repeat(101), type: 11 })).toBe(50035);
});

test('an archived thread refuses edits and commands; sending reopens it unless it is locked', async () => {
  const { discord, client, channel, fox, click, last, connect } = await rig();
  const place = discord.addThread(channel);
  const thread = await client.channels.fetch(place.id);
  const message = await thread.send('Board');
  discord.archiveThread(place);
  await expect.poll(() => thread.archived).toBe(true);
  await refused(message.edit('x'), 50083);
  await refused(thread.members.add(fox.id), 50083);
  await expect(discord.command(fox, place, 'demo run')).rejects.toThrow('archived');
  await refused((await click(last(place))).interaction.update('x'), 50083);
  expect((await connect()).channels.cache.has(place.id)).toBe(false);
  await thread.send('Awake');
  await message.edit('Fine');

  discord.archiveThread(place, { locked: true });
  await refused(thread.send('x'), 160005);
  await refused(thread.setArchived(false), 160005);
  discord.unarchiveThread(place);
  await message.edit('Fine again');
  discord.archiveThread(place);
  await thread.setArchived(false);
  await refused(thread.setName('Not mine'), 50013);
  expect(discord.violations).toEqual([]);
});

test('a deleted channel takes its threads, messages and files along', async () => {
  const { discord, client, text, channel, guild, last } = await rig();
  const thread = await text.threads.create({ name: 'Table' });
  await text.send({ files: [file('a.png')] });
  const [{ id }] = last().attachments;
  const deleted = once(client, 'channelDelete');
  discord.deleteChannel(channel);
  await deleted;
  await refused(text.send('x'), 10003);
  await refused(thread.send('x'), 10003);
  expect([discord.channels(guild), discord.messages(channel), discord.attachment(id)]).toEqual([
    [],
    [],
    undefined,
  ]);
});

test('an outage is told apart from a removal', async () => {
  const { discord, client, text, guild, fox, call } = await rig();
  const causes = async (event, change) => {
    const heard = once(client, event);
    change();
    expect((await heard)[0].id).toBe(guild.id);
  };
  expect((await text.guild.members.fetch(fox.id)).displayName).toBe('Foxy');
  await refused(text.guild.members.fetch('404'), 10007);
  await causes('guildUnavailable', () => discord.setOutage(guild, true));
  await causes('guildAvailable', () => discord.setOutage(guild, false));
  await causes('guildDelete', () => discord.removeBot(guild));
  await refused(text.send('x'), 50001);
  expect((await call('GET', `/guilds/${guild.id}`)).body.code).toBe(10004);
  await causes('guildCreate', () => discord.restoreBot(guild));
  expect((await client.guilds.fetch({ guild: guild.id, force: true })).name).toBe(guild.name);
});

test('deletions reach only a bot with the intent for messages', async () => {
  const { discord, client, text, channel, connect } = await rig();
  for (const content of 'abc') await text.send(content);
  const listener = await connect({ intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages] });
  const [without, withIntent] = [client, listener].map((bot) => {
    const names = [];
    bot.on('raw', ({ t }) => names.push(t));
    return names;
  });
  const [first, ...others] = discord.messages(channel);
  discord.deleteMessage(first);
  discord.deleteMessages(others);
  discord.addThread(channel);
  await expect.poll(() => withIntent).toEqual(['MESSAGE_DELETE', 'MESSAGE_DELETE_BULK', 'THREAD_CREATE']);
  await expect.poll(() => without).toEqual(['THREAD_CREATE']);
});
