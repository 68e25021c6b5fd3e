import { expect, test } from 'vitest';
import { MOST_ALLOWED_CHANNELS } from '../../src/community/servers/settings.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { LANGUAGES } from './catalogue.ts';

test('a match is played in Hungarian, while an onlooker is answered in English', async () => {
  const world = await startWorld({ locale: 'hu' });
  const hare = world.standIn.addUser({ name: 'Hare', locale: 'hu' });
  const { fox } = world;
  const table = await world.table().begin([hare], { length: 'short', computers: 'easy' }, 'Indítás');

  const { board } = await table.turn();
  expect(board.content).toMatch(/^\*\*❤️ Hare lép\*\*/);
  expect(board.attachments[0].description).toMatch(/^A kazamata, 1\. kör/);
  async function described(user, label) {
    const help = await table.ask(user, board, 'Súgó');
    const { custom_id } = buttonsOf(help).find((button) => button.label === label);
    return (await new Visitor(world, user, table).click(help, custom_id)).content;
  }
  expect(await described(hare, 'Leírás')).toContain('Hare következik.');
  expect(await described(fox, 'Describe')).toContain('Hare is to play.');
  expect((await table.command(fox, 'leave')).content).toContain('You have no seat');

  await table.command(fox, 'board');
  const offer = await table.command(fox, 'new');
  await table.press(fox, offer, 'Play in a new thread');
  const thread = await until(() => world.standIn.channels(world.server).find(({ parentId }) => parentId));
  expect(thread.name).toBe('Kazamata: egymás ellen');

  expect((await table.play()).match.status).toBe('finished');
  const result = table.messages().at(-1);
  expect(result.content).toMatch(/győz/);
  expect(labelsOf(result)).toContain('Visszavágó');
  expect((await table.command(fox, 'stats', { player: hare.id })).content).toContain('Hare ezen a szerveren');
  expect((await table.command(fox, 'history')).content).toContain('Past matches on this server');

  await world.standIn.clickPlanted(fox, result, `replay-share:${table.matchId}`);
  await until(() => table.messages().at(-1).content.includes('megosztott egy visszajátszást'));
});

test('leaderboards and shared puzzles use the server language, and private replies the user language', async () => {
  const world = await startWorld({ locale: 'hu' });
  const { fox } = world;
  const table = world.table();

  const leaders = await table.command(fox, 'leaderboard');
  expect(leaders).toMatchObject({
    privateTo: null,
    content: expect.stringContaining('Klasszikus értékszám'),
  });
  expect((await table.ask(fox, leaders, 'Több')).content).toContain('Classic rating');

  const puzzle = await table.command(fox, 'daily');
  await table.press(fox, puzzle, 'Give up');
  await until(() => labelsOf(table.reread(puzzle, fox)).includes('Yes, give up'));
  await table.press(fox, table.reread(puzzle, fox), 'Yes, give up');
  await until(() => labelsOf(table.reread(puzzle, fox)).includes('Share'));
  const shared = await table.ask(fox, table.reread(puzzle, fox), 'Share');
  expect(shared).toMatchObject({
    privateTo: null,
    content: expect.stringContaining('alulmaradt a fejtörővel'),
  });
});

test("a manager overrides the server's language, at once and across a restart, and can go back", async () => {
  const world = await startWorld();
  const table = world.table();
  const set = async (options) => (await table.command(world.moderator, 'settings', options)).content;
  const heading = async () => (await table.command(world.fox, 'leaderboard')).content.split('\n')[0];
  expect(await heading()).toBe('## Classic rating');

  expect(await set({ language: 'hu' })).toContain('**Language in the channel:** Magyar');
  expect(await heading()).toBe('## Klasszikus értékszám');
  await set({ die: 'wild' });
  await world.restart();
  expect(await heading()).toBe('## Klasszikus értékszám');

  expect(await set({ language: 'automatic' })).toContain("follows the server's");
  expect(await heading()).toBe('## Classic rating');
});

test("a chosen language whose file is gone falls back to the server's own", async () => {
  const world = await startWorld({ locale: 'hu' });
  await world.services.servers.changeSettings(world.server.id, (settings) => ({
    ...settings,
    language: 'xx',
  }));
  expect((await world.table().command(world.fox, 'leaderboard')).content).toContain('Klasszikus értékszám');
});

test('the fullest settings fit in a message in every language', async () => {
  const world = await startWorld();
  const channels = Array.from({ length: MOST_ALLOWED_CHANNELS }, (_, i) => String(10n ** 19n + BigInt(i)));
  for (const id of channels) world.standIn.addChannel(world.server, { id });
  await world.services.servers.changeSettings(world.server.id, (settings) => ({
    ...settings,
    channels: channels.slice(0, -2),
    disallowed: channels.slice(-2),
    sharedAs: '*'.repeat(100),
    defaults: { seats: 2 },
  }));
  for (const locale of LANGUAGES) {
    const manager = world.standIn.addUser({ name: 'Hare', locale, moderator: true });
    expect((await world.table().command(manager, 'settings')).content).toContain(channels.at(-1));
  }
});

test('commands are translated, keep their English names, and are registered once', async () => {
  const world = await startWorld();
  await world.restart();
  expect(world.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);

  const settings = world.standIn.commands()[0].options.find(({ name }) => name === 'settings');
  expect(settings.name_localizations.hu).toBe('beállítások');
  const { choices } = settings.options.find(({ name }) => name === 'language');
  expect(choices.map(({ value }) => value).sort()).toEqual(['automatic', ...LANGUAGES].sort());
  expect(choices.map(({ name }) => name)).toEqual(expect.arrayContaining(['English', 'Magyar']));
});

test("a Hungarian learner's first match is in Hungarian on an English server, and other matches are not", async () => {
  const world = await startWorld();
  const learner = world.standIn.addUser({ name: 'Róka', locale: 'hu' });
  const table = world.table();
  const lesson = await table.command(learner, 'learn');
  await world.standIn.clickPlanted(learner, lesson, 'learn-match');
  await world.idle();
  expect(table.reread(lesson, learner).content).toMatch(/^\*\*❤️ Róka lép az 1-essel/);
  expect((await table.command(learner, 'new')).content).toContain('free-for-all');
});
