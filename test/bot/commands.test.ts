import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

test('commands are registered once, and again only when they differ', async () => {
  const world = await startWorld();
  const puts = () => world.requests.filter(({ method }) => method === 'PUT');
  const registered = world.standIn.commands()[0].options;
  await world.restart();
  expect(puts()).toHaveLength(1);

  await world.restart(() =>
    fetch(`${world.standIn.apiUrl}/v10${puts()[0].path}`, {
      method: 'PUT',
      headers: { authorization: 'Bot test', 'content-type': 'application/json' },
      body: JSON.stringify([{ ...puts()[0].body[0], options: puts()[0].body[0].options.slice(1) }]),
    }),
  );
  expect(puts()).toHaveLength(3);
  expect(world.standIn.commands()[0].options).toEqual(registered);
});

test('the invite link asks for no more than the bot uses', async () => {
  const { searchParams } = new URL((await startWorld()).app.inviteUrl);
  expect(new PermissionsBitField(BigInt(searchParams.get('permissions'))).toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});

test.each(['board', 'leave', 'end'])('/booty %s without a match says how to start one', async (name) => {
  const world = await startWorld();
  expect(await world.table().command(world.fox, name)).toMatchObject({
    privateTo: world.fox.id,
    content: expect.stringContaining('/booty new'),
  });
});

test('a computer plays on for one who leaves, and the match closes when all have left', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { mode: 'coop' });
  const { user: leaver } = await table.turn();

  await table.leave(leaver);
  const { match, user: stayer } = await table.turn();
  expect(stayer.id).not.toBe(leaver.id);
  expect(match.game.recent.map(({ cause }) => cause)).toEqual(['computer', 'computer']);

  await table.leave(stayer);
  expect((await table.settled()).match).toMatchObject({ status: 'closed', stopReason: 'abandoned' });
});

test('a computer whose turn it was moves after a restart', async () => {
  const world = await startWorld({ computerDelayMs: 1000 });
  const table = await world.table().begin([world.fox, world.owl]);
  await table.leave((await table.turn()).user);

  await world.restart(() => world.clock.advance(5000));
  expect((await table.settled(({ game }) => game.plies === 1)).board.content).toContain('stepped to');
});

test('the rules are private pages, each with its own picture', async () => {
  const { fox, ...world } = await startWorld();
  const table = world.table();
  let page = await table.command(fox, 'rules');
  const pictures = [page.attachments[0].filename];
  while (!buttonsOf(page).find(({ label }) => label === 'Next').disabled) {
    await table.press(fox, page, 'Next');
    page = table.reread(page, fox);
    pictures.push(...page.attachments.map(({ filename }) => filename));
  }
  expect(new Set(pictures).size).toBe(7);
  expect(page.content).toContain('Page 7 of 7');
  expect(table.messages()).toEqual([]);
});

test('a running match is never exported', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox]);
  expect(await table.command(world.fox, 'export')).toMatchObject({
    attachments: [],
    content: expect.stringContaining('secret'),
  });
});

test('those with Manage Server choose the channels and the default rules', async () => {
  const { fox, moderator, ...world } = await startWorld();
  const [games, general] = [world.table(), world.table()];
  const choice = { allow: games.channel.id, mode: 'coop', length: 'long' };
  expect((await general.command(fox, 'settings', choice)).content).toContain('Manage Server');
  expect((await general.command(moderator, 'settings', choice)).content).toContain(`<#${games.channel.id}>`);

  expect((await general.command(fox, 'new')).content).toContain(
    `plays Booty Hunter in <#${games.channel.id}>`,
  );
  expect((await games.lobby([fox], { length: 'short' })).content).toMatch(/co-op[\s\S]*Short dungeon/);
  const thread = world.table(world.standIn.addThread(games.channel));
  expect((await thread.lobby([fox])).content).toContain('Long dungeon');

  await general.command(moderator, 'settings', { reset: true });
  expect((await general.lobby([fox])).content).toContain('free-for-all');
});

test('open matches are limited for each person and each server', async () => {
  const { fox, owl, newt, ...world } = await startWorld({ limits: { perPerson: 1, perServer: 2 } });
  const [first, second, third] = [world.table(), world.table(), world.table()];
  await first.lobby([fox]);
  expect((await second.command(fox, 'new')).content).toContain('as many open matches as one person');
  expect((await second.ask(fox, await second.lobby([owl]), 'Join')).content).toContain('as one person');
  expect((await third.command(newt, 'new')).content).toContain('This server has as many');

  await first.command(fox, 'leave');
  expect(labelsOf(await third.command(fox, 'new'))).toContain('Join');
});
