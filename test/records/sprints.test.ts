import { expect, test } from 'vitest';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { derivedRows, FOX, MatchMaker, OWL, openMatchMaker } from '../support/match-maker.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { resultText, shownOn, winSprint } from './results.ts';

test('sprints and classic matches each move only their own rating, and both count as wins', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  const { rating: classic } = await maker.records.stats('home', FOX.id);
  expect(await maker.gains(await winSprint(maker, [OWL, FOX]))).toEqual([105, -105]);
  expect((await maker.records.stats('home', FOX.id)).rating).toEqual(classic);
  expect(await maker.standings('rating')).toEqual(['1 Fox 1105', '2 Owl 895']);

  await maker.win([FOX, OWL]);
  expect(await maker.standings('sprint')).toEqual(['1 Owl 1105', '2 Fox 895']);
  expect(await maker.standings('sprint', { period: 'week' })).toEqual(['1 Owl 105', '2 Fox -105']);
  expect(await maker.standings('wins')).toEqual(['1 Fox 2', '2 Owl 1']);
  const { sprintRating } = await maker.records.stats('home', FOX.id);
  expect(sprintRating).toMatchObject({ rated: 1, rank: 2, chart: [{ rating: 1000 }, { rating: 895 }] });
});

test('a sprint that is played out is rated, and a rebuild gives the same rows', async () => {
  const maker = await openMatchMaker();
  const match = await maker.playOut([FOX, OWL], { format: 'sprint' });
  expect(await resultText(maker, match)).toMatch(/The first coin came home.*sprint rating/s);
  expect(await maker.standings('rating')).toEqual([]);
  const rows = await derivedRows(maker.store);
  await maker.store.write((db) => db.updateTable('sprint_ratings').set({ mu: 1, rated: 9 }).execute());
  await rebuildRecords(maker.store);
  expect(await derivedRows(maker.store)).toEqual(rows);
});

test('stats, history and the leaderboard tell the formats apart and lead from one to the other', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const maker = new MatchMaker(world);
  await maker.win([fox, owl]);
  await winSprint(maker, [owl, fox]);
  const table = world.table();

  const stats = await table.command(fox, 'stats');
  expect(stats.content).toMatch(
    /Classic rating \*\*1105\*\*\n-# #1 of 2.*\n.*Sprint rating \*\*895\*\*\n-# #2 of 2/,
  );
  expect(stats.attachments[0].description).toMatch(/^Sprint rating.*now 895/);
  const classic = await table.ask(owl, stats, 'Classic chart');
  expect(classic.attachments[0].description).toMatch(/^Classic rating.*now 1105/);
  expect((await table.ask(fox, stats, 'Past matches')).content).toMatch(/Sprint · lost.*Free-for-all · won/s);

  const leaderboard = await table.command(fox, 'leaderboard');
  const [menu] = buttonsOf(leaderboard);
  const { value } = menu.options.find(({ label }) => label === 'Sprint rating');
  const picked = await world.standIn.click(fox, leaderboard, menu.custom_id, [value]);
  expect(shownOn(await picked.reply())).toMatch(/Sprint rating.*1\. Owl/s);
});
