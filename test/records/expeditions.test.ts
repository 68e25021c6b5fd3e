import { expect, test } from 'vitest';
import { up as markForRebuild } from '../../migrations/0037-expeditions.ts';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { expeditionCard } from '../../src/bot/messages/expedition.ts';
import { allWords } from '../../src/bot/messages/words.ts';
import { JOURNEYS, routeOf } from '../../src/matches/heists/expedition.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { post } from '../posts/support.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { derivedRows, MatchMaker, openMatchMaker } from '../support/match-maker.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { playHeist, resultText, shownOn } from './results.ts';

const monday = (month, day, year = 2030) => Date.UTC(year, month - 1, day) / DAY;
/** The tests' clock starts in the second of these weeks. */
const JANUARY = [7, 14, 21, 28].map((day) => monday(1, day));
const MONTH = { scope: 'all', period: 'month' };

const statesOf = async ({ records, serverId }, week) =>
  (await records.expedition(serverId, week)).legs.map(({ state }) => state);

test('every Monday is one leg of its own month’s journey, which rises from the first stage to the last', () => {
  const lengths = new Set();
  for (let week = monday(1, 4, 2027); week < monday(1, 1, 2034); week += 7) {
    const { journey, legs, leg, firstWeek, lastWeek } = routeOf(week);
    const monthOf = (day) => JOURNEYS[new Date(day * DAY).getUTCMonth()];
    expect([leg.week, legs[leg.number - 1]]).toEqual([week, leg]);
    expect(legs.map((one) => monthOf(one.week))).toEqual(legs.map(() => journey));
    expect([monthOf(firstWeek - 7), monthOf(lastWeek + 7)]).not.toContain(journey);
    lengths.add(legs.map(({ stage }) => stage).join(''));
  }
  expect([...lengths].sort()).toEqual(['12345', '1245']);
});

test('no two journeys share a name, a place or a line of story', () => {
  for (const words of allWords()) {
    const texts = JOURNEYS.flatMap((journey) => [
      words(`journey-${journey}`),
      ...[1, 2, 3, 4, 5].flatMap((n) => [
        words(`journey-${journey}.place-${n}`),
        words(`journey-${journey}.story-${n}`),
      ]),
    ]);
    expect(new Set(texts).size).toBe(12 * 11);
  }
});

test('an expedition goes on after a missed and a lost week, and the next month begins another', async () => {
  const maker = await openMatchMaker();
  expect(await statesOf(maker, JANUARY[1])).toEqual(['missed', 'current', 'coming', 'coming']);
  expect(await maker.records.expeditionRank('home', JANUARY[1])).toBeNull();
  const lost = await playHeist(maker, { strips: 0, week: JANUARY[1] });
  expect(await resultText(maker, lost)).toContain('🗺️ Expedition: no leg won.');
  maker.clock.advance(7 * DAY);
  const won = await playHeist(maker, { strips: 2, week: JANUARY[2] });
  expect(await resultText(maker, won)).toContain('🗺️ Expedition: 1 leg won.');
  expect(await resultText(maker, await playHeist(maker, { strips: 5 }))).not.toContain('Expedition');
  maker.clock.advance(7 * DAY);

  const { title, story, map } = await expeditionCard(
    allWords()[0],
    await maker.records.expedition('home', JANUARY[3]),
  );
  expect(title).toBe('🗺️ The Frozen Crown · 4/4');
  expect(story).toMatch(/^The Queen sleeps/);
  expect(map.description).toMatch(
    /Last Inn: missed.*Mirror Lake: lost.*Whisper Pass: won.*Ice Palace: this week’s heist/,
  );

  // A slow try counts for the month of its Monday.
  maker.clock.advance(7 * DAY);
  await playHeist(maker, { strips: 1, week: JANUARY[3] });
  expect((await maker.records.expeditionRank('home', JANUARY[0])).result).toEqual({
    wins: 2,
    strips: 3,
    played: 3,
  });
  expect(await statesOf(maker, monday(2, 4))).toEqual(['current', 'coming', 'coming', 'coming']);
  expect(await maker.records.expeditionRank('home', monday(2, 4))).toBeNull();
});

test('a try that outlasts its week is still being played, until it is too late to count', async () => {
  const maker = await openMatchMaker();
  await storeWeeklyHeists(maker);
  await maker.heists.openWeekly({ serverId: 'home', channelId: '1' }, { voteMs: 12 * HOUR, roleId: null });
  const seen = [];
  for (const _ of [1, 2, 3]) {
    seen.push((await statesOf(maker, JANUARY[1]))[1]);
    maker.clock.advance(7 * DAY);
  }
  expect(seen).toEqual(['current', 'late', 'unfinished']);
});

test('servers that share are ranked by wins, strips and legs played, also after a rebuild or an upgrade', async () => {
  const maker = await openMatchMaker();
  const strips = { twice: [1, 1], roomy: [9], lost: [2, 0], home: [2], none: [0, 0], secret: [5, 5] };
  for (const [serverId, legs] of Object.entries(strips)) {
    for (const [i, left] of legs.entries())
      await playHeist(maker, { serverId, strips: left, week: JANUARY[i] });
    if (serverId !== 'secret') await maker.share(serverId, serverId);
  }
  // Neither practice nor a second result for one week adds anything.
  await playHeist(maker, { strips: 7 });
  await playHeist(maker, { strips: 7, week: JANUARY[0] });
  const ranked = async () => (await maker.leaderboard('heists', MONTH)).rows.map(({ server }) => server);
  expect(await ranked()).toEqual(['twice', 'roomy', 'lost', 'home', 'none']);
  expect(await maker.records.expeditionRank('home', JANUARY[3])).toMatchObject({
    rank: 4,
    of: 5,
    sharing: true,
  });
  expect(await maker.records.expeditionRank('secret', JANUARY[0])).toMatchObject({
    rank: 1,
    of: 6,
    sharing: false,
  });

  const rows = await derivedRows(maker.store);
  await maker.store.write(async (db) => {
    for (const table of ['standings', 'score_counts'])
      await db.deleteFrom(table).where('board', '=', 'weekly-heist').where('period', '=', 'month').execute();
    await markForRebuild(db);
  });
  expect(await ranked()).toEqual([]);
  await rebuildRecords(maker.store, { onlyMarked: true });
  expect(await derivedRows(maker.store)).toEqual(rows);

  await maker.share('twice', null);
  expect(await ranked()).toEqual(['roomy', 'lost', 'home', 'none']);
});

test('a result leads to the map, the story so far and the ranking, which leads to earlier expeditions', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  await maker.share(maker.serverId, 'Den');
  // One that has the bot, or its results would be deleted in the two months that pass below.
  const other = world.standIn.addGuild().id;
  await world.idle();
  await playHeist(maker, { serverId: other, strips: 3, week: JANUARY[0] });
  await maker.share(other, 'Burrow');
  const won = await playHeist(maker, { strips: 2, week: JANUARY[1] });
  const fox = new Visitor(world, world.fox);
  const press = (message, label) =>
    fox.click(message, buttonsOf(message).find((one) => one.label?.includes(label)).custom_id);
  const pick = (message, label) =>
    fox.tap(message, 'leaders-pick', [
      buttonsOf(message)[0].options.find((one) => one.label === label).value,
    ]);

  const second = await press(
    await post(fox.table, await resultView(maker, won, allWords()[0])),
    'Expedition',
  );
  expect(second.content).toMatch(
    /2\/4\n.*under the ice.*\n.*Mirror Lake: won.*\n.*1 leg won, \*\*#2\*\* of 2/,
  );
  expect(buttonsOf(second)[1].disabled).toBe(true);
  const first = await fox.tap(second, 'expedition-leg');
  expect(first.content).toMatch(/1\/4\n.*A sledge.*\n.*missed/);
  const ranking = await press(first, 'Month’s ranking');
  expect(shownOn(ranking)).toMatch(
    /The Frozen Crown.*January 2030.*1\. Burrow, 1 win.*3 strips left.*2\. Den/s,
  );
  const map = await press(ranking, 'Map');
  expect(map.content).toContain('2/4');
  const ahead = await fox.clickPlanted(map, `expedition-leg:${JANUARY[3] + 3}`);
  expect(ahead.content).toContain('2/4');

  world.clock.advance(60 * DAY);
  await world.idle();
  const march = await fox.command('leaderboard', { board: 'heists', ...MONTH });
  expect(march.content).toMatch(/The Frog King.*No server has shared a result for this expedition/s);
  const january = await pick(march, 'Earlier expedition');
  expect(january.content).toMatch(/The Frozen Crown.*This server is \*\*#2\*\* of 2/s);
  expect((await pick(january, 'Later expedition')).content).toContain('The Frog King');
});
