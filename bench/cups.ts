// The tables of a cup of 256 open while people elsewhere keep playing. The bot is one process; the stand-in runs in this one.
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { MOST_ENTRANTS, TABLE_SIZE } from '../src/community/cups/cup.ts';
import { SECOND } from '../src/platform/clock.ts';
import { buttonsOf } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';
import { busiestSecond, countsTowardLimit, GLOBAL_LIMIT, keepClicking } from './background-play.ts';
import { percentile, spread, verdict, withStandIn } from './support.ts';

const TABLES = MOST_ENTRANTS / TABLE_SIZE;
/** What the README gives for one process under load. */
const USUAL_P99_MS = 250;

const { values } = parseArgs({
  options: {
    /** One opening takes seconds, so several are needed for enough clicks. Each is on a server of its own. */
    cups: { type: 'string', default: '8' },
    /** Makes Discord allow only this many new threads in a channel in 20 s. It publishes no such figure. */
    threads: { type: 'string' },
  },
});
const counted = [];

async function signUp(standIn, users, moderator) {
  const server = standIn.addGuild();
  const channel = standIn.addChannel(server);
  await standIn.command(moderator, channel, 'booty cup');
  const message = await poll(() => standIn.messages(channel)[0]);
  const idOf = (label) => buttonsOf(message).find((button) => button.label === label).custom_id;
  for (const user of users) await standIn.click(user, message, idOf('Join'));
  const boards = () =>
    standIn.channels(server).filter((thread) => thread.parentId && standIn.messages(thread).length > 0);
  return { boards, start: () => standIn.click(moderator, message, idOf('Start')) };
}

async function measure({ standIn, startBot }) {
  const users = Array.from({ length: MOST_ENTRANTS }, (_, i) => standIn.addUser({ name: `Entrant ${i}` }));
  const moderator = standIn.addUser({ name: 'Organiser', moderator: true });
  const bot = await startBot();
  const cups = [];
  for (let i = 0; i < Number(values.cups); i++) cups.push(await signUp(standIn, users, moderator));

  const clicks = keepClicking(standIn, standIn.addGuild(), 40);
  await pause(10 * SECOND);
  const calmFrom = Date.now();
  await pause(30 * SECOND);
  const openings = [];
  for (const { start, boards } of cups) {
    const from = Date.now();
    await start();
    while (boards().length < TABLES && Date.now() < from + 600 * SECOND) await pause(25);
    openings.push({ from, to: Date.now() });
    await pause(SECOND);
  }
  const { missed, timesIn } = await clicks.stop();

  const before = timesIn([{ from: calmFrom, to: openings[0].from }]);
  const during = timesIn(openings);
  const seconds = percentile(
    openings.map(({ from, to }) => (to - from) / SECOND),
    0.5,
  );
  const busiest = busiestSecond(counted.map(({ at }) => at));
  console.log(
    `${TABLES} tables opened in ${seconds.toFixed(1)} s (median of ${cups.length}), with at most ${busiest} requests in a second`,
  );
  console.log(
    `Their threads and boards take ${((2 * TABLES) / GLOBAL_LIMIT).toFixed(1)} s at Discord's global limit`,
  );
  console.log(`${before.length} clicks before: ${spread(before)}`);
  console.log(`${during.length} clicks meanwhile: ${spread(during)}`);
  verdict(
    'every table has its board',
    cups.every(({ boards }) => boards().length === TABLES),
  );
  verdict(
    'no request is over a limit',
    busiest <= GLOBAL_LIMIT && counted.every(({ status }) => status !== 429),
  );
  verdict(`the 99th percentile is under ${USUAL_P99_MS} ms`, percentile(during, 0.99) < USUAL_P99_MS);
  verdict('no click misses the 3 s window', missed === 0);
  verdict('nothing fails', standIn.violations.length === 0 && bot.errors.length === 0);
}

await withStandIn(measure, {
  keepFiles: false,
  routeLimits: values.threads
    ? [{ method: 'POST', path: /\/threads$/, limit: Number(values.threads), periodMs: 20 * SECOND }]
    : [],
  onRequest: (request) =>
    countsTowardLimit(request) && counted.push({ at: Date.now(), status: request.status }),
});
