import { expect, test } from 'vitest';
import { MATCH_OPTIONS } from '../../src/bot/requests/match-options.ts';
import { writeServerSettings } from '../../src/platform/store/queries/servers.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function setUp() {
  const world = await startWorld();
  const { standIn, server, moderator } = world;
  const adminTable = world.table();
  const [games, general] = [standIn.addChannel(server), standIn.addChannel(server)];
  /** Whether a new person can open a lobby in each channel. */
  async function playable(...channels) {
    const answers = [];
    for (const channel of channels) {
      const [table, user] = [world.table(channel), standIn.addUser({ name: 'Hare' })];
      answers.push((await table.command(user, 'new')).privateTo === null);
      if (answers.at(-1)) await table.command(user, 'leave');
    }
    return answers;
  }
  const set = (options = {}) => adminTable.command(moderator, 'settings', options);
  return { world, standIn, server, adminTable, games, general, playable, set };
}

test.each(['ffa', 'coop'])('in %s mode, the summary tells apart all values of every option', async (mode) => {
  const { world, set } = await setUp();
  for (const { name, choices = [true, false] } of MATCH_OPTIONS) {
    const summaries = new Set();
    for (const value of choices) summaries.add((await set({ mode, [name]: value })).content);
    expect([name, summaries.size]).toEqual([name, choices.length]);
    // Stays under the click limit.
    world.clock.advance(60_000);
  }
});

test('without a list, disallow closes one channel and its threads, and allow undoes just that', async () => {
  const { world, standIn, games, general, playable, set } = await setUp();
  expect((await set({ disallow: general.id })).content).toContain(`**But not:** <#${general.id}>`);
  await world.restart();
  expect(await playable(games, general, standIn.addThread(general))).toEqual([true, false, false]);
  await set({ allow: general.id });
  expect(await playable(games, general)).toEqual([true, true]);
});

test('taking off the last allowed channel opens none, until a manager says so', async () => {
  const { world, standIn, adminTable, games, general, playable, set } = await setUp();
  await set({ allow: games.id, length: 'long' });
  const summary = await set({ disallow: games.id });
  expect(summary.content).toContain('nobody can open a match');
  const allowAll = buttonsOf(summary).at(0).custom_id;
  await standIn.clickPlanted(world.fox, await adminTable.command(world.fox, 'me'), allowAll);
  expect(await playable(games, general)).toEqual([false, false]);

  await adminTable.press(world.moderator, summary, 'Allow every channel');
  expect(await playable(games, general)).toEqual([true, true]);
  const after = adminTable.reread(summary, world.moderator);
  expect([after.content.includes('Long dungeon'), labelsOf(after)]).toEqual([
    true,
    ['Switch ranked off', 'Done', 'Use the ninja'],
  ]);
});

test('a category stands for its channels, and one of them can be disallowed', async () => {
  const { standIn, server, general, playable, set } = await setUp();
  const { id: categoryId } = standIn.addChannel(server, { kind: 'category' });
  const [dice, chess] = [
    standIn.addChannel(server, { categoryId }),
    standIn.addChannel(server, { categoryId }),
  ];
  await set({ allow: categoryId, disallow: chess.id });
  expect(await playable(dice, standIn.addThread(dice), chess, general)).toEqual([true, true, false, false]);
});

test.each([
  ['runs', (_world, happen) => happen()],
  ['is down', (world, happen) => world.restart(happen)],
])('allowed channels that are deleted while the bot %s stop counting', async (_when, during) => {
  const { world, standIn, server, games, general, playable, set } = await setUp();
  const thread = standIn.addThread(standIn.addChannel(server));
  for (const { id } of [games, thread]) await set({ allow: id });
  await during(world, () => {
    standIn.deleteChannel(games);
    standIn.archiveThread(thread);
  });
  expect((await world.table(general).command(world.fox, 'new')).content).toMatch(
    new RegExp(`in <#${thread.id}>.$`),
  );

  await during(world, () => standIn.deleteChannel(thread));
  expect(await playable(general)).toEqual([true]);
  expect((await set()).content).not.toContain('**Channels:**');
});

test('the settings name only what is not standard, and have the rest behind a button', async () => {
  const { world, adminTable, set } = await setUp();
  await set({ die: 'wild' });
  const summary = await set();
  expect(summary.content).toMatch(/Home:.*\n\*\*New matches:\*\* wild die\n-# Everything else is standard.$/);
  await adminTable.press(world.moderator, summary, 'All settings');
  expect(adminTable.reread(summary, world.moderator).content).toMatch(
    /Channels:\*\* any.*wild die.*the wizard/s,
  );
  expect((await set({ die: 'gentle' })).content).toContain('**New matches:** the usual rules');
});

test('lists that an earlier release stored keep their meaning', async () => {
  const { world, server, games, general, playable, set } = await setUp();
  await set();
  const store = (channels) =>
    world.store.write((db) => writeServerSettings(db, server.id, JSON.stringify({ channels, defaults: {} })));
  await store([games.id]);
  expect(await playable(games, general)).toEqual([true, false]);
  await store([]);
  expect(await playable(games, general)).toEqual([true, true]);
});
