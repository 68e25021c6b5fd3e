// Many homes fall due at the same moment, while people keep playing. The bot is one process; the stand-in runs in this one.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { pino } from 'pino';
import { createServices } from '../src/app/services.ts';
import { nextPost } from '../src/community/home/calendar.ts';
import { NO_HOME } from '../src/community/home/home.ts';
import { lockHome, MAKE_POSTS, writeHome } from '../src/community/home/homes.ts';
import { seededRandom } from '../src/engine/random.ts';
import { SECOND, systemClock } from '../src/platform/clock.ts';
import { openStore } from '../src/platform/store/open.ts';
import { ensureServer } from '../src/platform/store/queries/servers.ts';
import { busiestSecond, countsTowardLimit, GLOBAL_LIMIT, keepClicking } from './background-play.ts';
import { percentile, spread, verdict, withStandIn } from './support.ts';

const SERVERS_A_SHARD = 2000;
const TABLES = 20;

const { values } = parseArgs({
  options: {
    homes: { type: 'string', default: '10000' },
    /** How long after the bot's start the homes fall due. The clicks until then are the baseline. */
    wait: { type: 'string', default: '90' },
    /** Also opens the week's heist in each home, which a home does only from Monday to Thursday. */
    heists: { type: 'boolean', default: false },
  },
});
const homeCount = Number(values.homes);
const random = seededRandom(1);
const counted = [];
const onRequest = (request) =>
  countsTowardLimit(request) && counted.push({ at: Date.now(), status: request.status });

/** Stores homes whose hour has come, with their jobs held until one moment, which it returns. */
async function storeHomes(path, channels) {
  const off = ['standing', 'champions', ...(values.heists ? [] : ['heist'])];
  const home = { ...NO_HOME, hour: 0, off, tappedAt: Date.now() };
  if (values.heists && !nextPost({ ...home, channelId: '1' }, Date.now()).periods.heist)
    throw new Error('Homes open heists only from Monday to Thursday (UTC)');
  const store = await openStore(path);
  const { jobs } = createServices({ store, random, clock: systemClock, log: pino({ enabled: false }) });
  const dueAt = Date.now() + Number(values.wait) * SECOND;
  await store.write(async (db) => {
    for (const { id: channelId, guildId: serverId } of channels) {
      await ensureServer(db, serverId);
      await lockHome(db, serverId);
      await writeHome(db, serverId, JSON.stringify({ ...home, channelId }));
      await jobs.schedule(db, MAKE_POSTS, { subject: serverId, owner: { serverId }, dueAt, data: 0 });
    }
  });
  await store.close();
  return dueAt;
}

async function measure({ standIn, folder, startBot }) {
  const homes = Array.from({ length: homeCount }, () => standIn.addChannel(standIn.addGuild()));
  const server = standIn.addGuild();
  const manager = standIn.addUser({ name: 'Manager', moderator: true });
  const newHome = standIn.addChannel(server);
  const database = join(folder, 'homes.db');
  const dueAt = await storeHomes(database, homes);
  const bot = await startBot({ DATABASE_URL: database, SHARD_COUNT: Math.ceil(homeCount / SERVERS_A_SHARD) });

  if (Date.now() > dueAt) throw new Error('The homes fell due before the bot was ready. Raise --wait.');
  const clicks = keepClicking(standIn, server, TABLES);

  await pause(dueAt + SECOND - Date.now());
  const chosenAt = Date.now();
  await standIn.command(manager, newHome, 'booty settings', { home: newHome.id });
  while (standIn.messages(newHome).length === 0) await pause(5);
  const standingMs = Date.now() - chosenAt;

  const postsEach = values.heists ? 2 : 1;
  const giveUpAt = dueAt + (60 + homeCount) * SECOND;
  for (const home of homes)
    while (standIn.messages(home).length < postsEach && Date.now() < giveUpAt) await pause(100);
  const seconds = (Date.now() - dueAt) / SECOND;
  const { missed, timesIn } = await clicks.stop();
  const [before, during] = [timesIn([{ from: 0, to: dueAt }]), timesIn([{ from: dueAt, to: Date.now() }])];

  const burst = counted.filter(({ at }) => at >= dueAt);
  const busiest = busiestSecond(burst.map(({ at }) => at));
  console.log(
    `${homeCount} homes took ${seconds.toFixed(0)} s and ${burst.length} requests, at most ${busiest} in a second`,
  );
  console.log(`${before.length} clicks before: ${spread(before)}`);
  console.log(`${during.length} clicks meanwhile: ${spread(during)}`);
  console.log(`A home that was chosen meanwhile had its standing message after ${standingMs} ms`);
  verdict(
    'each home has each post once',
    homes.every((home) => standIn.messages(home).length === postsEach),
  );
  verdict(
    'no second reaches the global limit',
    busiest < GLOBAL_LIMIT && burst.every(({ status }) => status !== 429),
  );
  verdict(
    'the median click is within 5 ms of what it was',
    percentile(during, 0.5) < percentile(before, 0.5) + 5,
  );
  verdict('the 99th percentile is under 250 ms', percentile(during, 0.99) < 250);
  verdict('no click misses the 3 s window', missed === 0);
  verdict('other jobs do not wait', standingMs < SECOND);
  verdict('nothing fails', standIn.violations.length === 0 && bot.errors.length === 0);
}

await withStandIn(measure, { keepFiles: false, onRequest });
