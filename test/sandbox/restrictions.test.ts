import { once } from 'node:events';
import { expect, test } from 'vitest';
import { COMMANDS } from './bodies.ts';
import { setUpWithBot } from './setup.ts';

const HELLO = { content: 'Hello' };
const PICTURE = { files: [{ name: 'a.png', attachment: Buffer.from('a') }] };

test.each([
  ['text', { message: 200, 10: 50035, 11: 201 }],
  ['announcement', { message: 200, 10: 201, 11: 50035 }],
  ['voice', { message: 200, 10: 50024, 11: 50024 }],
  ['stage', { message: 200, 10: 50024, 11: 50024 }],
  ['forum', { message: 50008, 10: 50035, 11: 50035 }],
  ['media', { message: 50008, 10: 50035, 11: 50035 }],
  ['category', { message: 50008, 10: 50024, 11: 50024 }],
])('which messages and types of thread a %s channel takes', async (kind, expected) => {
  const { standIn, guild, call } = await setUpWithBot();
  const { id } = standIn.addChannel(guild, { kind });
  const post = async (what, body) => {
    const answer = await call('POST', `/channels/${id}/${what}`, body);
    return answer.body.code ?? answer.status;
  };
  expect({
    message: await post('messages', HELLO),
    10: await post('threads', { name: 'a', type: 10 }),
    11: await post('threads', { name: 'a', type: 11 }),
  }).toEqual(expected);
});

test('a voice chat needs Connect, and a text channel does not', async () => {
  const { standIn, guild, channel, call } = await setUpWithBot();
  const voice = standIn.addChannel(guild, { kind: 'voice' });
  for (const place of [voice, channel]) standIn.denyPermissions(place, ['Connect']);
  expect((await call('GET', `/channels/${voice.id}/messages`)).body.code).toBe(50001);
  expect((await call('GET', `/channels/${channel.id}/messages`)).status).toBe(200);
});

test('a private thread sends commands, but is closed to the bot until it is added', async () => {
  const { standIn, client, channel, command, call } = await setUpWithBot();
  const thread = standIn.addThread(channel, { isPrivate: true });
  await standIn.delivered();
  expect(client.channels.cache.has(thread.id)).toBe(false);
  const { interaction } = await command({}, thread);
  await interaction.reply(HELLO);

  const send = () => call('POST', `/channels/${thread.id}/messages`, HELLO);
  expect((await send()).body.code).toBe(50001);
  standIn.addBotToThread(thread);
  await once(client.ws, 'THREAD_CREATE');
  expect((await send()).status).toBe(200);
});

test('a guild with only the commands sends interactions, and nothing else works there', async () => {
  const { standIn, command, call } = await setUpWithBot();
  const channel = standIn.addChannel(standIn.addGuild({ commandsOnly: true }));
  const { interaction } = await command({}, channel);
  await interaction.reply(HELLO);
  expect([interaction.guild, standIn.messages(channel).length]).toEqual([null, 1]);
  expect((await call('POST', `/channels/${channel.id}/messages`, HELLO)).body.code).toBe(50001);
});

test('where uploads are limited, every route refuses files and still takes text', async () => {
  const { standIn, guild, textChannel, command } = await setUpWithBot();
  standIn.limitUploads(guild, true);
  const { interaction } = await command();
  const message = await textChannel.send(HELLO);
  for (const send of [
    () => textChannel.send(PICTURE),
    () => message.edit(PICTURE),
    () => interaction.reply(PICTURE),
  ])
    await expect(send()).rejects.toMatchObject({ code: 400001 });
  await interaction.reply(HELLO);
});

test('a list of commands must keep the Entry Point command', async () => {
  const { standIn, client } = await setUpWithBot();
  standIn.addEntryPointCommand();
  await expect(client.application.commands.set(COMMANDS)).rejects.toMatchObject({ code: 50240 });
});

test('a role that is not mentionable is pinged only with Mention Everyone', async () => {
  const { standIn, guild, channel, textChannel } = await setUpWithBot();
  const [open, shy] = [standIn.addRole(guild, 'Open'), standIn.addRole(guild, 'Shy', { mentionable: false })];
  const ping = () => textChannel.send(`<@&${open.id}> <@&${shy.id}>`);
  await ping();
  standIn.denyPermissions(channel, ['MentionEveryone']);
  await ping();
  expect(standIn.notifications.map(({ roleId }) => roleId)).toEqual([open.id, shy.id, open.id]);
});
