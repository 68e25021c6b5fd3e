import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readPings, writePings } from '../../src/matches/queries/people.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

async function newStore() {
  const store = await openStore(join(scratchFolder(), 'test.db'));
  onTestFinished(() => store.close());
  return store;
}

test('writes that arrive together share a transaction, and each sees those before it', async () => {
  const store = await newStore();
  const flip = (db) => readPings(db, 'fox').then((on) => writePings(db, 'fox', !on).then(() => ({ db, on })));
  const results = await Promise.all([1, 2, 3].map(() => store.write(flip)));

  expect(results.map(({ on }) => on)).toEqual([true, false, true]);
  expect(new Set(results.map(({ db }) => db)).size).toBe(1);
});

test('a write that fails leaves nothing behind, and takes no other with it', async () => {
  const store = await newStore();
  const outcomes = await Promise.allSettled(
    ['fox', 'owl', 'newt'].map((id) =>
      store.write(async (db) => {
        await writePings(db, id, false);
        if (id === 'owl') throw new Error('No owls');
      }),
    ),
  );

  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  const pings = await store.read((db) => Promise.all(['fox', 'owl', 'newt'].map((id) => readPings(db, id))));
  expect(pings).toEqual([false, true, false]);
});

test('a commit syncs the disk unless every write in it says that it need not', async () => {
  const store = await newStore();
  const FULL = 2;
  const syncs = async (db) => (await sql`pragma synchronous`.execute(db)).rows[0].synchronous === FULL;

  expect(await store.write(syncs, false)).toBe(false);
  expect(await Promise.all([store.write(syncs, false), store.write(syncs)])).toEqual([true, true]);
  await store.write(syncs, false);
  expect(await store.write(syncs)).toBe(true);
});
