import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { eraseWaitingTraces, MOST_BYTES_REWRITTEN_WHILE_RUNNING } from '../../src/accounts/erase-traces.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { Database } from '../../src/platform/store/sqlite/driver.ts';
import { MatchMaker, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';

const SEARCH = `const [, database, ...texts] = process.argv;
  const files = [database, database + '-wal'].map((path) => fs.readFileSync(path));
  console.log(JSON.stringify(texts.filter((text) => files.some((bytes) => bytes.includes(text)))));`;

/** Which texts are in the bytes of the file or its log. Closing the file in this process would release SQLite's locks. */
const foundIn = ({ database }, texts) =>
  JSON.parse(execFileSync(process.execPath, ['-e', SEARCH, database, ...texts], { encoding: 'utf8' }));

const newFile = () => join(scratchFolder(), 'a.db');
const PANGOLIN = { id: '4242424242', name: 'Pangolin' };

async function forget(maker, { id }) {
  await maker.accounts.forget(id);
  await maker.pass(0);
}

async function runningMaker() {
  const maker = await openMatchMaker(newFile());
  await maker.startJobs();
  maker.pass = async (ms) => {
    maker.clock.advance(ms);
    await maker.jobs.work.whenIdle();
  };
  return maker;
}

/** Rows that grow and then lose their names. Returns the names that SQLite keeps even with an empty log. */
async function leaveStaleCopies(maker) {
  const random = seededRandom(1);
  const names = Array.from({ length: 600 }, (_, i) => `Vole${i}x`);
  await maker.store.write(async (db) => {
    await sql`create table notes (id integer primary key, text text)`.execute(db);
    const write = (id) =>
      sql`replace into notes values (${id}, ${names[id] + '.'.repeat(300 + random(600))})`.execute(db);
    for (const id of names.keys()) for (const row of [id, Math.max(0, id - random(30))]) await write(row);
    await sql`update notes set text = 'Nobody' || substr(text, 7) where id % 2 = 0`.execute(db);
  });
  await maker.store.file.emptyLog();
  const stale = foundIn(
    maker,
    names.filter((_, id) => id % 2 === 0),
  );
  expect(stale).not.toEqual([]);
  return stale;
}

test.each([1, 30])(
  'after %i matches, a name and id leave the file and its log while the bot runs',
  async (count) => {
    const world = await startWorld({ database: newFile() });
    const pangolin = world.standIn.addUser({ name: 'Pangolin' });
    const maker = new MatchMaker(world);
    for (let i = 0; i < count; i++) await maker.coop([pangolin, world.owl], { strips: 2 });
    const table = world.table();
    await table.begin([world.owl, pangolin]);
    const texts = ['Pangolin', pangolin.id, 'Owl'];
    expect(foundIn(world, texts)).toEqual(texts);

    await table.press(pangolin, await table.command(pangolin, 'forget-me'), 'Yes, forget me');
    await world.idle();
    world.clock.advance(1000);
    await world.idle();
    expect(foundIn(world, texts)).toEqual(['Owl']);
  },
);

test('copies in the unused space of pages go too, with one rewrite a minute at most', async () => {
  const maker = await runningMaker();
  await forget(maker, OWL);
  const stale = await leaveStaleCopies(maker);
  await forget(maker, PANGOLIN);
  expect(foundIn(maker, stale)).toEqual(stale);
  await maker.pass(MINUTE);
  expect(foundIn(maker, stale)).toEqual([]);
});

test('while a backup reads the log, it is emptied later', async () => {
  const maker = await runningMaker();
  await maker.win([PANGOLIN, OWL]);
  const reader = new Database(maker.database, { readonly: true });
  onTestFinished(() => void reader.close());
  reader.exec('begin; select * from matches');
  await forget(maker, PANGOLIN);
  expect(foundIn(maker, ['Pangolin'])).toEqual(['Pangolin']);
  reader.exec('commit');
  await maker.pass(MINUTE);
  expect(foundIn(maker, ['Pangolin'])).toEqual([]);
});

test('a large file has its log emptied at once, and is rewritten at the next start', async () => {
  const maker = await runningMaker();
  const stale = await leaveStaleCopies(maker);
  await maker.store.write((db) =>
    sql`insert into notes values (-1, zeroblob(${MOST_BYTES_REWRITTEN_WHILE_RUNNING}))`.execute(db),
  );
  await maker.win([PANGOLIN, OWL]);
  await forget(maker, PANGOLIN);
  expect(foundIn(maker, ['Pangolin'])).toEqual([]);
  expect(foundIn(maker, stale)).not.toEqual([]);

  await eraseWaitingTraces(maker.store);
  expect(foundIn(maker, stale)).toEqual([]);
  expect((await rowsOf(maker, 'jobs')).map(({ type }) => type)).not.toContain('erase-traces');
});
