// One bot process holds many open matches, some of them live with a click every 5 s. The stand-in runs in this process.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import pLimit from 'p-limit';

import { pick, seededRandom } from '../src/engine/random.ts';
import { movesOn } from '../test/support/table.ts';
import { processorMs, stolenMs } from './processor-time.ts';
import { beginMatch, percentile, pictureTimer, spread, verdict, withStandIn } from './support.ts';

const CLICK_EVERY_MS = 5000;
const MOVES_A_ROUND = 6;
const SERVERS = 200;
const REPORT_EVERY_MS = 30_000;
const BROKEN_MS = 3000;
const MB = 1e6;

const { values } = parseArgs({
  options: {
    open: { type: 'string', default: '10000' },
    live: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '600' },
    /** After the main run, adds this many live matches every 30 s until the bot no longer keeps up. */
    ramp: { type: 'string', default: '0' },
    profile: { type: 'string' },
  },
});
const [open, live, seconds, ramp] = [values.open, values.live, values.seconds, values.ramp].map(Number);
const random = seededRandom(1);

async function load({ standIn, startBot }) {
  const servers = Array.from({ length: SERVERS }, () => standIn.addGuild());
  const users = Array.from({ length: Math.ceil(open / 4) }, (_, i) =>
    standIn.addUser({ name: `Player ${i}` }),
  );
  const tables = Array.from({ length: open }, (_, i) => ({
    user: users[i % users.length],
    channel: standIn.addChannel(servers[i % SERVERS]),
  }));
  const bot = await startBot({}, values.profile ? ['--cpu-prof', `--cpu-prof-dir=${values.profile}`] : []);
  const timePicture = pictureTimer(standIn);

  // One person holds every seat, so that each picture is a click's. The idle matches are relaxed, so they wait a day.
  const begin = ({ user, channel }, pace) =>
    beginMatch(
      standIn,
      user,
      channel,
      { mode: 'coop', pace, length: pick(['short', 'standard', 'long'], random) },
      'Play every seat',
    );
  const limited = pLimit(8);
  await limited.map(users, (user) => standIn.command(user, tables[0].channel, 'booty pings'));
  await limited.map(tables.slice(live), (table) => begin(table, 'relaxed'));
  await limited.map(tables.slice(0, live), (table) => begin(table, 'live'));
  console.log(`${(await bot.metrics()).booty_open_matches} matches are open`);

  let [times, missed, running] = [[], 0, true];
  async function click(table) {
    const board = standIn.messages(table.channel).at(-1);
    if (board.attachments.length === 0) return begin(table, 'live');
    const moves = movesOn(board);
    const ms =
      moves.length > 0 &&
      (await timePicture(table.user, table.channel, board, pick(moves, random).custom_id));
    if (ms) times.push(ms);
  }
  // Real matches are not all at the same point of a round.
  await limited.map(tables.slice(0, live), async (table) => {
    for (let moves = random(MOVES_A_ROUND); moves > 0; moves--) await click(table);
  });
  times.length = 0;

  // Clicks at a fixed rate, so that a slow answer never eases the load.
  async function keepClicking(table) {
    for (let at = performance.now() + random(CLICK_EVERY_MS); running; at += CLICK_EVERY_MS) {
      await pause(at - performance.now());
      if (running) click(table).catch(() => missed++);
    }
  }
  let last = await bot.metrics();
  async function report(count) {
    const from = times.length;
    const [ownMs, stolenBefore, ownDelay] = [processorMs(), stolenMs(), monitorEventLoopDelay()];
    ownDelay.enable();
    await pause(REPORT_EVERY_MS);
    ownDelay.disable();
    const ownCpu = (processorMs() - ownMs) / REPORT_EVERY_MS;
    const stolen = stolenMs() - stolenBefore;
    const now = await bot.metrics();
    const cpu = (now.process_cpu_seconds_total - last.process_cpu_seconds_total) / (REPORT_EVERY_MS / 1000);
    last = now;
    const latest = times.slice(from);
    const rss = now.process_resident_memory_bytes / MB;
    console.log(
      `${count} live, ${latest.length} clicks: ${spread(latest)}; ${rss.toFixed(0)} MB, ${(cpu * 100).toFixed(0)}% of a core`,
    );
    console.log(
      `  longest stall: bot ${(now.nodejs_eventloop_lag_max_seconds * 1000).toFixed(0)} ms, stand-in ${(ownDelay.max / 1e6).toFixed(0)} ms, at ${(ownCpu * 100).toFixed(0)}% of a core`,
    );
    if (stolen > 0) console.log(`  the virtual machine's host took ${stolen} ms`);
    return { rss, p99: percentile(latest, 0.99) };
  }

  for (const table of tables.slice(0, live)) void keepClicking(table);
  const memory = [];
  for (let ms = 0; ms < seconds * 1000; ms += REPORT_EVERY_MS) memory.push((await report(live)).rss);
  console.log(
    `In all, ${times.length} clicks to picture: ${spread(times)}; ${missed} missed; at most ${Math.max(...memory).toFixed(0)} MB`,
  );
  verdict(
    'no click misses the 3 s window',
    missed === 0 && standIn.violations.length === 0 && bot.errors.length === 0,
  );
  verdict('the 99th percentile is under 250 ms', percentile(times, 0.99) < 250);
  verdict('memory stays under 400 MB', Math.max(...memory) < 400);
  const quarter = Math.floor(memory.length / 4);
  if (quarter === 0) console.log('The run is too short to show whether memory levels off');
  else {
    const [second, fourth] = [memory.slice(quarter, 2 * quarter), memory.slice(-quarter)];
    verdict('memory levels off', Math.max(...fourth) < 1.1 * Math.max(...second));
  }

  for (let count = live, holds = true; ramp > 0 && holds && count + ramp <= open; ) {
    for (const table of tables.slice(count, count + ramp)) void keepClicking(table);
    count += ramp;
    holds = (await report(count)).p99 < BROKEN_MS && missed === 0;
    if (!holds) console.log(`It breaks at ${count} live matches (${missed} clicks missed)`);
  }
  running = false;
}

// Uploads come at 10 MB a second, so the stand-in must not keep them.
await withStandIn(load, { keepFiles: false });
