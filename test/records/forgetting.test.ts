import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { giveUp } from '../../src/practice/daily/attempt.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { derivedRows, MatchMaker, NEWT, OWL, openMatchMaker, person } from '../support/match-maker.ts';
import { rowCounts } from '../support/rows.ts';
import { startWorld } from '../support/world.ts';
import { winSprint } from './results.ts';

/** The text of every row of every table. */
const dumpDatabase = (store) =>
  store.read(async (db) => {
    const rows = [];
    for (const { name } of await db.introspection.getTables())
      rows.push(await db.selectFrom(name).selectAll().execute());
    return JSON.stringify(rows);
  });

const FORGOTTEN = { id: '4242424242', name: 'Pan"golin' };

test('a job finishes what does not fit in the first step, and leaves a later match alone', async () => {
  const maker = await openMatchMaker();
  for (let i = 0; i < 28; i++)
    await maker.coop([FORGOTTEN, i < 17 ? person(`Bat${i}`) : NEWT], { strips: 2 });
  await winSprint(maker, [FORGOTTEN, OWL]);
  expect(await maker.accounts.forget(FORGOTTEN.id)).toBe(29);
  expect(await maker.records.stats('home', FORGOTTEN.id)).toBeNull();
  expect((await maker.records.history('home', FORGOTTEN.id, 1)).entries).toEqual([]);
  expect((await maker.standings('teams')).join()).not.toContain('golin');
  await maker.accounts.forget(NEWT.id);
  const later = await maker.begin([NEWT]);

  await maker.startJobs();
  expect(await maker.accounts.leftToForget(FORGOTTEN.id)).toBe(0);
  expect(await dumpDatabase(maker.store)).not.toMatch(/4242424242|golin/);
  expect((await maker.matches.find(later.id)).people[0].name).toBe('Newt');
  const rows = await derivedRows(maker.store);
  await rebuildRecords(maker.store);
  expect(await derivedRows(maker.store)).toEqual(rows);
});

test('a rebuild before the job has finished brings nobody back', async () => {
  const maker = await openMatchMaker();
  for (let i = 0; i < 26; i++) await maker.coop([FORGOTTEN], { strips: 2 });
  expect(await maker.accounts.forget(FORGOTTEN.id)).toBe(1);
  await rebuildRecords(maker.store);
  expect(JSON.stringify(await derivedRows(maker.store))).not.toMatch(/4242424242|golin/);
});

test('damaged matches, open or over, lose the id and name and keep the rest', async () => {
  const maker = await openMatchMaker();
  const matches = [
    await maker.win([OWL, FORGOTTEN]),
    await maker.begin([OWL, FORGOTTEN]),
    await maker.win([OWL, FORGOTTEN]),
  ];
  await maker.store.write(async (db) => {
    for (const [i, { id }] of matches.entries()) {
      const { state } = await db
        .selectFrom('matches')
        .select('state')
        .where('id', '=', id)
        .executeTakeFirst();
      const cut = state.slice(0, i === 2 ? state.indexOf('golin') + 5 : -1);
      await db.updateTable('matches').set({ state: cut }).where('id', '=', id).execute();
    }
  });
  expect(await maker.accounts.forget(FORGOTTEN.id)).toBe(0);
  expect(await dumpDatabase(maker.store)).not.toMatch(/4242424242|golin/);
  const rows = await maker.store.read((db) => db.selectFrom('matches').select('state').execute());
  expect(rows.map(({ state }) => state.includes('"name":"Owl"'))).toEqual([true, true, true]);
});

test('the answer says what is left, and a begun puzzle gets no second first try that day', async () => {
  const world = await startWorld();
  const { fox } = world;
  const maker = new MatchMaker(world);
  for (let i = 0; i < 26; i++) await maker.coop([fox], { strips: 2 });
  const table = world.table();
  const { day, version } = (await maker.daily.open(fox.id)).attempt;
  await maker.daily.change({ userId: fox.id, name: 'Fox', serverId: world.server.id }, day, version, giveUp);

  const question = await table.command(fox, 'forget-me');
  await table.press(fox, question, 'Yes, forget me');
  await world.idle();
  expect(table.reread(question, fox).content).toContain('still removing your name and id from 1 past match');
  await world.restart();
  await table.press(fox, table.reread(question, fox), 'Check again');
  await world.idle();
  expect(table.reread(question, fox).content).toContain('Your data is gone');
  expect((await table.command(fox, 'daily')).content).toContain('only one first try a day');
  expect(await dumpDatabase(world.store)).not.toContain(fox.id);

  await world.restart(() => world.clock.advance((day + 1) * DAY - world.clock.now()));
  await world.idle();
  expect(await rowCounts(world.store)).toMatchObject({ used_first_tries: 0 });
  expect((await world.services.daily.open(fox.id)).attempt).toMatchObject({ day: day + 1, first: null });
});
