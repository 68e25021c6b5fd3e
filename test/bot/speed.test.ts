import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { awaitedPerson } from '../../src/matches/match.ts';
import { buttonsOf, labelsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const canUndo = (board) => !buttonsOf(board).find(({ label }) => label === 'Undo').disabled;
const hasRollSinceMove = ({ game: { recent } }) =>
  recent
    .slice(recent.findLastIndex(({ cause }) => cause === 'person'))
    .some(({ action }) => action.startsWith('roll'));

test.each([
  ['instant', (_actions) => 1],
  ['quick', (actions) => actions],
])('%s computers take the right number of pictures', async (speed, pictures) => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { speed });
  let most = 0;
  for (let i = 0; i < 10; i++) {
    const before = await table.turn();
    await table.decide();
    const after = await table.turn();
    const actions = after.match.version - before.match.version;
    expect(after.board.edits - before.board.edits).toBe(pictures(actions));
    most = Math.max(most, actions);
  }
  expect(most).toBeGreaterThan(3);
});

test('only the host changes the speed, which applies to the computer that is about to move', async () => {
  const world = await startWorld({ computerDelayMs: 1000 });
  const table = await world.table().begin([world.fox, world.owl], { seats: 4 });
  while (awaitedPerson((await table.settled()).match)) await table.decide();
  const { board, match } = await table.settled();
  const click = async (user, id) => (await world.standIn.clickPlanted(user, board, id)).reply();

  expect(labelsOf(await click(world.owl, `match-settings:${match.id}`))).not.toContain('Instant');
  expect((await click(world.owl, `speed:${match.id}:instant`)).content).toContain('Only the host');
  await table.press(world.fox, await click(world.fox, `match-settings:${match.id}`), 'Quick');
  await world.idle();
  const { options, timer } = await table.stored();
  expect([options.speed, timer.at - timer.since]).toEqual(['quick', 250]);
});

test("alone, Undo reaches back past the computers' moves and a roll, and the same roll comes again", async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { speed: 'instant', length: 'short' });
  let before = null;
  do {
    before = await table.turn();
    await table.decide();
  } while (!hasRollSinceMove((await table.turn()).match));
  const { match, board } = await table.turn();
  const roll = match.game.recent.findLast(({ action }) => action.startsWith('roll')).action;

  await table.press(world.fox, board, 'Undo');
  const undone = (await table.settled(({ game }) => game.undone)).match;
  expect(undone.game.position).toEqual(before.match.game.position);
  expect(undone.game.nextRolls).toEqual([Number(roll.at(-1))]);
  await table.decide();
  expect(canUndo((await table.turn()).board)).toBe(false);
  const end = await table.play(({ game }) => game.nextRolls.length === 0);
  expect(end.match.game.recent.findLast(({ action }) => action.startsWith('roll')).action).toBe(roll);
  const closed = (await table.end()).match;
  expect(playRequest(await world.services.archive.export(closed)).value.last).toEqual(closed.game.position);
});

test('in co-op such an undo is confirmed, with its cost', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { speed: 'instant', mode: 'coop' });
  const { board, match } = await table.play(hasRollSinceMove);
  const question = await table.ask(world.fox, board, 'Undo');
  expect([question.content, (await table.stored()).version]).toEqual([
    expect.stringContaining('team leaderboard'),
    match.version,
  ]);
  await table.press(world.fox, question, 'Undo anyway');
  expect((await table.settled(({ game }) => game.undone)).match.game.peeked).toBe(true);
});

test('with company, a move can be undone for a moment even at instant speed, but never past a roll', async () => {
  const world = await startWorld({ computerDelayMs: 1000 });
  // A computer must be last in the round, since the die is rolled together with the round's last move.
  let table = null;
  do table = await world.table().begin([world.fox, world.owl], { seats: 4, speed: 'instant' });
  while ((await table.stored()).game.seats.at(-1).userId);
  const seen = new Set();
  for (let i = 0; i < 16; i++) {
    const { board, user } = await table.turn();
    await world.standIn.click(user, board, movesOn(board)[0].custom_id);
    await world.idle();
    const after = await table.settled();
    const isSecretOut = hasRollSinceMove(after.match) || after.match.game.position.pushes > 0;
    expect(canUndo(after.board)).toBe(!isSecretOut);
    seen.add(`${after.match.timer.kind} ${isSecretOut}`);
    world.clock.advance(2000);
    await world.idle();
    const later = await table.turn();
    if (hasRollSinceMove(later.match)) expect(canUndo(later.board)).toBe(false);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['act false', 'decide false']));
});
