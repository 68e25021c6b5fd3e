import { expect, test } from 'vitest';
import { answerRequests } from '../../src/cli/referee/referee.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { tryReadHeist } from '../../src/matches/heists/heists.ts';
import { needsSecondVoter } from '../../src/matches/heists/ranked-try.ts';
import { countWins } from '../../src/matches/heists/simulate.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { isOpen } from '../../src/matches/match.ts';
import { keepWeeklyHeist } from '../../src/matches/queries/heists.ts';
import { DAY, HOUR, SECOND } from '../../src/platform/clock.ts';
import { tap } from '../alerts/helpers.ts';
import storedHeist from '../fixtures/weekly-heist.json' with { type: 'json' };
import { storeQuickSecret, storeWeeklyHeists } from '../support/heists.ts';
import { startWorld } from '../support/world.ts';
import { runIn, startRun } from './voting.ts';

const HEIST = { format: 'heist' };
const SLOW = { voteMs: 12 * HOUR, roleId: null };

const secretsOf = ({ game }) => [game.position, game.nextRolls];

/** Fox votes carefully, in so many ballots or to the end. Moth is the second voter that a ranked try needs. */
async function play(world, table, ballots = Number.POSITIVE_INFINITY) {
  const random = seededRandom(3);
  for (let voted = 0; ; voted++) {
    const { match, board } = await table.settled(({ timer }) => timer?.kind !== 'act');
    if (!isOpen(match) || voted === ballots) return match;
    const action = makeAction(chooseNormal(viewOf(match.game.position), random));
    await world.standIn.click(world.fox, board, `vote:${match.id}:${match.version}:${action}`);
    if (needsSecondVoter(await table.stored()))
      await world.standIn.click(world.moth, board, `vote:${match.id}:${match.version}:${action}`);
    await world.idle();
    const { run, timer } = await table.stored();
    if (run.ballot === match.run.ballot) world.clock.advance(timer.at - world.clock.now());
    await table.settled(({ version }) => version > match.version);
  }
}

test('a heist states its aim, is voted to its end across a restart, and its export replays in the referee', async () => {
  const { world, table, fox } = await startRun(HEIST, 'moderator');
  const { match: first, board } = await table.settled();
  expect(board.content).toMatch(/Heist of the week.*\n-# Aim: .+ to row 0, each with a coin/);
  expect((await tap(table, fox, await table.ask(fox, board, 'Help'), 'About')).content).toContain(
    `the last ${first.game.position.pile.length} strips`,
  );

  await play(world, table, 5);
  await world.restart();
  const last = await play(world, table);
  expect(last.status).toBe('finished');
  expect(last.run.ballot - 1).toBeLessThanOrEqual(30);

  const data = `${JSON.stringify(await world.services.archive.export(last))}\n`;
  const rolls = JSON.parse(data).actions.filter((action) => action.startsWith('roll:'));
  expect(rolls.length).toBeGreaterThan(1);
  expect(rolls).toEqual(first.game.nextRolls.slice(0, rolls.length).map((value) => `roll:${value}`));
  const answers = [];
  for await (const answer of answerRequests([Buffer.from(data)])) answers.push(JSON.parse(answer));
  expect(answers).toMatchObject([{ position: makePosition(last.game.position) }]);

  await table.press(fox, table.messages().at(-1), 'Rematch');
  await world.idle();
  const practice = await world.services.matches.openIn(table.channel.id);
  expect(practice.run.heist.week).toBeNull();
  expect(secretsOf(practice)).not.toEqual(secretsOf(first));
  expect(table.messages().at(-1).content).toContain('Practice heist');
});

test('every server gets the same heist in a week, and any process can make it again', async () => {
  const world = await startWorld();
  await storeQuickSecret(world);
  const { table } = await runIn(world, world.table(), HEIST);
  const here = await table.stored();
  const openOn = async (server) => {
    const place = { serverId: server.id, channelId: world.standIn.addChannel(server).id };
    return (await world.services.heists.openWeekly(place, SLOW)).match;
  };
  const there = await openOn(world.standIn.addGuild());
  expect([secretsOf(there), there.run.heist]).toEqual([secretsOf(here), here.run.heist]);
  expect(here.run.heist.week).toBe(weekOf(world.clock.now()));

  // The stored secret alone is enough to make it again.
  await world.store.write((db) => db.deleteFrom('weekly_heists').execute());
  await world.restart();
  expect(secretsOf(await openOn(world.standIn.addGuild()))).toEqual(secretsOf(here));
});

test("a running bot makes next week's heist unasked, as hard as its leg, and a week that has one keeps it", async () => {
  const world = await startWorld({ makesHeistsAhead: true });
  const week = weekOf(world.clock.now());
  const kept = { ...storedHeist, week };
  await storeQuickSecret(world);
  await world.store.write((db) => keepWeeklyHeist(db, kept));
  const stored = () =>
    world.store.read((db) => db.selectFrom('weekly_heists').selectAll().orderBy('week').execute());

  world.clock.advance(HOUR);
  await expect.poll(stored, { timeout: 60 * SECOND }).toMatchObject([kept, { week: week + 7 }]);
  // It is the third leg of four, which the fallible player wins in 11% to 15% of its trials.
  const wins = countWins(tryReadHeist((await stored())[1]), 'fallible', 1000, seededRandom(5));
  expect(wins).toBeGreaterThan(80);
  expect(wins).toBeLessThan(180);
});

test('a heist that nobody started is opened once, posted after a restart, played and ranked', async () => {
  const world = await startWorld();
  await storeWeeklyHeists(world);
  const tables = [world.table(), world.table()];
  const opened = await Promise.all(
    tables.map(({ channel }) =>
      world.services.heists.openWeekly({ serverId: world.server.id, channelId: channel.id }, SLOW),
    ),
  );
  expect(opened.map(({ refusal }) => refusal).sort()).toEqual(['heist-tried', null]);
  const index = opened.findIndex(({ refusal }) => !refusal);
  const table = tables[index];
  table.matchId = opened[index].match.id;
  await world.restart();

  expect((await table.command(world.fox, 'end')).content).toContain('Only an organiser');
  const { run } = await play(world, table);
  expect(table.messages().at(-1).content).toContain('**Played by** Fox');
  expect(await world.services.records.heistRank(world.server.id, run.heist.week)).toMatchObject({ rank: 1 });
});

test("ending the week's heist early shows no strip, and uses up the try once something was played", async () => {
  const { world, table, fox } = await startRun(HEIST);
  await table.end();
  const held = await table.command(fox, 'export');
  expect([held.content, held.attachments]).toEqual([expect.stringContaining('still secret'), []]);

  await runIn(world, table, HEIST);
  expect((await play(world, table, 1)).run.heist.week).not.toBeNull();
  await table.end();
  await runIn(world, table, HEIST);
  expect((await table.stored()).run.heist.week).toBeNull();

  expect((await table.command(fox, 'export')).attachments).toEqual([]);
  world.clock.advance(7 * DAY);
  expect((await table.command(fox, 'export')).attachments).toHaveLength(1);
});

test('a heist goes on when its starter is forgotten', async () => {
  const { world, table, fox, owl } = await startRun(HEIST);
  const { version } = await play(world, table, 1);
  await table.press(fox, await table.command(fox, 'forget-me'), 'Yes, forget me');
  await world.idle();
  expect(JSON.stringify(await table.stored())).not.toMatch(new RegExp(`Fox|${fox.id}`));
  expect((await play({ ...world, fox: owl }, table, 1)).version).toBeGreaterThan(version);
});

test('a heist takes no house rules, and does not retime the classic run of its channel', async () => {
  const { world, table, moderator } = await startRun();
  expect((await world.table().command(moderator, 'run', { ...HEIST, die: 'wild' })).content).toContain(
    'A heist has its own rules',
  );
  expect((await table.command(moderator, 'run', { ...HEIST, vote: 60 })).content).toContain('already');
  const { options, run } = await table.stored();
  expect([options.format, run.heist, run.voteMs]).toEqual(['classic', undefined, 30 * SECOND]);
});
