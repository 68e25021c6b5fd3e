import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ReplayRenderer } from '../../src/bot/features/records/replay/renderer.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { Background } from '../../src/platform/background.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { stageMatch } from '../../src/practice/ladder/new-games.ts';
import { startRun } from '../runs/voting.ts';
import { compiledWorker } from '../support/compile-once.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const asker = (userId, serverId = '1') => ({ userId, serverId });

/** For each task, `done` or whose bound refused it. */
const outcomesOf = (tasks) =>
  Promise.all(
    tasks.map((task) => task.then(() => 'done').catch((error) => error.whose ?? Promise.reject(error))),
  );

test('six voters who want another heist share one, which is dealt only once', async () => {
  const { world, table } = await startRun({ format: 'heist' }, 'moderator');
  const { board } = await table.settled();
  await world.standIn.click(world.fox, board, buttonWith(board, 'vote').custom_id);
  await world.idle();
  world.clock.advance((await table.stored()).timer.at - world.clock.now());
  await table.settled(({ run }) => run.ballot > 1);

  const { heists, background } = world.services;
  onTestFinished(() => background.close());
  const prepare = (userId, channelId) =>
    heists.prepare({
      place: { serverId: world.server.id, channelId },
      starter: { userId, name: '' },
      options: DEFAULT_OPTIONS,
      choices: { voteMs: HOUR, roleId: null },
    });
  const dealOf = (create) =>
    JSON.stringify(create({ now: 0, random: seededRandom(1), computerDelayMs: 0 }).game.position);
  const voters = [...'123456'].map((userId) => prepare(userId, '10'));
  const others = [prepare('1', '11'), prepare('7', '12'), prepare('8', '13')];
  expect(await outcomesOf(others)).toEqual(['person', 'done', 'server']);
  const deals = new Set((await Promise.all(voters)).map(dealOf));
  expect(deals.size).toBe(1);
  expect(deals).not.toContain(dealOf(await others[1]));
  expect(deals).not.toContain(dealOf(await prepare('1', '10')));
});

test('somebody who waits for two replays is told so, and another person still gets theirs', async () => {
  const replayRenderer = new ReplayRenderer(
    new Background(),
    compiledWorker(new URL('./gated-worker.ts', import.meta.url)),
  );
  const world = await startWorld({ replayRenderer });
  const table = await world.table().begin([world.fox, world.owl], { length: 'short' });
  await table.play(({ game }) => game.plies > 2);
  await table.end();
  const gate = join(scratchFolder(), 'open');
  const slow = [1, 2].map((n) => replayRenderer.render({ gate, n }, asker(world.fox.id, world.server.id)));
  const tap = (user) => world.standIn.clickPlanted(user, table.messages().at(-1), `replay:${table.matchId}`);

  const refused = await tap(world.fox);
  await world.idle();
  expect(refused.replies()).toMatchObject([
    { content: expect.stringContaining('still working on what you asked') },
  ]);
  const taken = await tap(world.owl);
  await taken.reply();
  writeFileSync(gate, '');
  await Promise.all(slow);
  await world.idle();
  const again = await tap(world.fox);
  await world.idle();
  for (const click of [taken, again]) expect(click.replies()[0].attachments[0].filename).toMatch(/\.gif$/);
});

test("one person's third review is refused, and another server's comes before their second", async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { format: 'sprint' });
  await table.play(({ game }) => game.position.round > 1);
  await table.end();
  const { game, exported } = await world.services.archive.replay(await table.stored());
  const subject = { game, actions: exported.actions, own: [0], strips: 'all' };
  const done = [];
  const review = (key, by) =>
    world.services.reviewer.review(key, subject, async () => {}, by).then(() => done.push(key));
  const asked = [...['a', 'b', 'c'].map((key) => review(key, asker('1'))), review('other', asker('2', '2'))];
  expect(await outcomesOf(asked)).toEqual(['done', 'done', 'person', 'done']);
  expect(done).toEqual(['a', 'other', 'b']);
});

test('a set that is sent again is forecast once, and a third different one is refused', async () => {
  const { services, server } = await startWorld();
  const save = (name, goal) =>
    services.serverSets.save(server.id, '1', { ...BUILT_IN_SET, name, goal }, null);
  const asked = [save('A', 1), save('A', 1), save('Renamed', 1), save('B', 2), save('C', 3)];
  expect(await outcomesOf(asked)).toEqual(['done', 'done', 'done', 'done', 'person']);
});

test('a hint is searched for once, and one person waits for two at most', async () => {
  const world = await startWorld();
  const { match } = await (await world.table().begin([world.fox], { seats: 2 })).turn();
  onTestFinished(() => world.services.computerPool.close());
  const hint = (id, userId = '1') => world.services.computers.hint({ ...match, id }, asker(userId));
  const asked = [hint('a'), hint('a'), hint('a'), hint('b'), hint('c'), hint('d', '2')];
  expect(await outcomesOf(asked)).toEqual(['done', 'done', 'done', 'done', 'person', 'done']);
});

test('a rival with no clock searches once for a move, at full strength, and a person has two searches at most', async () => {
  const { services } = await startWorld();
  const { computers, computerPool, random } = services;
  onTestFinished(() => computerPool.close());
  const [a, b, c] = [0, 1, 2].map(() => {
    const match = stageMatch({ userId: '1', name: 'Fox' }, 'master', { now: 0, random, computerDelayMs: 0 });
    const seats = match.game.seats.toReversed();
    return { ...match, game: { ...match.game, seats } };
  });
  const asked = [a, a, a, b, c].map((match) => computers.move(match));
  expect(await outcomesOf(asked)).toEqual(['done', 'done', 'done', 'done', 'person']);
  expect((await asked[1]).action).toBe((await asked[0]).action);
  expect((await asked[0]).isWeakened).toBe(false);
});

test("one person has one past puzzle made at a time, and today's is never refused", async () => {
  const { services, clock } = await startWorld();
  const today = dayOf(clock.now());
  const open = (daysAgo) =>
    services.daily.openPast({ userId: '1', name: 'Fox', serverId: null }, today - daysAgo);
  const asked = [open(1), open(1), open(2), services.daily.open('1')];
  expect(await outcomesOf(asked)).toEqual(['done', 'done', 'person', 'done']);
});

test('a burst of charts from one person is cut short, and another person gets theirs', async () => {
  const world = await startWorld();
  const [fox, owl] = [world.fox, world.owl].map((user) => new Visitor(world, user));
  const list = await fox.command('sets');
  const theirs = await owl.command('sets');
  const { custom_id, options } = buttonWith(list, 'set-pick');
  const pick = ({ user }, message) => world.standIn.click(user, message, custom_id, [options[0].value]);
  const clicks = await Promise.all([...Array.from({ length: 20 }, () => pick(fox, list)), pick(owl, theirs)]);
  await world.idle();
  const refusals = clicks.flatMap((click) => click.replies().map(({ content }) => content));
  expect(new Set(refusals)).toEqual(new Set([expect.stringContaining('still working on what you asked')]));
  for (const [{ table, user }, message] of [
    [fox, list],
    [owl, theirs],
  ])
    expect(table.reread(message, user).attachments).toHaveLength(1);
});
