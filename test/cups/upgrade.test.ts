import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { anonymisedCup } from '../../src/community/cups/rules/entry.ts';
import { callOff, startCup } from '../../src/community/cups/rules/rounds.ts';
import { rankingOf } from '../../src/community/cups/rules/standings.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { freshDatabase } from '../support/database.ts';
import { openMatchMaker } from '../support/match-maker.ts';
import { MadeUpCup } from './made-up.ts';

const BEFORE_PODIUMS = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 18));

/** A cup as it was stored when its places were only in `cup_entrants`. */
async function storeOld(db, { podium: _, ...cup }, places = [], state = JSON.stringify(cup)) {
  await ensureServer(db, cup.serverId);
  const row = { id: cup.id, guild_id: cup.serverId, status: cup.status, ended_at: cup.endedAt, state };
  await db.insertInto('cups').values(row).execute();
  for (const { userId, name } of cup.entrants) {
    const place = places.indexOf(userId) + 1 || null;
    await db.insertInto('cup_entrants').values({ cup_id: cup.id, user_id: userId, name, place }).execute();
  }
}

test('stored cups keep the places that were announced, even those that the rules would no longer give', async () => {
  const [open, won, missed, empty, damaged] = [1, 2, 3, 4, 5].map((seed) => {
    const made = new MadeUpCup(4, { system: 'knockout', seed });
    made.change(startCup);
    return made;
  });
  const places = ['p2', 'p0', 'p3', 'p1'];
  won.playRound({ order: places });
  missed.playRound({ missing: places });
  empty.change((cup, context) => callOff(cup, 'too-few', context));
  const database = await freshDatabase();
  const old = await openStore(database, { migrations: BEFORE_PODIUMS });
  await old.write(async (db) => {
    await storeOld(db, open.cup);
    await storeOld(db, won.cup, places);
    await storeOld(db, { ...missed.cup, status: 'finished', callOffReason: null }, places);
    await storeOld(db, empty.cup);
    await storeOld(db, damaged.cup, [], '{"id":');
  });
  await old.close();

  const { cups, records, store } = await openMatchMaker(database);
  expect([await cups.find(open.cup.id), await cups.find(won.cup.id)]).toEqual([open.cup, won.cup]);
  expect((await cups.find(empty.cup.id)).callOffReason).toBe('no-rival');
  const { cup } = await cups.change(missed.cup.id, null, (now) => anonymisedCup(now, 'p0', 'alias'));
  expect([cup.podium.wonBy, rankingOf(cup).map(({ userId }) => userId)]).toEqual([
    'unplayed',
    ['p2', 'alias', 'p3', 'p1'],
  ]);
  expect((await records.hallOfFame('1')).famous).toMatchObject([{ userId: 'p2', titles: 2 }]);
  const kept = await store.read((db) =>
    db.selectFrom('cups').select('state').where('id', '=', damaged.cup.id).execute(),
  );
  expect(kept).toEqual([{ state: '{"id":' }]);
});
