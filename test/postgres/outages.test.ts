import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writePings } from '../../src/matches/queries/people.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { StorageUnavailable } from '../../src/platform/store/store.ts';
import { advanceUntil, anyMove } from '../faults/two-matches.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { rowCounts } from '../support/rows.ts';
import { poll, until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { startRelay } from './relay.ts';

async function matchBehindRelay() {
  const direct = await freshPostgres();
  const relay = await startRelay(direct);
  const world = await startWorld({ database: relay.url });
  const table = await world.table().begin([world.fox, world.owl], { pace: 'live' });
  const turn = await table.turn();
  await world.idle();
  return { direct, relay, world, table, turn };
}

async function storeBehindRelay() {
  const direct = await freshPostgres();
  const relay = await startRelay(direct);
  const store = await openStore(relay.url);
  onTestFinished(() => store.close());
  return { direct, relay, store };
}

const toldToTryAgain = (table, user) =>
  until(() => table.messages(user).some(({ content }) => content.includes('try again')));
/** The first try may meet a connection that died meanwhile. */
const answersAgain = (table) => poll(() => table.stored().catch(() => null));

describe.skipIf(!hasPostgres)('when PostgreSQL goes away', () => {
  test.each(['stop', 'silence'])('(%s) a player is told, keeps their turn and plays on', async (fault) => {
    const { relay, world, table, turn } = await matchBehindRelay();
    relay[fault]();
    await anyMove(world.standIn, turn);
    await toldToTryAgain(table, turn.user);
    world.clock.advance(300 * SECOND);
    await world.idle();
    await relay.repair();
    await answersAgain(table);

    const hasMoreTime = async () => (await table.stored()).timer.at > turn.match.timer.at;
    await advanceUntil(world, SECOND, hasMoreTime);
    expect(await table.stored()).toMatchObject({
      version: turn.match.version,
      people: [{ misses: 0 }, { misses: 0 }],
    });
    expect(await table.decide()).toBe(true);
  });

  test('a move whose commit went unanswered is shown by itself, and is not played twice', async () => {
    const { direct, relay, world, table, turn } = await matchBehindRelay();
    const moves = () => queryPostgres(direct, "select action from actions where cause = 'person'");
    relay.dropCommitAnswer();
    await anyMove(world.standIn, turn);
    await toldToTryAgain(table, turn.user);
    expect(await moves()).toHaveLength(1);

    world.clock.advance(10 * SECOND);
    await table.settled(({ version }) => version > turn.match.version);
    await anyMove(world.standIn, turn);
    expect(await moves()).toHaveLength(1);
    expect(await table.decide()).toBe(true);
  });

  test.each([
    ['cut', ({ relay }) => relay.cut()],
    [
      'ended by the server',
      ({ direct }, pid) => queryPostgres(direct, 'select pg_terminate_backend($1)', [pid]),
    ],
  ])('a transaction whose connection is %s stores nothing, and the next one works', async (_how, end) => {
    const context = await storeBehindRelay();
    const { store } = context;
    const writing = store.write(async (db) => {
      await writePings(db, 'fox', true);
      await end(context, (await sql`select pg_backend_pid() as pid`.execute(db)).rows[0].pid);
      await sql`select pg_sleep(1)`.execute(db);
    });
    await expect(writing).rejects.toThrow(StorageUnavailable);
    await store.write((db) => writePings(db, 'owl', true));
    expect((await rowCounts(store)).people).toBe(1);
  });

  test('more requests than connections all fail, and no dead connection is used afterwards', async () => {
    const { relay, store } = await storeBehindRelay();
    const writeMany = (size) =>
      Promise.allSettled(
        Array.from({ length: size }, (_, i) => store.write((db) => writePings(db, `${i}`, true))),
      );
    await writeMany(30);
    relay.silence();
    expect((await writeMany(1))[0].reason).toBeInstanceOf(StorageUnavailable);
    await relay.repair();
    expect((await writeMany(30)).filter(({ status }) => status === 'rejected')).toEqual([]);
    relay.silence();
    expect((await writeMany(30)).filter(({ reason }) => reason instanceof StorageUnavailable)).toHaveLength(
      30,
    );
  });

  test('a slow statement is waited for while others are answered', async () => {
    const { store } = await storeBehindRelay();
    let rows = null;
    const slow = store.read(
      async (db) => ({ rows } = await sql`select 1 as one from pg_sleep(3)`.execute(db)),
    );
    await Promise.all([
      slow,
      poll(() => store.read((db) => sql`select pg_sleep(0.1)`.execute(db)).then(() => rows)),
    ]);
    expect(rows).toEqual([{ one: 1 }]);
  });

  test('a server that has become read-only counts as unavailable', async () => {
    const { store } = await storeBehindRelay();
    const writing = store.write(async (db) => {
      await sql`set transaction read only`.execute(db);
      await writePings(db, 'fox', true);
    });
    await expect(writing).rejects.toThrow(StorageUnavailable);
  });
});
