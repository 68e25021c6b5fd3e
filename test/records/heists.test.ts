import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { dealHeist } from '../../src/matches/heists/deal.ts';
import { SCENARIOS } from '../../src/matches/heists/scenarios.ts';
import { isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { act } from '../../src/matches/play/turns.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { DAY } from '../../src/platform/clock.ts';
import { coopResult } from '../../src/records/coop.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { derivedRows, FOX, MatchMaker, openMatchMaker } from '../support/match-maker.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { playHeist, RUN, resultText, shownOn } from './results.ts';

const thisWeek = ({ clock }) => firstDayOf('week', clock.now());

const stripsOn = async (maker, ...query) =>
  (await maker.leaderboard(...query)).rows.map(({ score }) => coopResult(score).strips);

test('heists and classic runs are on separate leaderboards, and a loss comes last', async () => {
  const maker = await openMatchMaker();
  await maker.coop([FOX], { strips: 9, run: RUN });
  const lost = await playHeist(maker, { strips: 0 });
  const won = await playHeist(maker, { strips: 2 });
  expect([await stripsOn(maker, 'runs'), await stripsOn(maker, 'heists')]).toEqual([[9], [2, 0]]);
  expect(await resultText(maker, won)).toMatch(
    /every coin is home, with 2 strips.*🏅 This heist is \*\*#1\*\* of 2/s,
  );
  expect(await resultText(maker, lost)).toMatch(
    /4 coins short.*\nThis heist is \*\*#2\*\*.*A practice heist/s,
  );
});

test('only the ranked try of each server that shares counts for the week', async () => {
  const maker = await openMatchMaker();
  const week = thisWeek(maker);
  for (const [serverId, strips] of Object.entries({ north: 3, south: 2, secret: 5 }))
    await playHeist(maker, { serverId, strips, week });
  for (const serverId of ['north', 'south']) await maker.share(serverId, serverId);
  await playHeist(maker, { strips: 6 });
  expect(await maker.records.heistRank('home', week)).toBeNull();

  maker.clock.advance(8 * DAY);
  const ranked = await playHeist(maker, { strips: 2, week });
  const rank = { rank: 2, of: 3, result: { home: 5, strips: 2, rounds: 4 } };
  expect(await maker.records.heistRank('home', week)).toEqual({ ...rank, sharing: false });
  expect(await resultText(maker, ranked)).toMatch(/would be \*\*#2\*\* of 3.*share:True/s);

  await maker.share('home', 'Home');
  const again = await playHeist(maker, { strips: 7, week });
  expect(await maker.records.heistRank('home', week)).toEqual({ ...rank, sharing: true });
  expect(await maker.records.heistRank('home', week + 7)).toBeNull();
  expect(await resultText(maker, ranked)).toContain('Heist of the week: **#2** of 3');
  expect(await resultText(maker, again)).toContain('A practice heist');

  const rows = await derivedRows(maker.store);
  await rebuildRecords(maker.store);
  expect(await derivedRows(maker.store)).toEqual(rows);
});

test('a heist is scored by the rounds that were played, though it begins after round 1', async () => {
  const maker = await openMatchMaker();
  const random = seededRandom(2);
  let heist = null;
  while (!heist) heist = dealHeist(SCENARIOS.getaway, random);
  const place = { serverId: 'home', channelId: 'vault' };
  let { match } = await maker.matches.open(place, FOX.id, (context) => {
    const run = newRun(
      { place, starter: { userId: FOX.id, name: 'Fox' }, options: DEFAULT_OPTIONS, choices: RUN },
      context,
    );
    const game = { ...run.game, position: heist.position };
    return { ...run, game, run: { ...run.run, heist: { id: 'vault', week: thisWeek(maker) } } };
  });
  const rounds = new Set();
  while (isOpen(match)) {
    const { position } = match.game;
    rounds.add(position.round);
    match = await maker.change(match.id, (now, context) =>
      act(now, legalActions(position)[0], 'vote', context),
    );
  }
  expect((await maker.records.heistRank('home', thisWeek(maker))).result.rounds).toBe(rounds.size);
});

test('the leaderboard leads from our heists to the heist of the week and to earlier weeks', async () => {
  const world = await startWorld();
  const maker = new MatchMaker(world);
  for (const how of [{ strips: 0 }, { strips: 2, week: thisWeek(maker) }])
    world.standIn.addChannel(world.server, {
      id: (await maker.matches.firstBoardOf(await playHeist(maker, how))).channelId,
    });
  world.clock.advance(14 * DAY);
  await maker.share(maker.serverId, 'Den');
  const table = world.table();
  const ours = await table.command(world.fox, 'leaderboard', { board: 'heists' });
  expect(shownOn(ours)).toMatch(/1\. Heist of .*2 strips left.*; 2\. .*4 coins short/);

  const fox = new Visitor(world, world.fox, table);
  const pick = (message, label) =>
    fox.tap(message, 'leaders-pick', [
      buttonsOf(message)[0].options.find((one) => one.label === label).value,
    ]);
  const weekly = await pick(ours, 'Heist of the week');
  expect(weekly.content).toContain('No server has shared a result');
  expect(shownOn(await pick(weekly, 'Earlier week'))).toMatch(
    /This server is \*\*#1\*\* of 1.*1\. Den, 2 strips left/s,
  );
  expect((await table.command(world.fox, 'history')).content).toMatch(
    /Heist of the week · won with 2 strips left.*Heist · lost, 4 coins short/s,
  );
});
