import { expect, test } from 'vitest';
import { updateBoard } from '../../src/matches/queries/boards.ts';
import { HOUR, SECOND } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { follow, takePings, tap } from '../finding/helpers.ts';
import { labelsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

/**
 * Runs `act`, then restarts on the display as it stood in the store when the last new message arrived: what a crash
 * at that moment leaves. The bot stays down for longer than Discord remembers a nonce.
 */
async function crashAfterSending(world, table, act) {
  const seen = new Set(table.messages().map(({ id }) => id));
  let atSending = null;
  const stop = world.standIn.subscribe(() => {
    const fresh = table.messages().filter(({ id }) => !seen.has(id));
    for (const { id } of fresh) seen.add(id);
    if (fresh.length > 0)
      atSending = world.store.read((db) =>
        db.selectFrom('boards').select(['shown_revision', 'display']).executeTakeFirst(),
      );
  });
  await act();
  const row = await until(() => atSending);
  stop();
  await world.restart(async () => {
    const store = await openStore(world.database);
    await store.write((db) => updateBoard(db, table.matchId, row));
    await store.close();
    await world.clock.advance(HOUR);
  });
  await table.settled();
}

const idsIn = (table) => table.messages().map(({ id }) => id);

test('a lobby whose id was never stored is found again', async () => {
  const world = await startWorld();
  const table = world.table();
  let lobby = null;
  await crashAfterSending(world, table, async () => {
    lobby = await table.lobby([world.fox]);
  });
  expect(idsIn(table)).toEqual([lobby.id]);
});

test('a moved board whose id was never stored is found again', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  let board = null;
  await crashAfterSending(world, table, async () => {
    board = await table.command(world.fox, 'board');
  });
  expect(idsIn(table)).toEqual([board.id]);
  expect(await table.decide()).toBe(true);
});

test('a relaxed turn is not announced again', async () => {
  const world = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([world.fox, world.owl], { pace: 'relaxed' });
  await crashAfterSending(world, table, () => table.press(world.fox, lobby, 'Start'));
  expect([idsIn(table).length, world.standIn.notifications.length]).toEqual([1, 1]);
});

test('a reminder is not sent again, and is deleted later', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  world.standIn.notifications.length = 0;
  await crashAfterSending(world, table, () => world.clock.advance(66 * SECOND));
  expect(world.standIn.notifications).toHaveLength(1);
  await table.decide();
  expect(idsIn(table)).toHaveLength(1);
});

test('a result is not posted again', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { length: 'short' });
  await crashAfterSending(world, table, () => table.play());
  expect(table.messages().filter((message) => labelsOf(message).includes('Rematch'))).toHaveLength(1);
});

test('neither a challenge nor the start of its match pings again', async () => {
  const world = await startWorld();
  const table = world.table();
  await crashAfterSending(world, table, async () => {
    await table.command(world.fox, 'new', { opponent: world.owl.id });
    await follow(table);
  });
  await crashAfterSending(world, table, () => tap(table, world.owl, table.messages()[0], 'Accept'));
  expect(takePings(world)).toEqual(['Fox', 'Owl']);
  expect(idsIn(table)).toHaveLength(1);
});
