import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { readReport } from '../../src/app/report/report.ts';
import { mayBeVoid } from '../../src/matches/play/first-moves.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { cli } from '../cli/host.ts';
import { PUZZLE } from '../daily/set-up.ts';
import { openQueue } from '../queue/support.ts';
import { newPlayer, playOn } from '../ranked/players.ts';
import { runIn } from '../runs/voting.ts';
import { CupHall } from '../support/cup-hall.ts';
import { freshDatabase, migratedDatabase, onPostgres } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { buttonsOf } from '../support/table.ts';
import { buttonWith, friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const reportOn = ({ store, clock }, weeks) => store.read((db) => readReport(db, weeks, clock.now()));

/** The rows that are not all zero, each as its values in order. */
const filled = (rows, names = 1) =>
  rows
    .map((row) => Object.values(row))
    .filter((values) => values.slice(names).some(Boolean))
    .map((values) => values.join(' '));

const cohortText = (row) =>
  [
    row.newcomers,
    row.beganGame,
    row.finishedGame,
    ...[row.finishedInFirstWeek, row.backInFirstWeek, row.backInSecondWeek].map(
      ({ count, of }) => `${count}/${of}`,
    ),
  ].join(' ');

/** Taps buttons by their labels or actions. */
async function tapAll(visitor, first, keys) {
  let message = first;
  for (const key of keys) {
    const button = buttonsOf(message).find(
      ({ label, custom_id }) => label === key || custom_id.endsWith(`:${key}`),
    );
    message = await visitor.click(message, button.custom_id);
  }
  return message;
}

test('a month that is played through the bot gives the known figures, beside the running bot', async () => {
  // The command goes by the real clock, so the month lies in the past.
  const firstDay = firstDayOf('week', Date.now()) - 35;
  const world = await startWorld({ clock: new ManualClock(firstDay * DAY + 12 * HOUR), userInstalls: true });
  const { standIn, clock, fox, owl, newt, moth } = world;
  const [hare, vole, kit, gone] = ['Hare', 'Vole', 'Kit', 'Pangolin'].map((name) =>
    standIn.addUser({ name }),
  );
  const as = (user) => new Visitor(world, user);
  async function pass(ms) {
    await world.idle();
    clock.advance(ms);
    await world.idle();
  }
  const goTo = (day, hour = 12) => pass((firstDay + day) * DAY + hour * HOUR - clock.now());
  for (const day of [1, 2, 28]) await world.store.write((db) => keepPuzzle(db, firstDay + day, PUZZLE));

  await (await world.table().begin([fox, owl], { length: 'short' })).finish();
  await world.table().lobby([newt]);
  await as(fox).command('learn');
  const learner = as(moth);
  let lesson = await tapAll(learner, await learner.command('learn'), ['1:n', '1:ne', 'Next']);
  while (buttonWith(lesson, 'learn-play')) lesson = await learner.tap(lesson, 'learn-play');
  await tapAll(learner, lesson, ['Try again', ...Array(6).fill('Skip')]);

  await goTo(1);
  const climber = as(fox);
  await climber.playOut(await climber.begin('first-coin'));
  await pass(MINUTE);
  await climber.begin('way-home');
  await learner.giveUp(await learner.begin('first-coin'));
  // One visit, on both sides of midnight.
  await goTo(1, 23);
  const puzzler = as(vole);
  await tapAll(puzzler, await puzzler.command('daily'), ['1:s']);
  await goTo(2, 1);
  await puzzler.command('daily');

  await goTo(8);
  const elsewhere = world.table(standIn.addChannel(standIn.addGuild()));
  await (await elsewhere.begin([owl], { mode: 'coop' })).end();
  const run = await runIn(world, world.table());
  const { id: runId, version } = await run.table.stored();
  await run.playFirstBallot([hare]);
  // A tap that comes too late is no vote, so this person is in no figure.
  const latecomer = standIn.addUser({ name: 'Snail' });
  const { board } = await run.table.settled();
  await (await standIn.click(latecomer, board, `vote:${runId}:${version}:W:n`)).reply();
  const votes = await world.services.store.read((db) =>
    db.selectFrom('votes').select('ballots').orderBy('ballots').execute(),
  );
  expect(votes).toEqual([{ ballots: 0 }, { ballots: 1 }]);
  await run.table.end();

  await goTo(15);
  const [ant, bee, cat, dog] = [0, 1, 2, 3].map(() => newPlayer(world));
  await ant.enter();
  await pass(20 * SECOND);
  await bee.enter();
  await playOn([ant, bee], (match) => !mayBeVoid(match));
  // So early that it is a walkover, and no finished game of Ant's.
  await bee.resign();
  await cat.enter();
  await pass(40 * SECOND);
  await cat.tap(cat.screen, 'ranked-leave');
  await cat.enter();
  await pass(70 * SECOND);
  await cat.tap(cat.screen, 'ranked-computer');
  await dog.enter();
  await world.restart();
  await pass(20 * MINUTE);

  await goTo(16);
  const sprint = await world.table().begin([gone, owl], { format: 'sprint' });
  await sprint.finish();
  await sprint.press(gone, await sprint.command(gone, 'forget-me'), 'Yes, forget me');

  await goTo(28);
  const [host, guest] = friendsIn(world, [kit, owl]);
  await guest.accept(await host.command('new'));
  await as(kit).begin('first-coin');
  const solver = as(kit);
  await tapAll(solver, await solver.command('daily'), ['1:s', 'W:n', 'push:o....', '1:s']);
  await goTo(29);
  const hall = new CupHall(world, {});
  hall.users = [fox, owl, newt, hare];
  await hall.begin();

  const report = await reportOn(world, 5);
  expect(report.days).toHaveLength(30);
  expect(
    report.days.flatMap(({ servers, people }, day) => (people ? `${day}: ${servers} ${people}` : [])),
  ).toEqual(['0: 1 3', '1: 0 3', '8: 2 3', '15: 0 3', '16: 1 1', '28: 1 2', '29: 1 4']);
  expect(report.weeks.map((week) => `${week.servers} ${week.people}: ${cohortText(week)}`)).toEqual([
    '1 5: 5 4 2 2/5 1/5 2/5',
    '2 3: 1 1 0 0/1 0/1 0/1',
    '1 4: 3 3 0 0/3 0/3 0/0',
    '0 0: 0 0 0 0/0 0/0 0/0',
    '1 5: 1 1 0 0/0 0/0 0/0',
  ]);
  expect(cohortText(report.total)).toBe('10 9 2 2/9 1/9 2/6');
  expect(filled(report.games)).toEqual([
    'classic 1 1 1 0 0 0',
    'sprint 0 1 1 0 0 0',
    'co-op 0 1 0 0 1 0',
    'cup 0 1 0 0 0 1',
    'run 0 1 0 0 1 0',
    'ranked 0 1 0 1 0 0',
    'ranked-computer 0 1 0 0 1 0',
    'stage 0 4 1 0 1 2',
    'chat 0 1 0 0 0 1',
    'puzzle 0 2 1 0 1 0',
  ]);
  expect(filled(report.lessons)).toEqual([
    'moving 2 1 0 1',
    ...['frogs', 'sunstones', 'floor', 'wizard', 'coins', 'theft'].map((name) => `${name} 1 0 1 0`),
  ]);
  expect(filled(report.stages)).toEqual(['first-coin 3 1 1 0 1', 'way-home 1 0 1 0 0']);
  expect(filled(report.waits, 2)).toEqual([
    '0 5 1 0 0 0',
    '15 30 1 0 0 0',
    '30 60 0 0 1 0',
    '60 120 0 1 0 0',
    '600  0 0 0 1',
  ]);
  // Those who came before the period are no newcomers in it.
  expect((await reportOn(world, 1)).total).toMatchObject({ people: 5, newcomers: 1 });

  const folder = scratchFolder();
  const env = { DATABASE_URL: world.database };
  const table = await cli(folder, ['report', '--chart', 'out/report.png'], env);
  const json = await cli(folder, ['report', '--json'], env);
  expect([table.code, json.code]).toEqual([0, 0]);
  expect(table.output).toMatch(/^classic +1 +1 +1 +0 +0 +0$/m);
  expect(JSON.parse(json.output)).toMatchObject({ lessons: report.lessons, total: { newcomers: 10 } });
  expect(readFileSync(join(folder, 'out/report.png')).subarray(1, 4).toString()).toBe('PNG');
  const counts = JSON.stringify(await rowsOf(world, 'day_counts'));
  expect(table.output + json.output + counts).not.toMatch(/\d{8}|Fox|Owl|Vole|Pangolin|forgotten/);
});

test('a wait is counted once, however its place is moved or lapses, and an offer of a rematch is none', async () => {
  const queue = await openQueue();
  const { ranked, clock } = queue;
  await queue.name([FOX, OWL, NEWT, MOTH]);
  const match = await queue.finish(await queue.pair(FOX, OWL));
  await ranked.rematch(queue.seeker(FOX), match.id);
  await ranked.leave(FOX.id);
  await queue.join(NEWT);
  clock.advance(MINUTE);
  await queue.join(NEWT, { messageId: 'another' });
  // It runs out unnoticed, and they join again.
  clock.advance(HOUR);
  await queue.join(NEWT);
  await queue.maker.startJobs();
  await queue.pass(HOUR);
  await ranked.playComputer(queue.seeker(MOTH));
  expect(filled((await reportOn(queue, 1)).waits, 2)).toEqual(['15 30 2 0 0 0', '600  0 0 0 2']);
});

test('a damaged match is left out and said to be, and a game that is no longer kept still dates a person', async () => {
  const maker = await openMatchMaker();
  const old = await maker.win([FOX, OWL]);
  const earned = { user_id: NEWT.id, name: 'first', source: 'private', game_id: 'gone' };
  await maker.store.write(async (db) => {
    await db.updateTable('matches').set({ state: '{' }).where('id', '=', old.id).execute();
    await db
      .insertInto('achievements')
      .values({ ...earned, earned_at: maker.clock.now() })
      .execute();
  });
  maker.clock.advance(7 * DAY);
  await maker.win([NEWT, MOTH]);
  const { unreadableMatches, weeks } = await reportOn(maker, 2);
  expect([unreadableMatches, ...weeks.map(cohortText)]).toEqual([
    1,
    '1 1 1 1/1 0/1 0/0',
    '1 1 1 0/0 0/0 0/0',
  ]);
  expect((await reportOn(maker, 1)).total.newcomers).toBe(1);
});

test('an unused, old or missing database and a bad flag each get a clear answer, and nothing is changed', async () => {
  const folder = scratchFolder();
  async function run(DATABASE_URL, ...args) {
    const { code, output } = await cli(folder, ['report', ...args], { DATABASE_URL });
    return `${code} ${output}`;
  }
  const unused = await migratedDatabase();
  const bytes = onPostgres || readFileSync(unused);
  const empty = await run(unused, '--weeks', '1', '--chart', 'empty.png');
  expect(empty).toMatch(/^0 .*No game or puzzle is stored for this time.*Wrote empty.png/s);
  expect(empty).not.toMatch(/NaN|undefined/);

  const old = await freshDatabase();
  expect(await run(old)).toMatch(/^1 No report was made. The bot has never run on/);
  expect(existsSync(old)).toBe(false);
  await (
    await openStore(old, { migrations: Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 2)) })
  ).close();
  expect(await run(old)).toMatch(/^1 No report was made. .* older release. Start the bot first/);
  if (onPostgres) return;
  expect(readFileSync(unused).equals(bytes)).toBe(true);
  expect(await run(unused, '--weeks', '0')).toMatch(/^1 .*a whole number from 1 to 520/);
  expect(await run(unused, '--chart', unused)).toMatch(/^1 .*a name ending in .png/);
});
