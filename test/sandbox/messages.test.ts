import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { openApiProblems } from '../support/openapi.ts';
import { button, file, many, row } from './bodies.ts';
import { setUpWithBot } from './setup.ts';

const MIB = 2 ** 20;

test('messages are sent, listed, edited and deleted, with ids that rise while time stands still', async () => {
  const { standIn, textChannel, channel, requests } = await setUpWithBot();
  const changed = [];
  const stop = standIn.subscribe((id) => changed.push(id));
  const [a, b] = [await textChannel.send('a'), await textChannel.send('b')];
  const c = await b.reply('c');
  expect(BigInt(a.id) < BigInt(b.id) && BigInt(b.id) < BigInt(c.id)).toBe(true);
  expect(c.reference.messageId).toBe(b.id);
  const list = async (query) => (await textChannel.messages.fetch(query)).map(({ content }) => content);
  expect(await list({ limit: 2 })).toEqual(['c', 'b']);
  expect(await list({ before: c.id })).toEqual(['b', 'a']);
  expect(await list({ after: a.id, limit: 1 })).toEqual(['b']);
  await a.edit('A');
  await b.delete();
  expect(changed).toEqual(Array(5).fill(channel.id));
  stop();
  await c.edit('C');
  expect(changed).toHaveLength(5);
  expect(standIn.messages(channel).map(({ content }) => content)).toEqual(['A', 'C']);
  await expect(b.edit('x')).rejects.toMatchObject({ code: 10008, status: 404 });
  await expect(b.reply('x')).rejects.toMatchObject({ code: 50035 });
  await expect(a.edit({ content: null })).rejects.toMatchObject({ code: 50006 });
  expect(requests.flatMap(openApiProblems)).toEqual([]);
});

test('on an edit, only the listed attachments stay; without a list, uploads are added', async () => {
  const { standIn, client, textChannel, lastMessage } = await setUpWithBot();
  const names = () => lastMessage().attachments.map(({ filename }) => filename);
  const message = await textChannel.send({ files: [file('a.png')] });
  const [a] = lastMessage().attachments;
  await message.edit('Words only');
  expect(names()).toEqual(['a.png']);
  await message.edit({ files: [file('b.png')] });
  expect([names(), standIn.attachment(a.id)]).toEqual([['b.png'], undefined]);
  await message.edit({ files: [file('c.png')], attachments: [{ id: lastMessage().attachments[0].id }] });
  expect(names()).toEqual(['b.png', 'c.png']);
  await client.rest.patch(`/channels/${textChannel.id}/messages/${message.id}`, {
    body: {},
    files: [{ name: 'd.png', data: 'd' }],
  });
  expect(lastMessage().attachments.map(({ id }) => String(standIn.attachment(id).data))).toEqual([
    'b.png',
    'c.png',
    'd',
  ]);
  await expect(message.edit({ attachments: [{ id: a.id }] })).rejects.toMatchObject({ code: 50035 });
  await message.edit({ attachments: [] });
  expect(names()).toEqual([]);
});

test('uploads are limited in number and size', async () => {
  const { textChannel } = await setUpWithBot();
  const send = (...sizes) =>
    textChannel.send({
      files: sizes.map((size, n) => ({ name: `${n}.png`, attachment: Buffer.alloc(size) })),
    });
  await send(10 * MIB, ...Array(9).fill(1));
  await expect(send(...Array(11).fill(1))).rejects.toMatchObject({ code: 30015 });
  await expect(send(10 * MIB + 1)).rejects.toMatchObject({ code: 50045 });
  await expect(send(9 * MIB, 9 * MIB, 9 * MIB)).rejects.toMatchObject({ code: 40005, status: 413 });
});

test('a mention that is not allowed is a violation, unless it is of a role or of the bot', async () => {
  const { standIn, textChannel, fox, guild, command } = await setUpWithBot();
  const allowedMentions = { parse: [] };
  const others = `<@&${standIn.addRole(guild, 'Crew').id}> <@${standIn.bot.id}> \\<@\u200b1\\>`;
  await textChannel.send({ content: others, allowedMentions });
  const ping = await textChannel.send(`<@${fox.id}>`);
  await ping.edit({ content: `<@${fox.id}>!`, allowedMentions: { users: [fox.id] } });
  expect(standIn.violations).toEqual([]);

  const nameless = { content: `<@${fox.id}>`, allowedMentions };
  await textChannel.send(nameless);
  await ping.edit(nameless);
  await (await command()).interaction.reply({ ...nameless, flags: MessageFlags.Ephemeral });
  expect(standIn.violations).toEqual(Array(3).fill(expect.stringContaining(`<@${fox.id}> as a bare id`)));
});

test('only allowed mentions in new, public messages notify, unless notifications are suppressed', async () => {
  const { standIn, textChannel, fox, guild, channel, command } = await setUpWithBot();
  const owl = standIn.addUser({ name: 'Owl' });
  const role = standIn.addRole(guild, 'Crew');
  const content = `<@${fox.id}> <@!${fox.id}> <@&${role.id}> <@404> @here`;
  const pinged = async (sending) => {
    await sending;
    return standIn.notifications.splice(0).map(({ userId, roleId }) => userId ?? roleId ?? 'everyone');
  };
  expect(await pinged(textChannel.send(content))).toEqual([fox.id, role.id, 'everyone']);
  expect(await pinged(textChannel.send({ content, allowedMentions: { parse: [] } }))).toEqual([]);
  expect(await pinged(textChannel.send({ content, allowedMentions: { users: [fox.id, owl.id] } }))).toEqual([
    fox.id,
  ]);
  expect(await pinged(textChannel.send({ content, flags: MessageFlags.SuppressNotifications }))).toEqual([]);
  expect(await pinged((await textChannel.send('Quiet')).edit(content))).toEqual([]);

  const { interaction } = await command();
  await interaction.deferReply();
  expect(await pinged(interaction.editReply(content))).toEqual([]);
  expect(await pinged(interaction.followUp(content))).toEqual([fox.id]);
  expect(await pinged(interaction.followUp({ content, flags: MessageFlags.Ephemeral }))).toEqual([]);
  standIn.denyPermissions(channel, ['MentionEveryone']);
  expect(await pinged(textChannel.send('@everyone'))).toEqual([]);
});

test('an enforced nonce returns the first message for a few minutes, on the channel route alone', async () => {
  const { textChannel, clock, command } = await setUpWithBot();
  const once = { content: 'Once', nonce: 'n', enforceNonce: true };
  const first = await textChannel.send(once);
  expect((await textChannel.send(once)).id).toBe(first.id);
  clock.advance(10 * MINUTE);
  const later = await textChannel.send(once);
  expect(later.id).not.toBe(first.id);
  expect((await textChannel.send({ ...once, enforceNonce: false })).id).not.toBe(later.id);
  const { interaction } = await command();
  await interaction.reply('Hi');
  expect((await interaction.followUp(once)).id).not.toBe((await interaction.followUp(once)).id);
});

const x = (length: number) => 'x'.repeat(length);
const option = (n, more = {}) => ({ label: 'A', value: `v${n}`, ...more });
const select = (more = {}) => ({ type: 3, custom_id: 'pick', options: [option(0)], ...more });
const inRow = (...items) => ({ components: [row(...items)] });
const link = (more) => ({ type: 2, style: 5, label: 'Docs', ...more });
const FIRST = 'components.0.components.0';

// Each limit is tried at its maximum and one above it.
const LIMITS = [
  ['content', 2000, (n) => ({ content: '🐸'.repeat(n) })],
  ['components', 5, (n) => ({ components: many(n, (id) => row(button(`b${id}`))) })],
  ['components.0.components', 5, (n) => inRow(...many(n, (id) => button(`b${id}`)))],
  [`${FIRST}.custom_id`, 100, (n) => inRow(button(x(n)))],
  [`${FIRST}.label`, 80, (n) => inRow(button('b', { label: x(n) }))],
  [`${FIRST}.url`, 512, (n) => inRow(link({ url: 'https://example.invalid/'.padEnd(n, 'x') }))],
  [`${FIRST}.options`, 25, (n) => inRow(select({ options: many(n, option) }))],
  [`${FIRST}.placeholder`, 150, (n) => inRow(select({ placeholder: x(n) }))],
  [`${FIRST}.max_values`, 25, (n) => inRow(select({ options: many(25, option), max_values: n }))],
  ...['label', 'value', 'description'].map((key) => [
    `${FIRST}.options.0.${key}`,
    100,
    (n) => inRow(select({ options: [option(0, { [key]: x(n) })] })),
  ]),
  ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 'T' })) })],
  ['embeds', 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ['embeds.0.title', 256, (n) => ({ embeds: [{ title: x(n) }] })],
  ['embeds.0.description', 4096, (n) => ({ embeds: [{ description: x(n) }] })],
  ['embeds.0.fields', 25, (n) => ({ embeds: [{ fields: many(n, () => ({ name: 'a', value: 'b' })) }] })],
  ['embeds.0.fields.0.name', 256, (n) => ({ embeds: [{ fields: [{ name: x(n), value: 'b' }] }] })],
  ['embeds.0.fields.0.value', 1024, (n) => ({ embeds: [{ fields: [{ name: 'a', value: x(n) }] }] })],
  ['embeds.0.footer.text', 2048, (n) => ({ embeds: [{ footer: { text: x(n) } }] })],
  ['embeds.0.author.name', 256, (n) => ({ embeds: [{ author: { name: x(n) } }] })],
  ['allowed_mentions.users', 100, (n) => ({ allowed_mentions: { users: many(n, String) } })],
  ['nonce', 25, (n) => ({ nonce: x(n) })],
  ['attachments.0.description', 1024, (n) => ({ attachments: [{ id: 0, description: x(n) }] })],
];

const MALFORMED = [
  ['components.1.components.0.custom_id', { components: [row(button()), row(button())] }],
  [`${FIRST}.custom_id`, inRow({ type: 2, style: 1, label: 'No id' })],
  [`${FIRST}.custom_id`, inRow(link({ url: 'https://example.invalid', custom_id: 'a' }))],
  [`${FIRST}.url`, inRow(link({}))],
  [`${FIRST}.label`, inRow(button('b', { label: undefined }))],
  [`${FIRST}.emoji.name`, inRow(button('b', { emoji: { name: '●' } }))],
  [`${FIRST}.colour`, inRow(button('b', { colour: 1 }))],
  [`${FIRST}.options.1.value`, inRow(select({ options: [option(0), option(0)] }))],
  [`${FIRST}.max_values`, inRow(select({ max_values: 2 }))],
  ['components.0.components', inRow(select(), button())],
  ['components.0.components', inRow()],
  ['components.0.type', { components: [{ type: 10, content: 'V2' }] }],
  ['flags', { flags: MessageFlags.IsComponentsV2 }],
  ['flags', { flags: MessageFlags.Ephemeral }],
  ['allowed_mentions', { allowed_mentions: { parse: ['users'], users: ['1'] } }],
  ['allowedMentions', { allowedMentions: {} }],
  ['embeds.0', { embeds: [{ image: { url: 'attachment://other.png' } }] }],
  ['attachments.0', { attachments: [{ id: 7 }] }],
];

async function setUpWithSend() {
  const { client, channel, standIn } = await setUpWithBot();
  const send = (body) =>
    client.rest.post(`/channels/${channel.id}/messages`, {
      body: { content: 'Hi', ...body },
      files: [{ name: 'a.png', data: 'a' }],
    });
  const expectRefusal = (path, body) =>
    expect(send(body), path).rejects.toHaveProperty(`rawError.errors.${path}._errors.0.code`);
  return { send, expectRefusal, standIn, channel };
}

test('each limit accepts its maximum and refuses one more, naming the field', async () => {
  const { send, expectRefusal, standIn, channel } = await setUpWithSend();
  for (const [path, max, make] of LIMITS) {
    await send(make(max));
    await expectRefusal(path, make(max + 1));
  }
  expect([standIn.messages(channel).length, standIn.violations.length]).toEqual([
    LIMITS.length,
    LIMITS.length,
  ]);
});

test('malformed bodies are refused, naming the field', async () => {
  const { send, expectRefusal, standIn, channel } = await setUpWithSend();
  for (const [path, body] of MALFORMED) await expectRefusal(path, body);
  expect([standIn.messages(channel).length, standIn.violations.length]).toEqual([0, MALFORMED.length]);
  await send(
    inRow(...['↖️', '↖', '🐸', '🇦'].map((name) => button(name, { label: undefined, emoji: { name } }))),
  );
  await send({ embeds: [{ image: { url: 'attachment://a.png' } }] });
});
