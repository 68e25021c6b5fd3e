import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { copyToPostgres } from '../../src/platform/store/postgres/copy.ts';
import { readWithoutChanging } from '../../src/platform/store/read-only.ts';
import { copyDatabase, restoreDatabase } from '../../src/platform/store/sqlite/backup.ts';
import { lastSeason, placeAt } from '../seasons/support.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';
import { begin, newPlayer, pass } from './players.ts';

/** Every row of the tables of ranked play, in no order. */
const rankedRows = (database) =>
  readWithoutChanging(database, async (db) => {
    const rows = {};
    for (const { name } of await db.introspection.getTables()) {
      if (/^(ranked|season|lifetime)_/.test(name))
        rows[name] = new Set(await db.selectFrom(name).selectAll().execute());
    }
    return rows;
  });

/** A stopped bot with a row in each of those tables, a game under way, and somebody who waits. */
async function busyWorld() {
  const world = await startWorld();
  const [winner, loser, waiter] = [newPlayer(world), newPlayer(world), newPlayer(world)];
  await placeAt(world, winner.user, 1000, lastSeason(world));
  await winner.command('play');
  await begin(winner, loser, { named: [winner] });
  const complaint = await loser.tap(await loser.resign(), 'ranked-complain');
  await loser.tap(await loser.tap(complaint, 'ranked-block'), 'ranked-report', ['cheating']);
  await winner.enter('ranked-computer');
  await waiter.enter();
  await world.stop();
  const rows = await rankedRows(world.database);
  expect(Object.keys(rows).filter((table) => rows[table].size === 0)).toEqual([]);
  return { world, winner, loser, waiter, rows };
}

test('a backup brings back all of ranked play, in which doctor finds no damage', async () => {
  const { world, winner, loser, waiter, rows } = await busyWorld();
  const backup = join(scratchFolder(), 'backup.db');
  copyDatabase(world.database, backup);
  restoreDatabase(backup, world.database, world.clock.now());
  expect(await rankedRows(world.database)).toEqual(rows);
  expect(await readWithoutChanging(world.database, findDamaged)).toEqual([]);

  await world.start();
  await loser.enter();
  await pass(world, 14);
  expect((await waiter.match()).id).toBe((await loser.match()).id);
  expect((await winner.resign()).content).toContain('The game is void');
});

test.skipIf(!hasPostgres)('copy brings all of it to PostgreSQL (needs TEST_POSTGRES_URL)', async () => {
  const { world, rows } = await busyWorld();
  const url = await freshPostgres();
  await copyToPostgres(world.database, url, () => {});
  expect(await rankedRows(url)).toEqual(rows);
  expect(await readWithoutChanging(url, findDamaged)).toEqual([]);
});
