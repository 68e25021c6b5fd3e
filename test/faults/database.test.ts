import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { Database } from '../../src/platform/store/sqlite/driver.ts';
import { until } from '../support/waiting.ts';
import { advanceUntil, anyMove, expectRecovery, twoMatches } from './two-matches.ts';

const run = (world, statement) => world.store.read((db) => sql.raw(statement).execute(db));

/** Each breaks the database, and returns a function that repairs it. */
const FAULTS = {
  async locked(world) {
    const otherConnection = new Database(world.database);
    onTestFinished(() => void otherConnection.close());
    otherConnection.exec('begin immediate');
    return () => otherConnection.exec('rollback');
  },
  async 'read-only'(world) {
    await run(world, 'pragma query_only = on');
    return () => run(world, 'pragma query_only = off');
  },
  async full(world) {
    // A small row may fit into a page that exists, so each action is made to need new ones.
    await run(world, 'create table ballast (data blob)');
    await run(
      world,
      'create trigger grow after insert on actions begin insert into ballast values (zeroblob(500000)); end',
    );
    await run(world, 'pragma max_page_count = 1');
    return async () => {
      await run(world, 'drop trigger grow');
      await run(world, 'pragma max_page_count = 1000000');
    };
  },
};

describe.each(Object.entries(FAULTS))('with the database %s', (_name, applyFault) => {
  test('a move just before the deadline is refused, and can be made afterwards', async () => {
    const context = await twoMatches();
    const { world, standIn, table, match } = context;
    world.clock.advance(91 * SECOND);
    const before = await table.settled(({ timer }) => timer.reminded);
    const repair = await applyFault(world);
    expect((await (await anyMove(standIn, context)).reply()).content).toContain('not saved');
    expect(await table.stored()).toEqual(before.match);
    await repair();
    world.clock.advance(2 * SECOND);
    const later = await table.settled(({ revision }) => revision > before.match.revision);
    expect(later.match).toMatchObject({ version: match.version, people: [{ misses: 0 }, { misses: 0 }] });
    expect(await table.decide()).toBe(true);
    await expectRecovery(context);
  });

  test('timers neither spin nor time anybody out', async () => {
    const { world, table, other, match } = await twoMatches();
    const repair = await applyFault(world);
    const { write } = world.store;
    let writes = 0;
    let refused = 0;
    world.store.write = (work) => {
      writes++;
      return write(work).catch((error) => {
        refused++;
        throw error;
      });
    };
    for (let minute = 0; minute < 5; minute++) {
      world.clock.advance(MINUTE);
      await world.idle();
    }
    // SQLite waits for a lock in real time. Repairing before a write has failed would test nothing.
    await until(() => refused > 0);
    expect(writes).toBeLessThan(30);
    await repair();
    expect(await other.decide()).toBe(true);
    expect((await table.stored()).version).toBe(match.version);
    expect(await table.decide()).toBe(true);
  });
});

test('a board deleted while nothing can be stored is posted once, when that can be recorded', async () => {
  const { world, standIn, table, board } = await twoMatches({ pace: 'relaxed' });
  const repair = await FAULTS['read-only'](world);
  standIn.deleteMessage(board);
  for (let i = 0; i < 3; i++) {
    await world.idle();
    world.clock.advance(10 * MINUTE);
  }
  expect(table.messages()).toEqual([]);
  await repair();
  await advanceUntil(world, MINUTE, () => table.messages().length > 0);
  const { board: again } = await table.settled((_, display) => display.messageId !== board.id);
  expect(table.messages()).toEqual([again]);
});
