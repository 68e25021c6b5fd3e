// Start-up time and idle cost with 10,000 and with 100,000 stored matches.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { movesOn, until } from '../test/support/table.ts';
import { beginMatch, percentile, verdict, withStandIn } from './support.ts';

const STARTS = 9;
const SETTLE_MS = 10_000;
const IDLE_SECONDS = 15;
const ACTIONS_KEPT = 20;

/** Copies the one match that was really played, with its first actions, until there are `count`. */
function multiply(path, count) {
  const db = new Database(path);
  const { first, stored } = db
    .prepare("select min(id) filter (where id not like 'copy%') as first, count(*) as stored from matches")
    .get();
  const copy = (table, changes, where) => {
    const columns = db.pragma(`table_info(${table})`).map(({ name }) => changes[name] ?? name);
    db.exec(`with recursive n(i) as (select ${stored} union all select i + 1 from n where i < ${count - 1})
      insert into ${table} select ${columns} from n, ${table} where ${where}`);
  };
  const id = "'copy' || i";
  db.transaction(() => {
    copy('matches', { id, channel_id: "'channel' || i" }, `id = '${first}'`);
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
  await until(async () => {
    const [board, result] = standIn.messages(channel);
    if (movesOn(board).length > 0) await standIn.click(user, board, movesOn(board)[0].custom_id);
    return result;
  });
  await player.kill('SIGTERM');

  const rows = [];
  for (const matches of [10_000, 100_000]) {
    multiply(join(folder, 'data/booty-hunter.db'), matches);
    // Starts would otherwise be timed against the disk, as it writes out the copies.
    await pause(SETTLE_MS);
    const starts = [];
    let bot = null;
    while (starts.length < STARTS) {
      await bot?.kill('SIGTERM');
      const began = performance.now();
      bot = await startBot();
      starts.push(performance.now() - began);
    }
    const before = await bot.metrics();
    await pause(IDLE_SECONDS * 1000);
    const after = await bot.metrics();
    await bot.kill('SIGTERM');
    rows.push({
      matches,
      startMs: Math.round(percentile(starts, 0.5)),
      idleCpuMsASecond: Number(
        (
          ((after.process_cpu_seconds_total - before.process_cpu_seconds_total) * 1000) /
          IDLE_SECONDS
        ).toFixed(1),
      ),
      residentMb: Math.round(after.process_resident_memory_bytes / 1e6),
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
