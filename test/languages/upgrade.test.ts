import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { startWorld } from '../support/world.ts';

test('an open match that had a language of its own goes on in it, and another does not', async () => {
  const world = await startWorld();
  const [own, other] = [await world.table().begin([world.fox]), await world.table().begin([world.owl])];
  await Promise.all([own.turn(), other.turn()]);
  const [, migration] = Object.entries(MIGRATIONS).find(([name]) => name.endsWith('language-on-boards'));
  await world.store.write(async (db) => {
    const row = await db
      .selectFrom('matches')
      .select('state')
      .where('id', '=', own.matchId)
      .executeTakeFirst();
    const old = JSON.parse(row.state);
    const state = JSON.stringify({ ...old, options: { ...old.options, language: 'hu' } });
    await db.updateTable('matches').set({ state }).where('id', '=', own.matchId).execute();
    await migration.up(db);
  });
  await world.restart();
  await Promise.all([own.decide(), other.decide()]);
  expect((await own.turn()).board.content).toContain('Fox lép');
  expect((await other.turn()).board.content).toContain('Owl to move');
});
