import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { dealHeist } from '../../src/matches/heists/deal.ts';
import { SCENARIOS } from '../../src/matches/heists/scenarios.ts';
import { endOfWeek, weekOf } from '../../src/matches/heists/week.ts';
import { isOpen } from '../../src/matches/match.ts';
import { act } from '../../src/matches/play/turns.ts';
import { claimTry, keepWeeklyHeist } from '../../src/matches/queries/heists.ts';
import { positionColumn } from '../../src/matches/storage/columns.ts';
import { DAY } from '../../src/platform/clock.ts';
import { playHeist } from '../records/results.ts';
import { FOX, MatchMaker, openMatchMaker } from '../support/match-maker.ts';
import { labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Stores a heist for this week, which saves generating one. */
async function setUp() {
  const world = await startWorld();
  const week = weekOf(world.clock.now());
  const random = seededRandom(1);
  let heist = null;
  while (!heist) heist = dealHeist(Object.values(SCENARIOS)[0], random);
  const row = { week, position: positionColumn(heist.position), rolls: JSON.stringify(heist.rolls) };
  await world.store.write((db) => keepWeeklyHeist(db, row));

  async function begin(channel) {
    const place = { serverId: channel.guildId, channelId: channel.id };
    return (await world.services.heists.openWeekly(place, { voteMs: DAY, roleId: null })).match;
  }
  async function finish(begun) {
    const maker = new MatchMaker(world);
    const move = (now, context) => act(now, legalActions(now.game.position)[0], 'vote', context);
    for (let match = begun; isOpen(match); ) match = await maker.change(match.id, move);
  }
  return { world, week, begin, finish, fox: new Visitor(world, world.fox) };
}

test("a finished heist of the week has no export, replay or review until the week's end", async () => {
  const { world, week, begin, finish, fox } = await setUp();
  const match = await begin(fox.table.channel);
  await finish(match);
  await world.idle();
  expect((await world.services.matches.find(match.id)).status).toBe('finished');

  world.clock.advance(endOfWeek(week) - world.clock.now() - 1);
  const history = await fox.tap(await fox.command('history'), 'history-match', [match.id]);
  const answers = [await fox.command('export')];
  for (const verb of ['export-match', 'replay', 'review']) answers.push(await fox.tap(history, verb));
  for (const id of [
    `replay-share:${match.id}`,
    `replay-chances:${match.id}`,
    `replay-steps:${match.id}:0`,
    `review-again:match:${match.id}:0`,
  ])
    answers.push(await fox.clickPlanted(history, id));
  for (const answer of answers) {
    expect(answer.content).toContain(`once the week ends, <t:${endOfWeek(week) / 1000}:R>`);
    expect([answer.attachments, labelsOf(answer)]).toEqual([[], ['Past matches']]);
  }

  world.clock.advance(1);
  expect((await fox.command('export')).attachments).toHaveLength(1);
  expect((await fox.clickPlanted(history, `replay-steps:${match.id}:0`)).attachments).toHaveLength(1);
});

test("it stays secret after its week while another server's try goes on", async () => {
  const { world, week, begin, finish, fox } = await setUp();
  await finish(await begin(fox.table.channel));
  world.clock.advance(endOfWeek(week) - world.clock.now() - 1);
  const slow = await begin(world.standIn.addChannel(world.standIn.addGuild()));
  world.clock.advance(1);
  await world.idle();

  expect((await fox.command('export')).content).toContain('Another server is still playing');
  await finish(slow);
  expect((await fox.command('export')).attachments).toHaveLength(1);
});

test('a try that never ends holds it back for one more week, and is not ranked after that', async () => {
  const maker = await openMatchMaker();
  const week = weekOf(maker.clock.now());
  const early = await playHeist(maker, { serverId: 'north', strips: 2, week });
  const slow = await maker.begin([FOX], { mode: 'coop' });
  await maker.store.write((db) => claimTry(db, slow.serverId, week, slow.id));
  const end = endOfWeek(week) + 7 * DAY;

  expect(await maker.archive.secretUntil(early, end - 1)).toEqual({ why: 'tries', until: end });
  expect(await maker.archive.secretUntil(early, end)).toBeNull();
  maker.clock.advance(end - maker.clock.now());
  await playHeist(maker, { serverId: 'south', strips: 5, week });
  expect(await maker.records.heistRank('south', week)).toBeNull();
  expect(await maker.archive.secretUntil(await playHeist(maker, { strips: 1 }), 0)).toBeNull();
});

test("the home's button gives no link into a hidden channel", async () => {
  const { world, week, begin, fox } = await setUp();
  const channel = world.standIn.addChannel(world.server);
  await begin(channel);
  await world.idle();
  const ask = async () => (await fox.clickPlanted(await fox.command('rules'), `home-heist:${week}`)).content;
  expect(await ask()).toContain(channel.id);
  world.standIn.setOverwrite(channel, world.fox, { deny: ['ViewChannel'] });
  await world.idle();
  expect(await ask()).toContain('in a channel that you cannot view');
});
