import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { anyMove } from './two-matches.ts';

const OFFER = 'in a thread';

test.each([
  ['text', 'channel', OFFER],
  ['text', 'thread', OFFER],
  ['text', 'private thread', 'another channel'],
  ['announcement', 'channel', OFFER],
  ['announcement', 'thread', OFFER],
  ['voice', 'channel', 'another channel'],
  ['stage', 'channel', 'another channel'],
  ['forum', 'thread', 'new post'],
  ['media', 'thread', 'new post'],
])('a %s %s holds a match, and says where a second one can go', async (kind, place, advice) => {
  const { standIn, server, fox, owl, ...world } = await startWorld();
  const parent = standIn.addChannel(server, { kind });
  const isPrivate = place === 'private thread';
  const table = world.table(place === 'channel' ? parent : standIn.addThread(parent, { isPrivate }));
  if (isPrivate) standIn.addBotToThread(table.channel);
  const deleted = await table.lobby([fox]);
  // Posting it again takes the channel's own routes, which an answer to a command does not.
  standIn.deleteMessage(deleted);
  await table.settled((_, display) => display.messageId !== deleted.id);
  expect(table.messages()).toHaveLength(1);

  const busy = await table.command(owl, 'new');
  expect(busy.content).toContain(advice);
  expect(labelsOf(busy)).toEqual(advice === OFFER ? ['Play in a new thread'] : []);
  await standIn.clickPlanted(
    owl,
    busy,
    'thread:ffa:live:null:standard:gentle:true:all:normal:classic:normal',
  );
  await world.idle();
  const opened = standIn.channels(server).filter(({ id }) => id !== parent.id && id !== table.channel.id);
  expect(opened.map((thread) => standIn.messages(thread).length)).toEqual(advice === OFFER ? [1] : []);
});

test('where the bot could not keep a board, a match is refused with the remedy', async () => {
  const { standIn, server, fox, ...world } = await startWorld();
  const voice = standIn.addChannel(server, { kind: 'voice' });
  standIn.denyPermissions(voice, ['Connect']);
  const text = standIn.addChannel(server);
  const places = [
    [voice, '**Connect**'],
    [standIn.addThread(text, { isPrivate: true }), `Mention <@${standIn.bot.id}>`],
    [standIn.addChannel(standIn.addGuild({ commandsOnly: true })), `[invite me](<${world.app.inviteUrl}>)`],
  ];
  for (const [channel, remedy] of places) {
    for (const command of ['new', 'run']) {
      const reply = await world.table(channel).command(fox, command);
      expect(reply).toMatchObject({ privateTo: fox.id, content: expect.stringContaining(remedy) });
    }
    expect(await world.services.matches.openIn(channel.id)).toBeNull();
  }
});

test('a bot that was taken out of a private thread asks to be added, and then catches up', async () => {
  const { standIn, server, fox, owl, clock, ...world } = await startWorld();
  const table = world.table(standIn.addThread(standIn.addChannel(server), { isPrivate: true }));
  standIn.addBotToThread(table.channel);
  await table.begin([fox, owl]);
  const turn = await table.turn();
  standIn.removeBotFromThread(table.channel);
  standIn.deleteMessage(turn.board);
  expect((await (await anyMove(standIn, turn)).reply()).content).toContain('private thread');
  clock.advance(MINUTE / 2);
  await world.idle();
  expect(table.messages()).toEqual([]);

  standIn.addBotToThread(table.channel);
  await world.idle();
  expect(table.messages()).toHaveLength(1);
});

test('a role that cannot be pinged is refused, for a new run and for an open one', async () => {
  const { standIn, server, moderator, ...world } = await startWorld();
  const [mentionable, unmentionable] = [
    standIn.addRole(server, 'Open'),
    standIn.addRole(server, 'Shy', { mentionable: false }),
  ];
  const [table, trusted] = [world.table(), world.table()];
  standIn.denyPermissions(table.channel, ['MentionEveryone']);
  const run = async (where, { id }) => (await where.command(moderator, 'run', { role: id })).content;

  expect(await run(table, unmentionable)).toContain('I cannot ping');
  await run(table, mentionable);
  expect(await run(table, unmentionable)).toContain('I cannot ping');
  await run(trusted, unmentionable);
  expect((await world.services.matches.openIn(table.channel.id)).run.roleId).toBe(mentionable.id);
  expect(standIn.notifications.map(({ roleId }) => roleId)).toEqual([mentionable.id, unmentionable.id]);
});

test('a rematch in a locked thread is refused', async () => {
  const { standIn, server, fox, ...world } = await startWorld();
  const table = await world.table(standIn.addThread(standIn.addChannel(server))).begin([fox, world.owl]);
  await table.end();
  standIn.archiveThread(table.channel, { locked: true });
  expect((await table.ask(fox, table.messages().at(-1), 'Rematch')).content).toContain('thread is locked');
  expect(await world.services.matches.openIn(table.channel.id)).toBeNull();
});

test('the daily puzzle opens on a server that has only the commands', async () => {
  const { standIn, fox, ...world } = await startWorld();
  const table = world.table(standIn.addChannel(standIn.addGuild({ commandsOnly: true })));
  expect((await table.command(fox, 'daily')).attachments).toHaveLength(1);
});
