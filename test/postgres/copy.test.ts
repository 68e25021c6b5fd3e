import { copyFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyToPostgres } from '../../src/platform/store/postgres/copy.ts';
import { Database } from '../../src/platform/store/sqlite/driver.ts';
import { lockDatabase } from '../../src/platform/store/sqlite/lock.ts';
import { cli } from '../cli/host.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { derivedRows, FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowCounts } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';
import { startRelay } from './relay.ts';

const FIXTURE = join(import.meta.dirname, '../fixtures/databases/0001');

function oldDatabase(statement = '') {
  const path = join(scratchFolder(), 'old.db');
  copyFileSync(`${FIXTURE}.db`, path);
  if (statement) new Database(path).exec(statement).close();
  return path;
}

const copy = (path, url, onProgress = (_progress) => {}) => copyToPostgres(path, url, onProgress);
const tablesIn = (url) =>
  queryPostgres(url, 'select tablename from pg_tables where schemaname = current_schema()');

describe.skipIf(!hasPostgres)('copy', () => {
  test('moves a database of the first release without changing it, and play goes on', async () => {
    const facts = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));
    const [path, database] = [oldDatabase(), await freshPostgres()];
    const { code, output } = await cli(dirname(path), ['copy', 'old.db', database]);
    expect([code, output]).toEqual([
      0,
      expect.stringMatching(`100%[^]*matches +${facts.matches.length} rows`),
    ]);
    expect(output).not.toContain(`:${new URL(database).password}@`);
    expect(readFileSync(path).equals(readFileSync(`${FIXTURE}.db`))).toBe(true);

    const world = await startWorld({
      seed: 2,
      database,
      clock: new ManualClock(facts.now + 1000),
      started: false,
    });
    const server = world.standIn.addGuild({ id: facts.guildId });
    for (const user of facts.users) world.standIn.addUser(user);
    const tables = facts.matches.map(({ id, channelId }) =>
      Object.assign(world.table(world.standIn.addChannel(server, { id: channelId })), { matchId: id }),
    );
    await world.start();
    for (const [i, { status, version }] of facts.matches.entries()) {
      const table = tables[i];
      expect(await table.stored()).toMatchObject({ status, version });
      if (status !== 'playing') continue;
      await table.settled((_, display) => table.reread({ id: display.messageId }));
      expect(await table.decide()).toBe(true);
    }
    await expect.poll(async () => (await rowCounts(world.store)).match_order).toBe(3);
  });

  test('brings every table of this release, over several batches, with ratings to the last digit', async () => {
    const [path, url] = [join(scratchFolder(), 'now.db'), await freshPostgres()];
    const from = await openMatchMaker(path);
    const duel = await from.win([FOX, OWL]);
    await from.coop([FOX, OWL], { strips: 2 });
    await from.solve(FOX, 22_000, 3);
    await from.daily.open(OWL.id);
    await from.share('home', 'Ho\0me \ud83d');
    const people = Array.from({ length: 1201 }, (_, i) => ({ id: `person ${i}`, pings: i % 2 }));
    await from.store.write((db) => db.insertInto('people').values(people).execute());

    const steps = [];
    await copy(path, url, (step) => steps.push(step));
    const to = await openMatchMaker(url);
    expect(await rowCounts(to.store)).toEqual(await rowCounts(from.store));
    expect(await derivedRows(to.store)).toEqual(await derivedRows(from.store));
    expect(await to.records.lifetimeScore(duel)).toEqual({ red: 1, blue: 0 });
    expect(steps.filter(({ table }) => table === 'people')).toHaveLength(6);
    expect(steps.at(-1).done).toBe(steps.at(-1).total);
  });

  test('reads a snapshot of the source, even if another program writes to it', async () => {
    const [path, url] = [oldDatabase('pragma journal_mode = wal'), await freshPostgres()];
    const writer = new Database(path);
    const { count } = writer.prepare('select count(*) as count from people').get();
    await copy(path, url, () => writer.exec('delete from people')).finally(() => writer.close());
    expect(count).toBeGreaterThan(0);
    expect(await queryPostgres(url, 'select id from people')).toHaveLength(count);
  });

  test.each([
    ['a value of the wrong type', "update people set pings = 'often'", /does not fit.*often/],
    ['a table of its own', 'create table notes (note text)', /does not fit.*notes/],
    ['a value that arrives changed', 'update people set id = cast(id as blob)', /copy of people differs/],
    ['a newer release', "insert into kysely_migration values ('9999-later', '')", /newer release/],
  ])('stores nothing of a source with %s', async (_what, statement, message) => {
    const url = await freshPostgres();
    await expect(copy(oldDatabase(statement), url)).rejects.toThrow(message);
    expect(await tablesIn(url)).toEqual([]);
  });

  test('stores nothing if the connection is cut half way, and can be run again', async () => {
    const [path, url] = [oldDatabase(), await freshPostgres()];
    const relay = await startRelay(url);
    await expect(copy(path, relay.url, relay.cut)).rejects.toThrow(/Cannot use postgres:/);
    expect(await tablesIn(url)).toEqual([]);
    expect(await copy(path, url)).toContainEqual(expect.objectContaining({ name: 'guilds', rows: 1 }));
  });

  test('refuses a source in use, a missing one, and a target that is not empty', async () => {
    const [path, url] = [oldDatabase(), await freshPostgres()];
    const unlock = lockDatabase(path);
    await expect(copy(path, url).finally(unlock)).rejects.toThrow(/already running/);
    await expect(copy(`${path}x`, url)).rejects.toThrow(/There is no database/);
    await copy(path, url);
    await expect(copy(path, url)).rejects.toThrow(/is not empty/);
  });
});
