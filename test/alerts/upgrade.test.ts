import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { freshDatabase } from '../support/database.ts';

test('lobby alerts keep their limits, and announcements their record', async () => {
  const database = await freshDatabase();
  const old = await openStore(database, {
    migrations: Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 34)),
  });
  const announcement = { id: 'a', guild_id: '7', sent_at: 5, text_digest: 'b', message_id: '9' };
  await old.write(async (db) => {
    await db.insertInto('guilds').values({ id: '7', settings: '{}' }).execute();
    await db.insertInto('announcements').values(announcement).execute();
    const alerts = [1, 0].map((is_on) => ({
      guild_id: '7',
      user_id: `2${is_on}`,
      is_on,
      alerted_at: 5,
      match_id: 'm',
    }));
    await db.insertInto('lobby_alerts').values(alerts).execute();
  });
  await old.close();

  const store = await openStore(database);
  const all = (table, order) => store.read((db) => db.selectFrom(table).selectAll().orderBy(order).execute());
  const kept = { kind: 'lobby', subject: '7', guild_id: '7', alerted_at: 5, match_id: 'm' };
  expect(await all('alerts', 'user_id')).toMatchObject([
    { ...kept, user_id: '20', state: 'off' },
    { ...kept, user_id: '21', state: 'on' },
  ]);
  expect(await all('announcements', 'id')).toEqual([announcement]);
  await store.write((db) => db.deleteFrom('guilds').execute());
  expect([await all('alerts', 'user_id'), await all('announcements', 'id')]).toEqual([[], []]);
  await store.close();
});
