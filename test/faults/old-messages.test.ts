import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { STAGE_NAMES } from '../../src/practice/ladder/stages.ts';
import { pass } from '../finding/helpers.ts';
import { homeWorld } from '../home/home-world.ts';
import { CupHall } from '../support/cup-hall.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { advanceUntil } from './two-matches.ts';

/** Does `act` while Discord limits edits of old messages, and then lets the limit end. */
async function duringLimit(world, act) {
  world.standIn.faults.limitOldEdits(true);
  await act();
  await world.idle();
  expect(world.requests.some(({ code }) => code === 30046)).toBe(true);
  world.standIn.faults.limitOldEdits(false);
}

test.each([false, true])(
  'a board that closes loses its pad once it can be edited (restart: %s)',
  async (restarts) => {
    const world = await startWorld();
    const table = await world.table().begin([world.fox]);
    await advanceUntil(world, MINUTE, async () => (await table.stored()).status === 'paused');
    const { match, board } = await table.settled();
    await duringLimit(world, () => pass(world, match.timer.at - world.clock.now() + HOUR));
    expect([(await table.stored()).status, labelsOf(table.reread(board))]).toEqual([
      'closed',
      labelsOf(board),
    ]);

    if (restarts) await world.restart();
    await pass(world, 5 * SECOND);
    expect(table.messages()).toMatchObject([
      { id: board.id, components: [], content: expect.stringContaining('Ended') },
    ]);
  },
);

test('where no fresh board may be posted, the old one is edited when the limit ends', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { pace: 'relaxed' });
  const { match, board } = await table.turn();
  world.standIn.denyPermissions(table.channel, ['SendMessages']);
  await duringLimit(world, () => pass(world, DAY + MINUTE));
  await pass(world, MINUTE);
  expect((await table.display()).version).toBeGreaterThan(match.version);
  expect(movesOn(table.reread(board))).not.toEqual(movesOn(board));
});

test("a reminder's link catches up with the board", async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { pace: 'relaxed' });
  const { board: old } = await table.turn();
  await pass(world, 21 * HOUR);
  const reminder = table.messages().at(-1);
  await pass(world, 2 * HOUR);
  await duringLimit(world, () => table.command(world.fox, 'board'));
  expect(table.reread(old)).toBeUndefined();
  await pass(world, 5 * SECOND);
  expect(table.reread(reminder).content).toMatch(new RegExp(`/${(await table.settled()).board.id}$`));
});

test("a home's standing message waits for its edit, and so keeps its place and any pin", async () => {
  const { world, home, settings, setHome, goTo } = await homeWorld();
  await setHome();
  const [english] = home.messages();
  await goTo(0, 15);
  await duringLimit(world, () => settings({ language: 'hu' }));
  await pass(world, MINUTE);
  expect(home.messages().map(({ id }) => id)).toEqual([english.id]);
  expect(home.messages()[0].content).not.toBe(english.content);
});

test("a cup's message waits for its edit", async () => {
  const world = await startWorld();
  const cups = new CupHall(world, { people: 1 });
  await cups.open({ start: '3h' });
  const { id } = cups.message;
  await pass(world, 2 * HOUR);
  await duringLimit(world, () => cups.join());
  await cups.settle(6);
  expect(cups.messages).toMatchObject([{ id, content: expect.stringContaining('Vole 0') }]);
});

test('a private game on an old message goes on in a new one', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const board = await fox.begin(STAGE_NAMES[0]);
  await pass(world, 2 * HOUR);
  world.standIn.faults.limitOldEdits(true);
  // A click that is acknowledged first is answered by an edit.
  world.standIn.faults.add({ path: /callback$/, status: 400 });
  const next = await fox.move(board);
  expect([next.id === board.id, next.privateTo, next.attachments.length]).toEqual([false, world.fox.id, 1]);
  expect((await fox.gameOf(next)).version).toBeGreaterThan(0);
});
