import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const undoOn = (board) => buttonsOf(board).find(({ label }) => label === 'Undo');

async function afterFirstMove() {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { length: 'short' });
  const before = await table.turn();
  await table.decide();
  const { board } = await table.turn();
  const opponent = before.user.id === world.fox.id ? world.owl : world.fox;
  return { world, table, before, board, user: before.user, opponent };
}

test('a move is taken back, old buttons are refused, and the log still replays', async () => {
  const { world, table, before, board, user } = await afterFirstMove();
  await table.press(user, board, 'Undo');
  const now = await table.settled(({ version }) => version === 3);

  expect(now.match.game.position).toEqual(before.match.game.position);
  expect(now.board.content).toContain(`${user.name} undid a move`);
  for (const old of [before.board, board]) {
    const click = await world.standIn.click(user, now.board, movesOn(old)[0].custom_id);
    expect((await click.reply()).content).toContain('The board has changed');
  }
  const { match } = await table.finish();
  expect(playRequest(await world.services.archive.export(match)).value.last).toEqual(match.game.position);
});

test("nobody undoes another's move, a move twice, or the move made in its place", async () => {
  const { table, board, user, opponent } = await afterFirstMove();
  expect((await table.ask(opponent, board, 'Undo')).content).toContain('only your own');
  await table.press(user, board, 'Undo');
  expect((await table.ask(user, board, 'Undo')).content).toContain('cannot be undone');

  await table.decide();
  const again = await table.turn();
  expect(undoOn(again.board).disabled).toBe(true);
  expect((await table.ask(user, again.board, 'Undo')).content).toContain('cannot be undone');
});

test('undo is offered exactly while nothing has been rolled or drawn since the move', async () => {
  const { table } = await afterFirstMove();
  const seen = new Set();
  do {
    const { match, board, user } = await table.turn();
    if (!user) break;
    const last = match.game.recent.at(-1);
    const since = last.action.startsWith('roll')
      ? 'roll'
      : match.game.position.pushes > 0
        ? 'draw'
        : last.cause;
    expect([since, !undoOn(board).disabled]).toEqual([since, since === 'person']);
    seen.add(since);
  } while (await table.decide());
  expect([...seen]).toEqual(expect.arrayContaining(['person', 'roll', 'draw']));
});

test("alone, a move can be taken back within the computer's pause, and not after it", async () => {
  const world = await startWorld({ computerDelayMs: 1000 });
  const table = await world.table().begin([world.fox]);
  const moveUntilComputer = async () => {
    for (;;) {
      const { match, board } = await table.settled();
      if (match.timer.kind === 'act' && match.game.recent.at(-1)?.cause === 'person') return { match, board };
      if (match.timer.kind === 'act') world.clock.advance(1000);
      else await world.standIn.click(world.fox, board, movesOn(board)[0].custom_id);
      await table.settled(({ version }) => version > match.version);
    }
  };
  const { match, board } = await moveUntilComputer();
  world.clock.advance(1900);
  await table.press(world.fox, board, 'Undo');
  await table.settled(({ game }) => game.plies === match.game.plies - 1);
  world.clock.advance(10_000);
  expect((await table.settled()).match.game.plies).toBe(match.game.plies - 1);

  const second = await moveUntilComputer();
  world.clock.advance(2000);
  await table.settled(({ version }) => version > second.match.version);
  expect((await table.ask(world.fox, second.board, 'Undo')).content).toContain('cannot be undone');
});
