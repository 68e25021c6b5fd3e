import { expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { DAY, MINUTE } from '../../src/platform/clock.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { startHall } from '../cups/set-up.ts';
import { playHeist, RUN } from '../records/results.ts';
import { FOX, MatchMaker, MOTH, NEWT, OWL, openMatchMaker, person } from '../support/match-maker.ts';
import { championsPost, playFullWeek, storeCup } from './support.ts';

async function setUp() {
  const maker = await openMatchMaker();
  const week = firstDayOf('week', maker.clock.now());
  const view = () => championsPost(maker, wordsFor('en'), maker.serverId, week);
  return { maker, week, view, alt: async () => (await view()).files[0].description };
}

test('a full week has seven titles, in the text and in the alt text', async () => {
  const { maker, view, alt } = await setUp();
  await playFullWeek(maker, [FOX, OWL, NEWT, MOTH]);
  for (let match = 0; match < 2; match++) await maker.win([MOTH, FOX]);
  expect((await view()).content.split('\n')).toEqual([
    '🏆 **Champions of the week**',
    '-# Cup champion: **Moth**',
    '-# Most wins: **Fox, Owl**',
    '-# Classic rating gain: **Fox**',
    '-# Sprint rating gain: **Owl**',
    '-# Puzzle master: **Newt**',
    '-# Best co-op win: **Fox, Moth, Newt, Owl**',
    '-# Heist of the week: **#2 of 2 if shared**',
  ]);
  expect(await alt()).toMatch(
    /14 – 20 Jan 2030: Cup champion: Moth, First of 4\. Most wins: Fox, Owl, 1 win\..*Newt, 3 points\..*2 strips left\.$/,
  );
});

test('the best run has its title where there is room', async () => {
  const { maker, alt } = await setUp();
  await storeCup(maker, 'cup', [FOX, OWL]);
  await maker.coop([FOX], { strips: 9, run: RUN });
  expect(await alt()).toContain('Cup champion: Fox, First of 2. Best run: A crew of 3, 9 strips left.');
});

test('there is no post for a week in which nothing was won', async () => {
  const { maker, week, view } = await setUp();
  expect(await view()).toBeNull();
  await maker.solve(FOX, week, 0);
  await maker.coop([FOX], { strips: 0 });
  await playHeist(maker, { strips: 0 });
  await maker.win([FOX, OWL], { serverId: 'elsewhere' });
  maker.clock.advance(7 * DAY);
  await maker.win([FOX, OWL]);
  expect(await view()).toBeNull();
});

test('a title passes over hidden and forgotten players, and a team leaves them out', async () => {
  const { maker, week, alt } = await setUp();
  for (const solver of [FOX, OWL]) await maker.solve(solver, week, 3);
  await maker.solve(NEWT, week, 2);
  await maker.coop([FOX, OWL, MOTH], { strips: 4 });
  await maker.records.setHidden(maker.serverId, FOX.id, true);
  await maker.accounts.forget(OWL.id);
  expect(await alt()).toMatch(/: Puzzle master: Newt, 2 points\. Best co-op win: Moth, 4 strips left\.$/);
});

test('a wide tie names three and counts the rest', async () => {
  const { maker, week, alt } = await setUp();
  for (const name of 'ABCDEFG') await maker.solve(person(name), week, 3);
  expect(await alt()).toContain('Puzzle master: A, B, C +4, 3 points');
});

test('the heist of the week comes before a better practice heist', async () => {
  const { maker, week, alt } = await setUp();
  await playHeist(maker, { strips: 5 });
  await playHeist(maker, { strips: 1, week });
  expect(await alt()).toMatch(/2030: Heist of the week: A crew of 3, 1 strip left\.$/);
});

test('a lost heist of the week is no title, alone or beside others', async () => {
  const { maker, week, view, alt } = await setUp();
  await playHeist(maker, { strips: 0, week });
  expect(await view()).toBeNull();
  await playHeist(maker, { strips: 5 });
  expect(await alt()).toMatch(/2030: Best heist: A crew of 3, 5 strips left\.$/);
});

test("a cup's champion comes first, in the week in which it ended, unless hidden or forgotten", async () => {
  const hall = await startHall({ people: 4 });
  const { world } = hall;
  const maker = new MatchMaker(world);
  const week = firstDayOf('week', world.clock.now());
  const view = (monday = week) => championsPost(maker, wordsFor('en'), maker.serverId, monday);
  await hall.begin();
  while ((await hall.cup()).status !== 'finished') {
    await hall.settleRound();
    if ((await hall.cup()).timer) await hall.waitForTimer();
  }
  const { podium } = await hall.cup();
  const champion = hall.users.find(({ id }) => id === podium.places[0].userId);
  expect((await view()).files[0].description).toContain(`Cup champion: ${champion.name}, First of 4.`);
  expect([await view(week - 7), await view(week + 7)]).toEqual([null, null]);

  await maker.win([FOX, OWL]);
  expect((await view()).content.split('\n')[1]).toBe(`-# Cup champion: **${champion.name}**`);
  await maker.win([MOTH, OWL]);
  await storeCup(maker, 'small', [MOTH, FOX]);
  expect((await view()).files[0].description).toContain(`Cup champions: ${champion.name}, Moth, 2 cups.`);
  await maker.records.setHidden(maker.serverId, MOTH.id, true);
  await hall.forget(champion);
  expect((await view()).content).not.toContain('Cup');
});

test("the other servers' heists are read once a minute", async () => {
  const { maker, week, alt } = await setUp();
  async function playOn(serverId, strips) {
    await playHeist(maker, { serverId, strips, week });
    await maker.share(serverId, serverId);
  }
  await playOn(maker.serverId, 2);
  await playOn('north', 1);
  expect(await alt()).toContain('#1 of 2 servers');
  await playOn('south', 3);
  expect(await alt()).toContain('#1 of 2 servers');
  maker.clock.advance(MINUTE);
  expect(await alt()).toContain('#2 of 3 servers');
});

test('names stay text, and the longest fit in a message', async () => {
  const { maker, view } = await setUp();
  const names = ['<@1> @everyone', '*'.repeat(32), `a${'\u0301'.repeat(31)}`, '\u3164'];
  await playFullWeek(
    maker,
    names.map((name, index) => ({ id: `user-${index}`, name })),
  );
  const { content, notify } = await view();
  expect(content).not.toMatch(/<@1>|@everyone|\*{4}/);
  expect([content.length < 2000, notify]).toEqual([true, undefined]);
});
