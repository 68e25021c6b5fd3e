import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { SET_DRAFT } from '../../src/community/servers/sets/set-draft.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { freshDatabase } from '../support/database.ts';
import { startWorld } from '../support/world.ts';

test("a set's draft from before drafts had kinds can still be corrected", async () => {
  const draft = { name: 'Pond', text: '..x..', setId: null };
  const database = await freshDatabase();
  const old = await openStore(database, {
    migrations: Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 18)),
  });
  await old.write(async (db) => {
    await ensureServer(db, '1');
    await db
      .insertInto('set_drafts')
      .values({ guild_id: '1', id: 'abc', number: 1, state: JSON.stringify(draft) })
      .execute();
  });
  await old.close();

  const world = await startWorld({ database });
  expect(await world.services.drafts.find(SET_DRAFT, '1', 'abc')).toEqual(draft);
});
