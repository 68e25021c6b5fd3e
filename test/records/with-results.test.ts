import { expect, test } from 'vitest';
import { heistSection } from '../../src/bot/features/home/heist-view.ts';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { DAY } from '../../src/platform/clock.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { championsPost, post } from '../posts/support.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { playHeist, shownOn, winSprint } from './results.ts';

const words = wordsFor('en');

async function setUp() {
  const world = await startWorld();
  const table = world.table();
  const week = firstDayOf('week', world.clock.now());
  const show = async (options = {}) => shownOn(await table.command(world.fox, 'leaderboard', options));
  async function opened(view) {
    let message = await post(table, await view);
    // A heist's result leads there by way of its expedition.
    if (buttonsOf(message).every(({ custom_id }) => !custom_id.startsWith('leaders-open:')))
      message = await table.ask(world.fox, message, 'Expedition');
    const { label } = buttonsOf(message).find(({ custom_id }) => custom_id.startsWith('leaders-open:'));
    return shownOn(await table.ask(world.fox, message, label));
  }
  return { world, maker: new MatchMaker(world), week, show, opened };
}

const titleOf = (content) => content.split('\n')[0];

test('the bare command opens a leaderboard with results, and a chosen one is shown even if empty', async () => {
  const { world, maker, week, show } = await setUp();
  const rating = titleOf(await show());
  await maker.solve(world.fox, week, 3);
  expect(await show()).toMatch(/Fox.*3 points/);
  expect(await show({ period: 'week' })).toMatch(/Fox.*3 points/);
  expect(titleOf(await show({ board: 'rating' }))).toBe(rating);
  await winSprint(maker, [world.fox, world.owl]);
  expect(titleOf(await show())).toMatch(/sprint/i);
  await maker.win([world.fox, world.owl]);
  expect(titleOf(await show())).toBe(rating);
});

test('house rules that nobody chose give way to those that were played', async () => {
  const { world, maker, show } = await setUp();
  await maker.coop([world.fox, world.owl], { strips: 4, length: 'short' });
  for (const options of [{}, { board: 'teams' }]) expect(await show(options)).toContain('4 strips left');
  expect(await show({ board: 'teams', length: 'long' })).not.toContain('4 strips left');
});

test("a heist's button opens the server's own heists until a server that shares has played", async () => {
  const { maker, week, opened } = await setUp();
  const result = resultView(maker, await playHeist(maker, { strips: 2, week }), words);
  expect(await opened(result)).toContain('2 strips left');
  await playHeist(maker, { serverId: '77', strips: 3, week });
  await maker.share('77', 'North');
  expect(await opened(result)).toContain('North');
});

test("the button of a new week's heist opens the last week that was played", async () => {
  const { world, maker, week, opened } = await setUp();
  await playHeist(maker, { strips: 2, week });
  world.clock.step(7 * DAY);
  const expedition = await maker.records.expedition(maker.serverId, week + 7);
  const view = heistSection(words, { expedition, hasThread: true }).alone;
  expect(await opened(view)).toContain('2 strips left');
  await maker.share(maker.serverId, 'Home');
  expect(await opened(view)).toMatch(/14 Jan 2030[\s\S]*Home.*2 strips left/);
});

test("the champions' button opens all time until the new week has results", async () => {
  const { world, maker, week, opened } = await setUp();
  await maker.solve(world.fox, week, 3);
  world.clock.step(7 * DAY);
  const view = championsPost(maker, words, maker.serverId, week);
  expect(await opened(view)).toMatch(/All time[\s\S]*Fox/i);
  await maker.solve(world.owl, week + 7, 2);
  expect(await opened(view)).toMatch(/This week[\s\S]*Owl/i);
});

test.each([
  [0, 'Last week this server fell 4 coins short.'],
  [2, 'Last week this server brought every coin home.'],
])('a heist that ended with %i strips, alone in its week, is not called first', async (strips, line) => {
  const { maker, week } = await setUp();
  await playHeist(maker, { strips, week });
  const lastRank = await maker.records.heistRank(maker.serverId, week);
  const expedition = await maker.records.expedition(maker.serverId, week + 7);
  expect(heistSection(words, { expedition, hasThread: true, lastRank }).brief.content).toContain(line);
});
