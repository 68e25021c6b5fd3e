import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { AT_PAR, LOSING, setUp } from './set-up.ts';

async function setUpPast() {
  const context = await setUp();
  const { world, table } = context;
  const list = async () => table.ask(world.fox, await table.command(world.fox, 'me'), 'Past puzzles');
  async function pick(day) {
    const message = await list();
    const click = await world.standIn.clickPlanted(world.fox, message, 'past-pick', [String(day)]);
    await world.idle();
    return click.replies()[0] ?? table.reread(message, world.fox);
  }
  return { ...context, list, pick };
}

test('a past puzzle is played across a restart, scores nothing, and is forgotten', async () => {
  const { world, table, day, open, tap, play, pick, scores } = await setUpPast();
  const begun = await play(await pick(day - 1), '1:s W:n');
  expect(begun.content).toContain('No points');
  expect((await open()).content).toContain('Only this try scores');
  await world.restart();
  const end = await play(await pick(day - 1), 'push:o.... 1:s');
  expect(end.content).toMatch(/that is par[\s\S]*scores no points/);
  expect(labelsOf(end)).not.toContain('Share');
  expect((await table.ask(world.fox, end, 'Solution')).content).toContain('Solution of 14 Jan');
  await play(await tap(end, 'Try again'), LOSING);
  expect(await scores()).toEqual([]);
  expect((await world.services.daily.status(world.fox.id)).streak.best).toBe(0);

  await world.services.accounts.forget(world.fox.id);
  expect(await world.store.read((db) => db.selectFrom('daily_attempts').selectAll().execute())).toEqual([]);
});

test('a first try that can still score is offered, and its score outlasts later practice', async () => {
  const { world, day, open, tap, play, pick, list, scores } = await setUpPast();
  await open();
  world.clock.advance(DAY);
  const asked = await pick(day);
  expect([asked.content, asked.attachments]).toEqual([expect.stringContaining('can still score'), []]);
  await play(await tap(asked, 'Play for points'), AT_PAR);
  await play(await pick(day), LOSING);
  expect(await scores()).toEqual([{ day, points: 3 }]);
  expect((await world.services.daily.status(world.fox.id)).streak.current).toBe(1);
  expect(buttonsOf(await list())[0].options[0]).toMatchObject({
    value: String(day),
    description: '⭐ You solved it at par',
  });
});

test('a first try that has expired cannot score as a past puzzle, nor by a look at its solution', async () => {
  const { world, day, open, play, pick, reasonFor, scores } = await setUpPast();
  const board = await play(await open(), '1:s W:n');
  world.clock.advance(2 * DAY);
  expect(await reasonFor(board, `daily-solution:${day}`)).toContain('Step 0');
  expect((await play(await pick(day), 'push:o.... 1:s')).content).toContain('scores no points');
  expect(await scores()).toEqual([]);
});

test('the list goes back 100 days, and no other puzzle can be generated through it', async () => {
  const { world, day, tap, list, pick } = await setUpPast();
  let page = await list();
  for (let turns = 0; turns < 3; turns++) page = await tap(page, 'Older');
  const [menu, older] = buttonsOf(page);
  expect([menu.options.at(-1).value, older.disabled]).toEqual([String(day - 100), true]);
  const player = { userId: world.fox.id, name: 'Fox', serverId: world.server.id };
  const refusals = [day, day + 9, day - 102].map((other) => world.services.daily.openPast(player, other));
  expect(await Promise.all(refusals)).toEqual(['unknown', 'unknown', 'expired']);
  expect((await pick(day - 20)).content).toContain('26 Dec 2029');
});
