import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { LEADERBOARDS, SCOPES } from '../../src/records/leaderboards.ts';
import { PERIODS } from '../../src/records/periods.ts';
import { MatchMaker, person } from '../support/match-maker.ts';
import { labelsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

test('a match shows its rating changes, and then in stats and history, from where it exports', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const table = await world.table().begin([fox, owl], { length: 'short' });
  const { match } = await table.play();
  const result = await until(() => table.messages().find(({ content }) => content.includes('Ratings:')));
  expect(result.content).toMatch(/(Fox|Owl) \*\*1105\?\*\* \(\+105\) · (Fox|Owl) \*\*895\?\*\* \(-105\)/);

  expect((await table.command(newt, 'stats')).content).toContain('Newt has not finished');
  const stats = await table.command(newt, 'stats', { player: fox.id });
  expect(stats.content).toMatch(/Fox on this server\n.*Rating (1105|895)\?.* of 2.*\n.*Matches:\*\* 1\n/);
  expect(stats.attachments[0].description).toContain('began at 1000');

  const history = await table.ask(newt, stats, 'Past matches');
  expect(history.content).toMatch(/Past matches of Fox\n.*Free-for-all · won in round.*\n> 🏆 /);
  const { attachments } = await table.ask(newt, history, 'Export #1');
  const file = JSON.parse(world.standIn.attachment(attachments[0].id).data);
  expect(playRequest(file).value.last).toEqual(match.game.position);
});

test("page buttons outlive a restart, show the clicker's rank and leave the channel's page alone", async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  for (let i = 0; i < 24; i++) await maker.solve(person(`Bat${i}`), 21_929, 3);
  await maker.solve(world.fox, 21_929, 2);
  await maker.solve(world.owl, 21_929, 1);
  const table = world.table();
  const board = await table.command(world.fox, 'leaderboard', { board: 'daily' });
  expect(board.content).toContain("Fox's place: `#25` Fox · **2 points** · 1 puzzle");
  expect(board.attachments[0].description).toContain('1. Bat0, 3 points');

  await world.restart();
  const copy = await table.ask(world.owl, board, 'Next');
  expect(copy.content).toMatch(/Page 2 of 3.*Owl's place: `#26`/s);
  await table.press(world.owl, copy, 'Next');
  await until(() => table.reread(copy, world.owl).content.includes('Page 3 of 3'));
  expect((await table.ask(world.newt, board, 'My rank')).content).toContain('Newt is not on this board yet');
  expect(table.messages().map(({ content }) => content)).toEqual([board.content]);
});

test('every board answers for every period and scope, and names stay text and fit', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  const table = world.table();
  const hostile = (i) => ({ id: String(1000 + i), name: `@everyone ${'*'.repeat(20)}${i}` });
  for (let i = 0; i < 10; i++)
    await maker.coop(
      [0, 1, 2, 3].map((seat) => hostile(i + seat)),
      { strips: i },
    );
  await maker.win([hostile(0), hostile(1)]);
  await table.command(world.moderator, 'settings', { share: true });
  for (const board of LEADERBOARDS) {
    for (const period of PERIODS) {
      const viewer = world.standIn.addUser({ name: 'Vole' });
      for (const scope of SCOPES) {
        const { content, attachments } = await table.command(viewer, 'leaderboard', { board, period, scope });
        expect(attachments).toHaveLength(1);
        expect(content).not.toMatch(/@everyone|\*{3}/);
        if (board === 'teams') expect(content).toMatch(/`#10` .*1 of 5 home.*Vole is not on/s);
      }
    }
  }
  expect((await table.command(world.fox, 'history')).content).toMatch(/Page 1 of 3$/);
});

test("sharing is a manager's choice, and co-op boards follow the server's usual rules", async () => {
  const world = await startWorld();
  await new MatchMaker(world).coop([world.fox], { strips: 3, length: 'long' });
  const table = world.table();
  const teams = async (options) =>
    (await table.command(world.fox, 'leaderboard', { board: 'teams', ...options })).content;
  await table.command(world.fox, 'settings', { share: true });
  expect(await teams({ scope: 'all', length: 'long' })).toMatch(/No team yet.*not taking part/s);
  await table.command(world.moderator, 'settings', { share: true });
  expect((await table.command(world.moderator, 'settings', { length: 'long' })).content).toContain(
    'as Sandbox',
  );
  expect(await teams({ scope: 'all' })).toContain('`#1` Fox (Sandbox) · **3 strips left** · 20 rounds');
  expect(await teams({ length: 'short' })).toContain('No team yet');
});

test("history turns its pages, and exports neither another server's match nor a running one", async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const maker = new MatchMaker(world);
  for (let i = 0; i < 6; i++) await maker.win([fox, owl]);
  const foreign = await maker.win([fox, owl], { serverId: world.standIn.addGuild().id });
  const running = await world.table().begin([owl]);
  const table = world.table();
  const history = await table.command(fox, 'history');
  expect(labelsOf(history)).toEqual([
    ...['Replay', 'Export'].flatMap((verb) => [6, 5, 4, 3, 2].map((n) => `${verb} #${n}`)),
    'Back',
    'Next',
  ]);
  for (const id of [foreign.id, running.matchId, 'nothing']) {
    const reply = await (await world.standIn.click(fox, history, `export-match:${id}`)).reply();
    expect([reply.content, reply.attachments]).toEqual([expect.stringContaining('not among'), []]);
  }
  await table.press(fox, history, 'Next');
  await until(() => labelsOf(table.reread(history, fox))[1] === 'Export #1');
});
