import { expect, test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { earnsMedal } from '../../src/bot/features/records/leaderboard/standing-text.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { playRequest } from '../../src/engine/request.ts';
import { LEADERBOARDS, SCOPES } from '../../src/records/leaderboards.ts';
import { PERIODS } from '../../src/records/periods.ts';
import { layOutLeaderboard } from '../../src/render/charts/leaderboard.ts';
import { post } from '../posts/support.ts';
import { FOX, MatchMaker, OWL, openMatchMaker, person } from '../support/match-maker.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { shownOn } from './results.ts';

test('a match shows its rating changes, and then in stats and history, from where it exports', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const table = await world.table().begin([fox, owl], { length: 'short' });
  const { match } = await table.finish();
  const result = await until(() => table.messages().find(({ content }) => content.includes(' rating ')));
  expect(result.content).toMatch(
    /(Fox|Owl)\*\*: .*\n-# Provisional rating \*\*1105\*\*, up 105\n.*\n-# Provisional rating \*\*895\*\*, down 105/,
  );

  expect((await table.command(newt, 'stats')).content).toContain('Newt has not finished');
  const stats = await table.command(newt, 'stats', { player: fox.id });
  expect(stats.content).toMatch(
    /Fox on this server\n.* of 1 match\n.*rating \*\*(1105|895)\*\*\n-# #\d of 2, provisional: 1 of 5 matches played$/,
  );
  expect(stats.attachments[0].description).toContain('began at 1000');

  const history = await table.ask(newt, stats, 'Past matches');
  expect(history.content).toMatch(
    /Past matches of Fox\n\*\*#1\*\* 🏆 .*\n-# Free-for-all · (won|lost) in round/,
  );
  const opened = await new Visitor(world, newt, table).tap(history, 'history-match', [match.id]);
  const { attachments } = await table.ask(newt, opened, 'Export');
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
  const leaderboard = await table.command(world.fox, 'leaderboard', { board: 'daily' });
  expect(leaderboard.content).toContain('Fox is **#25** of 26.');
  expect(leaderboard.content).not.toContain('Bat');
  expect(leaderboard.attachments[0].description).toContain('25. Fox, 2 points, 1 puzzle');
  expect(leaderboard.attachments[0].description).toContain('1. Bat0, 3 points');

  await world.restart();
  const copy = await table.ask(world.owl, leaderboard, 'Next');
  expect(copy.content).toMatch(/Page 2 of 3.*Owl is \*\*#26\*\*/s);
  await table.press(world.owl, copy, 'Next');
  await until(() => table.reread(copy, world.owl).content.includes('Page 3 of 3'));
  expect((await table.ask(world.newt, leaderboard, 'My rank')).content).toContain(
    'Newt is not on this leaderboard yet',
  );
  expect(table.messages().map(({ content }) => content)).toEqual([leaderboard.content]);
});

test('every leaderboard answers for every period and scope, and names stay text and fit', async () => {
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
  for (const leaderboard of LEADERBOARDS) {
    for (const period of PERIODS) {
      const viewer = world.standIn.addUser({ name: 'Vole' });
      for (const scope of SCOPES) {
        const { content, attachments } = await table.command(viewer, 'leaderboard', {
          board: leaderboard,
          period,
          scope,
        });
        expect(attachments).toHaveLength(1);
        expect(content).not.toMatch(/@everyone|\*{3}/);
        if (leaderboard === 'teams')
          expect(shownOn({ content, attachments })).toMatch(
            /Vole is not on.*10\. .*1 of 5 home, 20 rounds$/s,
          );
      }
    }
  }
  expect((await table.command(world.fox, 'history')).content).toMatch(/Page 1 of 3$/);
});

test("sharing is a manager's choice, and co-op leaderboards follow the server's usual rules", async () => {
  const world = await startWorld();
  await new MatchMaker(world).coop([world.fox], { strips: 3, length: 'long' });
  const table = world.table();
  const teams = async (options) =>
    shownOn(await table.command(world.fox, 'leaderboard', { board: 'teams', ...options }));
  await table.command(world.fox, 'settings', { share: true });
  expect(await teams({ scope: 'all', length: 'long' })).toMatch(/No team yet.*not taking part/s);
  await table.command(world.moderator, 'settings', { share: true });
  expect((await table.command(world.moderator, 'settings', { length: 'long' })).content).toContain(
    'as Sandbox',
  );
  expect(await teams({ scope: 'all' })).toContain('1. Fox (Sandbox), 3 strips left, 20 rounds');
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
  expect(labelsOf(history).slice(1)).toEqual(['Back', 'Next', 'Replay #6']);
  expect(matchesIn(history)).toEqual([6, 5, 4, 3, 2].map((n) => `Match #${n}`));
  for (const id of [foreign.id, running.matchId, 'nothing']) {
    const reply = await (await world.standIn.clickPlanted(fox, history, `export-match:${id}`)).reply();
    expect([reply.content, reply.attachments]).toEqual([expect.stringContaining('not among'), []]);
  }
  await table.press(fox, history, 'Next');
  await until(() => matchesIn(table.reread(history, fox))[0] === 'Match #1');

  await pick(world, fox, table.reread(history, fox), 'Match #1');
  await world.idle();
  const opened = table.reread(history, fox);
  expect(opened.content).toMatch(/^### Match #1\n.*\n> 🏆 Fox\n> Owl\n/);
  expect((await new Visitor(world, fox, table).tap(opened, 'history-page')).content).toMatch(/Page 2 of 2$/);
});

const matchesIn = (history) => buttonsOf(history)[0].options.map(({ label }) => label);

/** Picks the option with this label in the first menu that has it. */
function pick(world, user, message, label) {
  const menu = buttonsOf(message).find(({ options }) => options?.some((option) => option.label === label));
  return world.standIn.click(user, message, menu.custom_id, [
    menu.options.find((option) => option.label === label).value,
  ]);
}

test("a result has the wizard's coin, a medal only for a win, and the reason when it is not rated", async () => {
  const maker = await openMatchMaker();
  const result = async (match) => (await resultView(maker, match, wordsFor('en'))).content;
  const lost = await result(await maker.coop([FOX], { strips: 0 }));
  expect(lost).toMatch(/1 of the 5 coins home.*Wizard: no coins\nThis team's best yet/s);
  expect(await result(await maker.coop([FOX], { strips: 2 }))).toContain(
    "Wizard: 1 coin banked\n🏅 This team's best",
  );
  expect(await result(await maker.win([FOX]))).toContain('Not rated: that takes a second person');
  const winAgainstLeaver = await maker.end(await maker.begin([FOX, OWL]), {
    coins: [2],
    left: [OWL],
    played: { owl: 0 },
  });
  expect(await result(winAgainstLeaver)).toMatch(
    /Not rated for Fox: no opponent played.*\n.*Not rated for Owl, who played fewer than 4 rounds\.$/,
  );
});

test('no points, a lost co-op match and a fallen rating get no podium', async () => {
  const maker = await openMatchMaker();
  await maker.end(await maker.begin([FOX, OWL]), { coins: [1], stopReason: 'agreed' });
  await maker.coop([FOX], { strips: 0 });
  await maker.solve(FOX, 21_929, 0);
  await maker.solve(OWL, 21_929, 2);
  const medals = async (leaderboard) =>
    (await maker.leaderboard(leaderboard)).rows.map((row) => earnsMedal({ leaderboard, period: 'all' }, row));
  expect(await Promise.all(['rating', 'wins', 'teams', 'daily'].map(medals))).toEqual([
    [false],
    [false],
    [false],
    [true, false],
  ]);

  const row = { rank: 1, name: 'Fox', fallbackName: '', value: '0', detail: '', highlight: false };
  const heightWith = (only) => layOutLeaderboard({ rows: [only], own: null, empty: '' }).height;
  expect(heightWith({ ...row, noMedal: true })).toBe(heightWith({ ...row, rank: 9 }));
  expect(heightWith(row)).toBeGreaterThan(heightWith({ ...row, rank: 9 }));
});

test('history tells a loss from a win and names a damaged match, and export says which match it gives', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const maker = new MatchMaker(world);
  await maker.win([owl, fox]);
  await maker.coop([fox], { strips: 0 });
  const damaged = await maker.win([fox, owl]);
  const table = await world.table().begin([fox]);
  await table.end();
  await world.store.write((db) =>
    db.updateTable('matches').set({ state: '{' }).where('id', '=', damaged.id).execute(),
  );

  const history = await table.command(fox, 'history', { player: fox.id });
  expect(history.content).toMatch(
    new RegExp(
      `#4.*ended early.*#3.*damaged.*${damaged.id}.*#2.*lost, with 1 of 5.*#1.*lost in round 20`,
      's',
    ),
  );
  expect(matchesIn(history)).toEqual(['Match #4', 'Match #2', 'Match #1']);
  expect((await table.command(fox, 'history', { player: owl.id })).content).toContain('won in round 20');

  await table.begin([fox]);
  const exported = await table.command(fox, 'export');
  expect([exported.content, exported.attachments.length]).toEqual([
    expect.stringMatching(/running here cannot be exported.*\nHere is match \*\*#4\*\*/),
    1,
  ]);
});

test('a leaderboard leads to teams under other house rules, and to the stats of a solo player', async () => {
  const world = await startWorld();
  const { fox } = world;
  const maker = new MatchMaker(world);
  await maker.coop([fox], { strips: 3, length: 'long' });
  await maker.win([fox]);
  const table = world.table();
  const teams = await table.command(fox, 'leaderboard', { board: 'teams', length: 'short' });
  expect(teams.content).toContain('1 team is ranked under other house rules');
  expect(shownOn(await (await pick(world, fox, teams, 'Co-op teams (1)')).reply())).toMatch(
    /Long dungeon.*1\. Fox/s,
  );
  const wins = await (await pick(world, fox, teams, 'Wins')).reply();
  const visitor = new Visitor(world, fox, table);
  const stats = await visitor.tap(await visitor.tap(wins, 'leaders-about'), 'my-stats');
  expect((await visitor.tap(stats, 'stats-page')).content).toContain('1 against computers');
});

test('only a moderator takes a player off the leaderboards, after a question, and can put them back', async () => {
  const world = await startWorld();
  const { fox, owl, moderator } = world;
  await new MatchMaker(world).win([fox, owl]);
  const table = world.table();
  const listed = async () => shownOn(await table.command(owl, 'leaderboard'));
  const leaderboard = await table.command(moderator, 'leaderboard');
  expect(labelsOf(await table.ask(owl, leaderboard, 'More'))).not.toContain('Moderate');
  const forged = await world.standIn.clickPlanted(owl, leaderboard, `yes-hide-set:${fox.id}:true`);
  expect((await forged.reply()).content).toContain('Only a moderator');

  async function confirm(message, label) {
    await world.idle();
    await table.press(moderator, table.reread(message, moderator), label);
    await world.idle();
  }
  const menu = await table.ask(moderator, await table.ask(moderator, leaderboard, 'More'), 'Moderate');
  await pick(world, moderator, menu, 'Fox');
  expect(await listed()).toContain('1. Fox');
  await confirm(menu, 'Yes, take them off');
  expect(await listed()).not.toContain('Fox');

  const stats = await table.command(moderator, 'stats', { player: fox.id });
  expect(stats.content).toMatch(/rating \*\*1105\*\*\n-# provisional.*A moderator took/s);
  const details = await table.ask(moderator, stats, 'Details');
  await confirm(details, 'Put back on the leaderboards');
  await confirm(details, 'Yes, put them back');
  expect(await listed()).toContain('1. Fox');
});

test('a voter has their runs in stats and history, and one who is forgotten is not counted twice', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const table = world.table();
  await table.command(fox, 'run');
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  const vote = async (user, action) => {
    await world.standIn.click(user, (await table.settled()).board, `vote:${table.matchId}:1:${action}`);
    await world.idle();
  };
  await vote(owl, 'W:n');
  await vote(newt, '1:n');
  await table.press(newt, await table.command(newt, 'forget-me'), 'Yes, forget me');
  await world.idle();
  expect((await table.stored()).run).toMatchObject({ voters: 1, tally: [{ action: 'W:n', votes: 1 }] });
  await vote(newt, 'W:n');
  expect((await table.stored()).run).toMatchObject({ voters: 2, tally: [{ action: 'W:n', votes: 2 }] });

  await table.end();
  const maker = new MatchMaker(world);
  const { channelId } = await maker.matches.firstBoardOf(await maker.win([newt]));
  world.standIn.addChannel(world.server, { id: channelId });
  const stats = await table.command(owl, 'stats');
  expect(stats.content).toMatch(/Owl on this server\n.*Won \*\*0\*\* of 1 community run\n/);
  expect((await table.ask(owl, stats, 'Details')).content).toContain('1 vote cast');
  expect((await table.ask(owl, stats, 'Past matches')).content).toMatch(
    /of Owl\n.*\n-# Community run · ended early/,
  );
  expect((await table.command(owl, 'history', { player: newt.id })).content).toMatch(
    /#2.*won in.*#1.*Community run/s,
  );
});

test('a name that the picture cannot draw is in the text, and the text view has every row', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  const runes = 'ᚠᚢᚦᚨᚱ';
  await maker.solve({ id: '7', name: runes }, 21_929, 30);
  for (let i = 1; i <= 11; i++) await maker.solve(person(`Bat${i}`), 21_929, 30 - i);
  const fox = new Visitor(world, world.fox);
  const leaderboard = await fox.command('leaderboard', { board: 'daily' });
  expect(leaderboard.content).toContain(`#1 is ${runes}`);
  expect(leaderboard.attachments[0].description).toContain(`1. ${runes}, 30 points`);

  let page = await fox.tap(leaderboard, 'leaders-text');
  const listed = [];
  for (const _ of [1, 2, 3]) {
    listed.push(...page.content.match(/#\d+\*\* .*\n.*/g));
    const next = buttonsOf(page).find(({ label }) => label === 'Next');
    if (!next.disabled) page = await fox.click(page, next.custom_id);
  }
  expect(listed).toEqual(
    Array.from(
      { length: 12 },
      (_, i) => `#${i + 1}** ${i ? `Bat${i}` : runes}\n-# **${30 - i} points**, 1 puzzle`,
    ),
  );
  expect((await fox.tap(page, 'leaders')).content).toContain('Page 2 of 2');
});

test('a result explains one achievement, and its button explains them all', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  const match = await maker.playOut([world.fox, world.owl], { format: 'sprint' });
  const words = wordsFor('en');
  const newt = new Visitor(world, world.newt);
  const result = await post(newt.table, await resultView(maker, match, words));
  const earned = await Promise.all([world.fox, world.owl].map(({ id }) => maker.records.achievements(id)));
  const explained = earned
    .flat()
    .map((id) => `**${words(`achievement.${id}`)}**\n-# ${words(`achievement-for.${id}`)}`);
  expect(new Set(explained.filter((text) => result.content.includes(text))).size).toBe(1);

  let page = await newt.table.ask(world.newt, result, `${explained.length - 1} more achievements`);
  let all = page.content;
  const next = () => buttonsOf(page).find(({ label, disabled }) => label === 'Next' && !disabled);
  while (next()) {
    page = await newt.click(page, next().custom_id);
    all += `\n${page.content}`;
  }
  expect(all.match(/(?<=🎖️ ).*\n.*/g).toSorted()).toEqual(explained.toSorted());
});
