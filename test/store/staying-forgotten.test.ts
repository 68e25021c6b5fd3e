import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { forgottenListOf, readForgottenList } from '../../src/app/forgotten-list.ts';
import { writeInvitationPing } from '../../src/matches/queries/invitations.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { copyDatabase, restoreDatabase } from '../../src/platform/store/sqlite/backup.ts';
import { startDiscord } from '../cli/discord.ts';
import { cli, launch } from '../cli/host.ts';
import { CupHall } from '../support/cup-hall.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { MatchMaker, openMatchMaker } from '../support/match-maker.ts';
import { rowCounts, rowsOf } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';

async function everyRow({ store }) {
  const tables = Object.keys(await rowCounts(store));
  return JSON.stringify(await Promise.all(tables.map((table) => rowsOf({ store }, table))));
}

async function forget(world, user) {
  const table = world.table();
  await table.press(user, await table.command(user, 'forget-me'), 'Yes, forget me');
  await world.idle();
}

async function worldWithList(database = undefined) {
  const folder = scratchFolder();
  const list = forgottenListOf(join(folder, 'a.db'));
  const world = await startWorld({ database: database ?? join(folder, 'a.db'), forgottenList: list });
  const pangolin = world.standIn.addUser({ name: 'Pangolin' });
  const backUp = (name) => {
    copyDatabase(world.database, join(folder, name));
    return () => world.restart(() => restoreDatabase(join(folder, name), world.database, world.clock.now()));
  };
  return { world, pangolin, list, folder, backUp };
}

test('a restore brings back nothing of a forgotten person, and the list holds no id, name or alias', async () => {
  const { world, pangolin, list, backUp } = await worldWithList();
  const { owl, fox, newt, moth } = world;
  const maker = new MatchMaker(world);
  for (let i = 0; i < 26; i++) await maker.coop([pangolin, owl], { strips: 2 });
  await maker.solve(pangolin, 1, 5);
  const table = world.table();
  await table.lobby([owl, pangolin]);
  const hall = new CupHall(world, {});
  await hall.open();
  await hall.join([pangolin, fox]);
  // These two are each in one row, and in no column named user_id.
  await maker.accounts.setPings(newt.id, false);
  const ping = { guild_id: world.server.id, unanswered: 1, pinged_at: 0, quiet_until: 0 };
  await world.store.write((db) =>
    writeInvitationPing(db, { ...ping, inviter_id: owl.id, invitee_id: moth.id }, 0),
  );
  const restore = backUp('before.db');
  for (const user of [pangolin, newt, moth]) await forget(world, user);

  await restore();
  await hall.settle();
  const rows = await everyRow(world);
  expect(rows).not.toMatch(new RegExp(`Pangolin|${pangolin.id}|${newt.id}|${moth.id}`));
  expect((await table.stored()).people.map(({ name }) => name)).toEqual(['Owl']);
  expect((await hall.cup()).entrants.map(({ name }) => name)).toContain('Fox');
  expect((await world.services.records.history(world.server.id, owl.id, 1)).entries).not.toEqual([]);
  expect(readFileSync(list, 'utf8')).toMatch(/^(\n[\da-f]{64} \d+){3}$/);
});

test('somebody who came back keeps what they did since, until they ask again', async () => {
  const { world, pangolin, backUp } = await worldWithList();
  await forget(world, pangolin);
  await new MatchMaker(world).win([pangolin, world.owl]);
  const restore = backUp('returned.db');
  await restore();
  expect(await everyRow(world)).toContain('Pangolin');

  // The clock has not moved since the first request.
  await forget(world, pangolin);
  await restore();
  expect(await everyRow(world)).not.toContain('Pangolin');
});

test('a list that is lost or cut short is written again from the database', async () => {
  const { world, pangolin, list } = await worldWithList();
  await forget(world, pangolin);
  const whole = readForgottenList(list);
  await world.restart(() => writeFileSync(list, readFileSync(list, 'utf8').slice(0, -4)));
  expect(readForgottenList(list)).toEqual(whole);

  rmSync(dirname(list), { recursive: true });
  world.clock.advance(HOUR);
  await expect.poll(() => readForgottenList(list)).toEqual(whole);

  appendFileSync(list, '\n12ab');
  await forget(world, world.owl);
  expect(readForgottenList(list).size).toBe(2);
});

test('a list that cannot be written is logged and stops no forgetting, and one that cannot be read stops the start', async () => {
  const { world, pangolin, list } = await worldWithList();
  await new MatchMaker(world).win([pangolin, world.owl]);
  mkdirSync(list, { recursive: true });
  await forget(world, pangolin);
  expect(await everyRow(world)).not.toContain('Pangolin');
  expect(world.errors.splice(0)).toMatchObject([{ msg: expect.stringContaining('is incomplete') }]);
  await expect(world.restart()).rejects.toThrow(`Cannot use ${list}`);
});

test.skipIf(!hasPostgres)('pg_restore brings nobody back (needs TEST_POSTGRES_URL)', async () => {
  const url = await freshPostgres();
  const schema = new URL(url).searchParams.get('application_name');
  const { world, pangolin, folder } = await worldWithList(url);
  await new MatchMaker(world).win([pangolin, world.owl]);
  const dump = join(folder, 'booty.dump');
  const server = `--dbname=${process.env.TEST_POSTGRES_URL}`;
  execFileSync('pg_dump', ['--format=custom', `--file=${dump}`, `--schema=${schema}`, server]);
  await forget(world, pangolin);
  await world.restart(async () => {
    await queryPostgres(url, `drop schema ${schema} cascade`);
    execFileSync('pg_restore', ['--single-transaction', '--no-owner', server, dump]);
    expect(await queryPostgres(url, 'select name from player_names')).toContainEqual({ name: 'Pangolin' });
  });
  const rows = await everyRow(world);
  expect([rows.includes('Owl'), rows.includes('Pangolin'), rows.includes(pangolin.id)]).toEqual([
    true,
    false,
    false,
  ]);
});

/** A host's folder after a backup to safe/monday.db, a request to be forgotten, and then a backup to safe/tuesday.db. */
async function hostWithBackups() {
  const folder = scratchFolder();
  const database = join(folder, 'data/booty-hunter.db');
  const world = await startWorld({ database, forgottenList: forgottenListOf(database) });
  const pangolin = world.standIn.addUser({ name: 'Pangolin' });
  await new MatchMaker(world).win([pangolin, world.owl]);
  copyDatabase(database, join(folder, 'safe/monday.db'));
  await forget(world, pangolin);
  await world.stop();
  expect((await cli(folder, ['backup', 'safe/tuesday.db'])).code).toBe(0);
  return folder;
}

async function rowsAfterStart(folder, database, settings = {}) {
  const run = launch(folder, ['start'], { ...(await startDiscord()).env, ...settings });
  await run.waitForOutput(/"people":1.*Forgot again.*^Invite /ms);
  await run.stop();
  return everyRow(await openMatchMaker(database));
}

test('the list travels with the backups to a new machine, and restore says when it is missing', async () => {
  const [old, bare, fresh] = [await hostWithBackups(), scratchFolder(), scratchFolder()];
  cpSync(join(old, 'safe/monday.db'), join(bare, 'monday.db'));
  expect((await cli(bare, ['restore', 'monday.db'])).output).toContain('No list of forgotten people');

  const { output } = await cli(fresh, ['restore', join(old, 'safe/monday.db')]);
  expect(output).toContain('is forgotten again when the bot starts');
  const database = join(fresh, 'data/booty-hunter.db');
  const rows = await rowsAfterStart(fresh, database);
  expect([rows.includes('Owl'), readFileSync(database).includes('Pangolin')]).toEqual([true, false]);
});

test.each([
  ['the list is lost', (data) => rmSync(join(data, 'backups'), { recursive: true })],
  [
    'the database is ruined',
    (data) => writeFileSync(join(data, 'booty-hunter.db'), 'Not a database at all.'),
  ],
])('restore still knows who was forgotten when %s', async (_name, damage) => {
  const folder = await hostWithBackups();
  rmSync(join(folder, 'safe/booty-hunter.forgotten'));
  damage(join(folder, 'data'));
  expect((await cli(folder, ['restore', 'safe/monday.db'])).code).toBe(0);
  expect(readForgottenList(join(folder, 'data/backups/booty-hunter.forgotten')).size).toBe(1);
});

test.skipIf(!hasPostgres)('copy takes the list along to PostgreSQL (needs TEST_POSTGRES_URL)', async () => {
  const [old, fresh, DATABASE_URL] = [await hostWithBackups(), scratchFolder(), await freshPostgres()];
  expect((await cli(fresh, ['copy', join(old, 'safe/monday.db'), DATABASE_URL])).code).toBe(0);
  expect(existsSync(join(fresh, 'data/backups/booty-hunter.forgotten'))).toBe(true);
  expect(await rowsAfterStart(fresh, DATABASE_URL, { DATABASE_URL })).not.toContain('Pangolin');
});
