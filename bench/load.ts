// One bot process holds many open matches, some of them live with a click every 5 s. The stand-in runs in this process.
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import { pick, seededRandom } from '../src/engine/random.ts';
import { buttonsOf, movesOn } from '../test/support/table.ts';
import { optionsFor, storeMatches } from './load-matches.ts';
import { processorMs, stolenMs } from './processor-time.ts';
import { percentile, spread, verdict, withStandIn } from './support.ts';

const CLICK_EVERY_MS = 5000;
const REPORT_EVERY_MS = 30_000;
const WATCH_MEMORY_EVERY_MS = 2000;
const LONGEST_CATCH_UP_MS = 60_000;
const MB = 1e6;

const { values } = parseArgs({
  options: {
    open: { type: 'string', default: '10000' },
    live: { type: 'string', default: '2000' },
    seconds: { type: 'string', default: '600' },
    /** After the main run, adds this many live matches every 30 s until the bot no longer keeps up. */
    ramp: { type: 'string', default: '0' },
    profile: { type: 'string' },
  },
});
const [open, live, seconds, ramp] = [values.open, values.live, values.seconds, values.ramp].map(Number);
const random = seededRandom(1);

/** Milliseconds from when each click was due, so that a late stand-in counts against the result. */
const newTally = () => ({
  offered: 0,
  missed: 0,
  outdated: 0,
  skipped: 0,
  answer: [],
  board: [],
  picture: [],
});

const percent = (share) => `${(share * 100).toFixed(1)}%`;

function describe({ offered, missed, outdated, skipped, answer, board, picture }, ms) {
  const times = (list) => (list.length > 0 ? spread(list) : 'none');
  const share = (count) => percent(count / Math.max(1, board.length));
  return [
    `${offered} clicks, ${((offered * 1000) / ms).toFixed(0)} a second; ${missed} missed, ${outdated} on a board that was behind`,
    `to the answer: ${times(answer)}`,
    `to the new board: ${times(board)}`,
    `to its picture: ${times(picture)}`,
    `${share(skipped)} of the boards came as text, and ${share(Math.max(0, board.length - picture.length))} got no picture`,
  ].join('\n  ');
}

class Players {
  /** Of the whole run, and since the last report. */
  tallies = [newTally(), newTally()];
  /** By channel: the latest move, until its picture is there. */
  awaited = new Map();
  isRunning = true;
  #next = 0;

  constructor(standIn, tables, live) {
    Object.assign(this, { standIn, tables, live });
    standIn.subscribe((channelId) => this.#look(channelId));
  }

  /** Clicks come at random times but a fixed rate, so that a slow answer never eases the load. */
  async keepClicking() {
    for (let at = performance.now(); this.isRunning; ) {
      this.#offer(at);
      at -= (Math.log((random(1e6) + 1) / 1e6) * CLICK_EVERY_MS) / this.live;
      if (at > performance.now()) await pause(at - performance.now());
    }
  }

  #count(name) {
    for (const tally of this.tallies) tally[name]++;
  }

  #time(name, since) {
    for (const tally of this.tallies) tally[name].push(performance.now() - since);
  }

  /** A table at which the bot is about to play passes its click on to the next. */
  #offer(at) {
    for (let tries = 0; tries < this.live; tries++) {
      const table = this.tables[this.#next++ % this.live];
      const sent = this.#play(table, at);
      if (!sent) continue;
      this.#count('offered');
      return void sent.then(
        () => this.#time('answer', at),
        () => this.#count('missed'),
      );
    }
  }

  #play(table, at) {
    const { user, channel } = table;
    const messages = this.standIn.messages(channel);
    const last = messages.at(-1);
    const labelled = (text) => buttonsOf(last).find(({ label }) => label === text);
    if (labelled('Rematch')) return this.standIn.command(user, channel, 'booty new', optionsFor('live'));
    const start = labelled('Play every seat');
    if (start) return this.standIn.click(user, last, start.custom_id);
    const board = messages.findLast((message) => movesOn(message).length > 0);
    if (!board) return null;
    const { custom_id } = pick(movesOn(board), random);
    if (this.awaited.get(channel.id)?.isShown === false) this.#count('outdated');
    else this.awaited.set(channel.id, { at, channel, boardId: board.id, custom_id, isShown: false });
    return this.standIn.click(user, board, custom_id);
  }

  #look(channelId) {
    const move = this.awaited.get(channelId);
    if (!move) return;
    const messages = this.standIn.messages(move.channel);
    const board = messages.find(({ id }) => id === move.boardId) ?? messages.at(-1);
    // A move's id carries the version, so it is gone from the next board.
    if (buttonsOf(board).some(({ custom_id }) => custom_id === move.custom_id)) return;
    const hasPicture = board.attachments.length > 0;
    if (!move.isShown) this.#time('board', move.at);
    if (!move.isShown && !hasPicture) this.#count('skipped');
    move.isShown = true;
    if (!hasPicture) return;
    this.#time('picture', move.at);
    this.awaited.delete(channelId);
  }
}

/** Watches one interval, and prints what happened in it. */
async function report(bot, players, ms) {
  const tally = newTally();
  players.tallies[1] = tally;
  const before = await bot.metrics();
  const [began, ownMs, stolenBefore] = [performance.now(), processorMs(), stolenMs()];
  const ownDelay = monitorEventLoopDelay();
  ownDelay.enable();
  let [now, rss, stall] = [before, 0, 0];
  for (let left = ms; left > 0; left = began + ms - performance.now()) {
    await pause(Math.min(left, WATCH_MEMORY_EVERY_MS));
    now = await bot.metrics();
    rss = Math.max(rss, now.process_resident_memory_bytes / MB);
    stall = Math.max(stall, now.nodejs_eventloop_lag_max_seconds * 1000);
  }
  ownDelay.disable();
  const took = performance.now() - began;
  const botMs = (now.process_cpu_seconds_total - before.process_cpu_seconds_total) * 1000;
  const cost = (used) => `${percent(used / took)} of a core, ${(used / tally.offered).toFixed(2)} ms a click`;
  const mb = (bytes) => (bytes / MB).toFixed(0);
  console.log(`${players.live} live: ${describe(tally, took)}`);
  console.log(
    `  memory: at most ${rss.toFixed(0)} MB; now ${mb(now.nodejs_heap_size_total_bytes)} MB of heap and ${mb(now.nodejs_external_memory_bytes)} MB of buffers`,
  );
  console.log(`  bot: ${cost(botMs)}, longest stall ${stall.toFixed(0)} ms`);
  console.log(
    `  stand-in: ${cost(processorMs() - ownMs)}, longest stall ${(ownDelay.max / 1e6).toFixed(0)} ms`,
  );
  const stolen = stolenMs() - stolenBefore;
  if (stolen > 0) console.log(`  the virtual machine's host took ${stolen} ms`);
  return { rss, tally };
}

const keepsUp = ({ missed, outdated, skipped, picture }) =>
  missed + outdated + skipped === 0 && percentile(picture, 0.99) < 250;

async function load({ standIn, folder, startBot }) {
  const database = join(folder, 'load.db');
  const tables = await storeMatches(standIn, database, { open, live });
  const flags = values.profile ? ['--cpu-prof', `--cpu-prof-dir=${values.profile}`] : [];
  const bot = await startBot({ DATABASE_URL: database }, flags);
  console.log(`${(await bot.metrics()).booty_open_matches} matches are open`);

  const players = new Players(standIn, tables, live);
  const began = performance.now();
  void players.keepClicking();
  const memory = [];
  for (let left = seconds * 1000; left > 0; left -= REPORT_EVERY_MS)
    memory.push((await report(bot, players, Math.min(left, REPORT_EVERY_MS))).rss);
  const [all] = players.tallies;
  console.log(`In all, ${describe(all, performance.now() - began)}`);
  console.log(`  memory in MB: ${memory.map(Math.round).join(', ')}`);
  for (const problem of [...standIn.violations, ...bot.errors].slice(0, 3)) console.log(problem);
  verdict('no click misses the 3 s window', all.missed + standIn.violations.length + bot.errors.length === 0);
  verdict('the 99th percentile to the new board is under 250 ms', percentile(all.board, 0.99) < 250);
  const quick = all.picture.filter((ms) => ms < 250).length;
  verdict('99% of the moves have their picture within 250 ms', quick >= 0.99 * all.board.length);
  verdict('memory stays under 400 MB', Math.max(...memory) < 400);
  const quarter = Math.floor(memory.length / 4);
  if (quarter === 0) console.log('The run is too short to show whether memory levels off');
  else {
    const [second, fourth] = [memory.slice(quarter, 2 * quarter), memory.slice(-quarter)];
    verdict('memory levels off', Math.max(...fourth) < 1.1 * Math.max(...second));
  }

  for (let holds = true; ramp > 0 && holds && players.live + ramp <= open; ) {
    players.live += ramp;
    holds = keepsUp((await report(bot, players, REPORT_EVERY_MS)).tally);
    if (!holds) console.log(`It no longer keeps up at ${players.live} live matches`);
  }

  players.isRunning = false;
  const stoppedAt = performance.now();
  while (players.awaited.size > 0 && performance.now() - stoppedAt < LONGEST_CATCH_UP_MS) await pause(50);
  const catchUp = ((performance.now() - stoppedAt) / 1000).toFixed(1);
  console.log(`${catchUp} s after the last click, ${players.awaited.size} boards lack their picture`);
  verdict('every board ends with its picture', players.awaited.size === 0);
}

// Uploads come at tens of megabytes a second, so the stand-in must not keep them.
await withStandIn(load, { keepFiles: false });
