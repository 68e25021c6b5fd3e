// Start-up time and idle cost with 10,000 and with 100,000 stored matches.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Database } from '../src/platform/store/sqlite/driver.ts';
import { movesOn } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';
import { beginMatch, percentile, verdict, withStandIn } from './support.ts';

const STARTS = 9;
const SETTLE_MS = 10_000;
const IDLE_SECONDS = 15;
const ACTIONS_KEPT = 20;

/** Copies the one match that was really played, with its first actions, until there are `count`. */
function multiply(path, count) {
  const db = new Database(path);
  const first = db.prepare('select id from matches').get().id;
  const copy = (table, changes, where) => {
    const columns = db.pragma(`table_info(${table})`).map(({ name }) => changes[name] ?? name);
    db.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count - 1})
      insert into ${table} select ${columns} from n, ${table} where ${where}`);
  };
  const id = "'copy' || i";
  db.transaction(() => {
    copy('matches', { id, channel_id: "'channel' || i" }, `id = '${first}'`);
    copy('boards', { id, match_id: id, channel_id: "'channel' || i" }, `id = '${first}'`);
    copy('actions', { match_id: id }, `match_id = '${first}' and ply < ${ACTIONS_KEPT}`);
    copy('match_people', { match_id: id }, `match_id = '${first}'`);
    copy('results', { match_id: id }, `match_id = '${first}'`);
    copy('match_order', { match_id: id, serial: 'i + 1' }, `match_id = '${first}'`);
  })();
  db.close();
}

await withStandIn(async ({ standIn, folder, startBot }) => {
  const channel = standIn.addChannel(standIn.addGuild());
  const user = standIn.addUser({ name: 'Fox' });
  const player = await startBot({ COMPUTER_DELAY_MS: '0' });
  await beginMatch(standIn, user, channel, { length: 'short' });
  await poll(async () => {
    const [board, result] = standIn.messages(channel);
    if (movesOn(board).length > 0) await standIn.click(user, board, movesOn(board)[0].custom_id);
    return result;
  });
  await player.kill('SIGTERM');

  const databases = [10_000, 100_000].map((matches) => {
    const path = join(folder, `data/${matches}.db`);
    copyFileSync(join(folder, 'data/booty-hunter.db'), path);
    multiply(path, matches);
    return { matches, env: { DATABASE_URL: path }, starts: [] };
  });
  // Wait until the copies are written to disk, which would otherwise slow the starts.
  await pause(SETTLE_MS);
  // The databases alternate, so that a change in the machine's speed affects both equally.
  for (let round = 0; round < STARTS; round++) {
    for (const { env, starts } of databases) {
      const began = performance.now();
      const bot = await startBot(env);
      starts.push(performance.now() - began);
      await bot.kill('SIGTERM');
    }
  }

  const rows = [];
  for (const { matches, env, starts } of databases) {
    const bot = await startBot(env);
    const before = await bot.metrics();
    await pause(IDLE_SECONDS * 1000);
    const after = await bot.metrics();
    await bot.kill('SIGTERM');
    const idleMs = (after.process_cpu_seconds_total - before.process_cpu_seconds_total) * 1000;
    // Take the greater, since V8 may or may not have handed memory back by the second reading.
    const resident = Math.max(before.process_resident_memory_bytes, after.process_resident_memory_bytes);
    rows.push({
      matches,
      startMs: Math.round(percentile(starts, 0.5)),
      idleCpuMsASecond: Number((idleMs / IDLE_SECONDS).toFixed(1)),
      residentMb: Math.round(resident / 1e6),
    });
  }
  console.table(rows);
  const [few, many] = rows;
  verdict('start-up does not grow', many.startMs < few.startMs * 1.25);
  verdict(
    'idle cost does not grow',
    many.idleCpuMsASecond < few.idleCpuMsASecond + 5 && many.residentMb < few.residentMb * 1.25,
  );
});
