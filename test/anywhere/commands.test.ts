import { describe, expect, test } from 'vitest';
import { Crawler } from '../support/crawler.ts';
import { rowCounts } from '../support/rows.ts';
import { labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const PLACES = {
  'a DM with the bot': ({ standIn, fox }) => standIn.addChat([fox]),
  'a group DM': ({ standIn, fox, owl, newt }) => standIn.addChat([fox, owl, newt]),
  'a server without the bot': ({ standIn }) => standIn.addChannel(standIn.addGuild({ withoutBot: true })),
};
const ANYWHERE = ['solo', 'learn', 'daily', 'rules', 'help', 'me', 'leaderboard', 'stats'];
const ONLY_ON_SERVERS = ['run', 'cup', 'history', 'settings', 'board', 'leave', 'end'];

describe.each(Object.keys(PLACES))('in %s', (place) => {
  async function setUp() {
    const world = await startWorld({ userInstalls: true });
    world.standIn.installFor(world.fox);
    await world.idle();
    return { world, fox: new Visitor(world, world.fox, world.table(PLACES[place](world))) };
  }

  test('a stage is played and shared with no channel route, and no server is stored', async () => {
    const { world, fox } = await setUp();
    const [before, { guilds }] = [world.requests.length, await rowCounts(world.store)];
    await fox.tap(await fox.win('first-coin'), 'solo-share');
    expect(fox.table.messages().at(-1).attachments).toHaveLength(1);
    const routes = world.requests.slice(before).map(({ path }) => path);
    expect(routes.filter((path) => !/\/(interactions|webhooks)\//.test(path))).toEqual([]);
    expect((await rowCounts(world.store)).guilds).toBe(guilds);
  });

  test('commands that need a server say so, and offer the ladder', async () => {
    const { fox } = await setUp();
    for (const name of ONLY_ON_SERVERS) {
      const answer = await fox.command(name);
      expect(answer.content, name).toContain('needs a server');
      expect(labelsOf(answer)).toEqual(['Play alone']);
    }
  });
});

test('outside a server, every button behind the commands that work there works too', async () => {
  const world = await startWorld({ userInstalls: true });
  const crawler = new Crawler(/I do not know that|went wrong|needs a server that/);
  for (const name of ANYWHERE) {
    await crawler.explore(name, async () => {
      const user = world.standIn.addUser({ name: `Vole ${world.standIn.users().length}` });
      world.standIn.installFor(user);
      const table = world.table(world.standIn.addChat([user]));
      return { table, user, message: await table.command(user, name) };
    });
  }
  expect(crawler.problems).toEqual([]);
  expect([...crawler.pressedVerbs]).toEqual(expect.arrayContaining(['play', 'learn-play', 'daily-play']));
});

test.each([
  [false, [0], [0]],
  [true, [0, 1], [0, 1, 2]],
])(
  'with user installs %s, the command is registered for what the application allows',
  async (userInstalls, types, contexts) => {
    const world = await startWorld({ userInstalls });
    expect(world.standIn.commands()).toMatchObject([{ integration_types: types, contexts }]);
    expect(labelsOf(await world.table().lobby([world.fox]))).toContain('Start');
  },
);
