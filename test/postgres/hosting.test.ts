import { readdirSync } from 'node:fs';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { checkDatabase } from '../../src/cli/commands/doctor.ts';
import { nameOfDatabase } from '../../src/platform/store/address.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startDiscord } from '../cli/discord.ts';
import { cli, launch } from '../cli/host.ts';
import { unusedPostgresUrl } from '../cli/ports.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { derivedRows, FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startRelay } from './relay.ts';

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

test.each([
  ['postgres://fox:hunter2@db:5432/booty', 'postgres://fox@db:5432/booty'],
  ['postgresql://fox:hun@ter2@db/booty', 'postgres://fox@db/booty'],
  ['postgres:///booty?host=/run&password=hunter2', 'postgres:///booty'],
  ['postgres://fox:12/hunter2@db/booty', 'The PostgreSQL URL'],
  ['postgres://fox:12#hunter2@db/booty', 'The PostgreSQL URL'],
  ['postgres://fox:hunter 2%@db/booty', 'The PostgreSQL URL'],
  ['postgres:fox:hunter2', 'The PostgreSQL URL'],
])('%s is called %s', (url, name) => {
  expect(nameOfDatabase(url)).toBe(name);
});

test.each([
  ['backup', () => [], /pg_dump/],
  ['restore', () => ['a.db'], /pg_restore/],
  ['copy', (url) => [url, 'a.db'], /SQLite file first/],
])('%s says what to do instead', async (command, args, advice) => {
  const url = await unusedPostgresUrl();
  const { code, output } = await cli(scratchFolder(), [command, ...args(url)], { DATABASE_URL: url });
  expect([code, output]).toEqual([1, expect.stringMatching(advice)]);
  expect(output).not.toContain('hunter2');
});

describe.skipIf(!hasPostgres)('with a server', () => {
  test.each([
    ['a database that does not exist', { pathname: 'no_such_database' }, /createdb/],
    ['an unknown user', { username: 'no_such_user', password: 'hunter2' }, /user and the password/],
    ['a schema that does not exist', { search: 'options=--search_path=no_such_schema' }, /has no schema/],
  ])('%s is an error that a restart cannot fix', async (_what, parts, advice) => {
    const url = changed(await freshPostgres(), parts);
    const error = await openStore(url).catch((thrown) => thrown);
    expect(error).toMatchObject({ message: expect.stringMatching(advice), transient: false });
    expect(inspect(error, { depth: 9 })).not.toContain(`:${new URL(url).password}@`);
  });

  test('a server that is too old for the locks on shards is named as the cause, for good', async () => {
    const url = await freshPostgres();
    // A function that comes before PostgreSQL's own on the search path lets the server pass for an old one.
    await queryPostgres(
      url,
      `create function current_setting(text) returns text language sql as
       $$ select case $1 when 'server_version_num' then '130016' else pg_catalog.current_setting($1) end $$`,
    );
    const [{ schema }] = await queryPostgres(url, 'select current_schema() as schema');
    const old = changed(url, { search: `options=--search_path=${schema},pg_catalog` });
    const problem = { message: expect.stringMatching(/PostgreSQL 13, .* needs 14/), transient: false };
    await expect(openStore(old)).rejects.toMatchObject(problem);
    await expect(checkDatabase(old)).rejects.toMatchObject(problem);
  });

  test("another program's tables are refused untouched", async () => {
    const url = await freshPostgres();
    await queryPostgres(url, 'create table recipes (name text)');
    await expect(openStore(url)).rejects.toThrow(/not a Booty Hunter database/);
    const tables = await queryPostgres(url, 'select 1 from pg_tables where schemaname = current_schema()');
    expect(tables).toHaveLength(1);
  });

  test('doctor checks the connection, and a failure to connect is transient', async () => {
    const relay = await startRelay(await freshPostgres());
    expect(await checkDatabase(relay.url)).toMatch(/^postgres:.* answers/);
    relay.stop();
    await expect(checkDatabase(relay.url)).rejects.toThrow('ECONNREFUSED');
    await expect(openStore(relay.url)).rejects.toMatchObject({ transient: true });
  });

  test('the bot survives a database outage, writes no file and logs no password', async () => {
    const [discord, folder] = [await startDiscord(), scratchFolder()];
    const relay = await startRelay(await freshPostgres());
    const run = launch(folder, ['start'], { ...discord.env, DATABASE_URL: relay.url, LOG_LEVEL: 'debug' });
    await run.waitForOutput(/oauth2\/authorize/);
    relay.stop();
    expect((await (await discord.command('new')).reply()).content).toContain('try again');
    await relay.repair();
    await discord.command('new');
    await expect.poll(discord.board).toBeTruthy();

    const { code, output } = await run.stop();
    expect([code, readdirSync(folder)]).toEqual([0, []]);
    expect(output).toContain(nameOfDatabase(relay.url));
    expect(output).not.toContain(`:${new URL(relay.url).password}@`);
  });

  test('rebuild restores the records', async () => {
    const maker = await openMatchMaker(await freshPostgres());
    await maker.win([FOX, OWL]);
    const before = await derivedRows(maker.store);
    await queryPostgres(maker.database, 'delete from standings');
    const { output } = await cli(scratchFolder(), ['rebuild'], { DATABASE_URL: maker.database });
    expect(output).toContain(`Rebuilt ${nameOfDatabase(maker.database)} (servers: 1, matches: 1`);
    expect(await derivedRows(maker.store)).toEqual(before);
  });
});
