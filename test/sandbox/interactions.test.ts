import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { MAX_FILE_BYTES } from '../../src/sandbox/rest/request-body.ts';
import { openApiProblems } from '../support/openapi.ts';
import { button, file, row } from './bodies.ts';
import { setUpWithBot } from './setup.ts';

const { Ephemeral } = MessageFlags;

test('a command arrives with its options, and its reply is shown', async () => {
  const { standIn, command, clock, fox, channel, requests } = await setUpWithBot();
  const values = { mode: 'fast', count: 2, loud: false, who: fox.id, where: channel.id };
  const { interaction, acknowledged } = await command(values);
  const { options } = interaction;
  expect([options.getSubcommand(), options.getString('mode'), options.getInteger('count')]).toEqual([
    'run',
    'fast',
    2,
  ]);
  expect([options.getBoolean('loud'), options.getMember('who').displayName]).toEqual([false, 'Foxy']);
  expect([options.getChannel('where').id, interaction.channel.id]).toEqual([channel.id, channel.id]);
  expect([interaction.locale, interaction.guildLocale]).toEqual(['hu', 'en-US']);

  clock.advance(2999);
  const files = [{ ...file('tábla.png', 'pixels'), description: 'A board' }];
  const response = await interaction.reply({
    content: 'Hi',
    files,
    components: [row(button())],
    withResponse: true,
  });
  const done = await acknowledged;
  expect(done).toMatchObject({ callbackType: 4, ackMs: 2999 });
  const reply = await done.reply();
  expect(reply).toMatchObject({
    id: response.resource.message.id,
    content: 'Hi',
    components: [row(button())],
    attachments: [{ filename: 'tábla.png', description: 'A board', contentType: 'image/png', size: 6 }],
    invokedBy: { userId: fox.id, command: 'demo run' },
    privateTo: null,
  });
  expect(String(standIn.attachment(reply.attachments[0].id).data)).toBe('pixels');
  expect(await (await fetch(response.resource.message.attachments.first().url)).text()).toBe('pixels');
  expect(requests.at(-1)).toMatchObject({ status: 200, files: [{ name: 'tábla.png', size: 6 }] });
  expect([...standIn.violations, ...requests.flatMap(openApiProblems)]).toEqual([]);
});

test("what Discord's client would not send is rejected", async () => {
  const { standIn, fox, channel, client } = await setUpWithBot();
  const run = (name, values?, user = fox) => standIn.command(user, channel, name, values);
  const thread = standIn.addThread(channel);
  await expect(run('nope')).rejects.toThrow('no command /nope');
  await expect(run('demo walk')).rejects.toThrow('no command /demo walk');
  await expect(run('demo')).rejects.toThrow('needs a subcommand');
  await expect(run('demo run', { speed: 1 })).rejects.toThrow('no option speed');
  await expect(run('demo run', { mode: 'slow' })).rejects.toThrow('one of: fast');
  for (const values of [{ count: 4 }, { count: 1.5 }, { loud: 'yes' }, { who: '5' }, { where: thread.id }]) {
    await expect(run('demo run', values)).rejects.toThrow('cannot be');
  }
  const options = [{ type: 3, name: 'why', description: 'x', required: true }];
  await client.application.commands.set([
    { name: 'admin', description: 'x', options, defaultMemberPermissions: 'ManageGuild' },
  ]);
  await expect(run('admin')).rejects.toThrow('may not use');
  await expect(run('admin', {}, standIn.addUser({ name: 'Owl', moderator: true }))).rejects.toThrow(
    'needs the option why',
  );
});

test('a deferred private reply stays private, and is filled in later', async () => {
  const { standIn, command, channel, fox, textChannel } = await setUpWithBot();
  const { interaction, acknowledged } = await command();
  const response = await interaction.deferReply({ flags: Ephemeral, withResponse: true });
  expect(response.resource.message).toBeNull();
  const done = await acknowledged;
  expect(done.replies()).toMatchObject([{ loading: true, privateTo: fox.id }]);
  const waiting = done.reply();
  await interaction.editReply({ content: 'Secret', flags: 0 });
  expect(await waiting).toMatchObject({ content: 'Secret', loading: false, privateTo: fox.id });
  expect(standIn.messages(channel)).toEqual([]);
  expect(standIn.messages(channel, standIn.addUser({ name: 'Owl' }))).toEqual([]);
  await expect(textChannel.messages.edit((await waiting).id, 'x')).rejects.toMatchObject({ code: 10008 });

  const second = await interaction.followUp('Public');
  await interaction.editReply({ message: second.id, content: 'Edited' });
  expect(standIn.messages(channel)).toMatchObject([{ content: 'Edited' }]);
  await interaction.deleteReply();
  expect(done.replies()).toMatchObject([{ content: 'Edited' }]);
  await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008, status: 404 });
});

test('a follow-up straight after "thinking" takes its place and its visibility', async () => {
  const { command } = await setUpWithBot();
  const { interaction, acknowledged } = await command();
  await interaction.deferReply();
  await interaction.followUp({ content: 'Oops', flags: Ephemeral });
  expect((await acknowledged).replies()).toMatchObject([{ content: 'Oops', privateTo: null }]);
});

test('@original is the clicked message after an update, and the reply after a reply', async () => {
  const { standIn, click, textChannel, lastMessage, channel } = await setUpWithBot();
  await textChannel.send({ content: 'Board', components: [row(button())] });
  const board = lastMessage();
  const first = await click(board, 'pick', ['a']);
  expect([first.interaction.isStringSelectMenu(), first.interaction.values]).toEqual([true, ['a']]);
  await first.interaction.deferUpdate();
  await first.interaction.editReply('Moved');
  expect((await first.acknowledged).replies()).toEqual([]);

  const second = await click(board);
  await second.interaction.reply('Reply');
  await second.interaction.editReply('Reply, edited');
  await expect(second.interaction.editReply({ message: board.id, content: 'x' })).rejects.toMatchObject({
    code: 10008,
  });
  expect(standIn.messages(channel)).toMatchObject([
    { content: 'Moved', edits: 1 },
    { content: 'Reply, edited' },
  ]);
  expect(board.content).toBe('Board');
});

test('an update that does not list the files drops them', async () => {
  const { click, textChannel, lastMessage } = await setUpWithBot();
  await textChannel.send({ content: 'Board', files: [file('a.png')] });
  await (await click()).interaction.update('Next');
  expect(lastMessage()).toMatchObject({ content: 'Next', attachments: [] });
});

test('a click on a deleted message arrives, and can be answered but not by an update', async () => {
  const { standIn, click, textChannel, lastMessage } = await setUpWithBot();
  await textChannel.send('Board');
  const board = lastMessage();
  standIn.deleteMessage(board);
  const { interaction } = await click(board);
  await expect(interaction.update('x')).rejects.toMatchObject({ code: 10008 });
  await interaction.deferUpdate();
  await expect(interaction.editReply('x')).rejects.toMatchObject({ code: 10008 });
  expect(standIn.violations).toEqual([]);
});

test('an acknowledgement after 3 s is refused, and invalidates the token', async () => {
  const { standIn, command, clock } = await setUpWithBot();
  const { interaction, acknowledged } = await command();
  clock.advance(3000);
  await expect(acknowledged).rejects.toThrow('within 3 s');
  await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062, status: 404 });
  await expect(interaction.webhook.send('Late')).rejects.toMatchObject({ code: 10015 });
  expect(standIn.violations).toEqual(['The bot did not acknowledge demo run within 3 s.']);
});

test('a token lasts 15 minutes', async () => {
  const { command, clock } = await setUpWithBot();
  const { interaction, acknowledged } = await command();
  await interaction.deferReply();
  const waiting = (await acknowledged).reply();
  clock.advance(15 * MINUTE - 1);
  await interaction.fetchReply();
  clock.advance(1);
  await expect(interaction.editReply('x')).rejects.toMatchObject({ code: 50027, status: 401 });
  await expect(waiting).rejects.toThrow('never replied');
});

test('wrong callbacks are refused without using up the interaction; a second one is refused', async () => {
  const { standIn, command, call } = await setUpWithBot();
  const { interaction } = await command();
  const answer = async (body) =>
    (await call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, body)).body?.code;
  for (const type of [1, 6, 7, 8, 9]) expect(await answer({ type })).toBe(50035);
  expect(await answer({ type: 5, data: { flags: 4096 } })).toBe(50035);
  expect(await answer({ type: 4, data: { content: 'x'.repeat(2001) } })).toBe(50035);
  expect(await answer({ type: 4, data: {} })).toBe(50006);
  await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ code: 10015 });
  expect((await call('POST', `/interactions/${interaction.id}/other/callback`, { type: 5 })).body.code).toBe(
    10062,
  );
  expect(await answer({ type: 5 })).toBeUndefined();
  await expect(interaction.reply('Again')).rejects.toMatchObject({ code: 40060, status: 400 });
  expect(standIn.violations).toHaveLength(11);
});

test('interactions work without permissions, and state what is missing', async () => {
  const { standIn, command, channel, lastMessage } = await setUpWithBot();
  standIn.denyPermissions(channel, ['ViewChannel', 'AttachFiles']);
  const { interaction } = await command();
  expect(interaction.appPermissions.missing(['ViewChannel', 'SendMessages', 'AttachFiles'])).toEqual([
    'ViewChannel',
    'AttachFiles',
  ]);
  expect(interaction.memberPermissions.has('ManageGuild')).toBe(false);
  await interaction.reply({ files: [file('a.png')] });
  expect(lastMessage().attachments).toHaveLength(1);
});

test('a missed acknowledgement is no violation while the bot is offline, and closing ends every wait', async () => {
  const { standIn, client, clock, fox, channel } = await setUpWithBot();
  await client.destroy();
  const missed = standIn.command(fox, channel, 'demo run');
  clock.advance(3000);
  await expect(missed).rejects.toThrow('within 3 s');
  expect(standIn.violations).toEqual([]);
  const waits = Promise.allSettled([standIn.command(fox, channel, 'demo run'), standIn.ready()]);
  await standIn.close();
  expect((await waits).map(({ reason }) => reason.message)).toEqual(
    Array(2).fill('The stand-in was closed.'),
  );
});

test('a stand-in that keeps no files still reads and checks each upload', async () => {
  const { standIn, command } = await setUpWithBot({ keepFiles: false });
  const { interaction, acknowledged } = await command();
  await interaction.reply({ files: [file('board.png', 'pixels')] });
  const [attachment] = (await (await acknowledged).reply()).attachments;
  expect(attachment).toMatchObject({ filename: 'board.png', contentType: 'image/png', size: 6 });
  expect(standIn.attachment(attachment.id)).toBeUndefined();
  const huge = { name: 'huge.png', attachment: Buffer.alloc(MAX_FILE_BYTES + 1) };
  await expect(interaction.followUp({ files: [huge] })).rejects.toMatchObject({ code: 50045 });
});

test('a modal opens from a click, comes back filled in with its message, and cannot be answered by another', async () => {
  const { standIn, textChannel, lastMessage, click, receive, fox, requests } = await setUpWithBot();
  await textChannel.send({ content: 'Hi', components: [row(button())] });
  const { interaction, acknowledged } = await click();
  const input = { type: 4, custom_id: 'word', style: 1, max_length: 5 };
  const form = {
    custom_id: 'form',
    title: 'A form',
    components: [{ type: 18, label: 'Word', component: input }],
  };
  await interaction.showModal(form);
  const { modal } = await acknowledged;
  expect(modal).toMatchObject(form);
  await expect(standIn.submit(fox, lastMessage(), modal, {})).rejects.toThrow('must be filled in');
  await expect(standIn.submit(fox, lastMessage(), modal, { word: 'sixsix' })).rejects.toThrow('too long');

  const { interaction: sent } = await receive(() =>
    standIn.submit(fox, lastMessage(), modal, { word: 'frog' }),
  );
  expect([sent.fields.getTextInputValue('word'), sent.message.id]).toEqual(['frog', lastMessage().id]);
  expect(requests.flatMap(openApiProblems)).toEqual([]);
  const answer = (body) =>
    sent.client.rest.post(`/interactions/${sent.id}/${sent.token}/callback`, { auth: false, body });
  await expect(answer({ type: 9, data: form })).rejects.toThrow('cannot answer a modal');
  await expect(answer({ type: 8, data: { choices: [] } })).rejects.toThrow('answers an autocomplete');
  await sent.update({ content: 'Thanks' });
  expect(lastMessage().content).toBe('Thanks');
});
