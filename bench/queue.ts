// How long people wait for a ranked game, and how long pairing holds up clicks: node --import tsx bench/queue.ts [waiting]
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { createServices } from '../src/app/services.ts';
import { insertBlock } from '../src/community/ranked/queries/blocks.ts';
import { Ranked } from '../src/community/ranked/ranked.ts';
import { seededRandom } from '../src/engine/random.ts';
import { DROP_TOKEN } from '../src/matches/board-tokens.ts';
import { rankedOf } from '../src/matches/match.ts';
import { MINUTE, SECOND, systemClock } from '../src/platform/clock.ts';
import { digestOf } from '../src/platform/digest.ts';
import { Jobs } from '../src/platform/jobs/jobs.ts';
import { openStore } from '../src/platform/store/open.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { processorMs } from './processor-time.ts';
import { percentile, spread, verdict } from './support.ts';

const WAITING = Number(process.argv[2] ?? 10_000);
const ARRIVALS = 1000;
const BLOCKS_EACH = 3;

const random = seededRandom(25);
const uniform = () => (random(1_000_000) + 1) / 1_000_001;
const drawRating = () => 1200 + 300 * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

/** The real queue, jobs and matches on SQLite. Only the ratings are made up. */
async function withQueue(clock, work) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-bench-'));
  const store = await openStore(join(folder, 'queue.db'));
  const limits = { perPerson: 60, perServer: 1000 };
  const services = createServices({ store, clock, limits, random, log: pino(), computerDelayMs: 0 });
  const {
    matches,
    records: { sharedNames },
  } = services;
  const jobs = new Jobs({ ...services, uptime: { online: true, onOnline() {} } });
  jobs.handle(DROP_TOKEN, { run: async () => null });
  const ranked = new Ranked({
    ...services,
    jobs,
    sharedNames,
    ratingOf: async () => drawRating(),
    tellHost() {},
  });

  async function arrive(userId) {
    await sharedNames.setShared(userId, false);
    await ranked.join({
      user: { userId, name: 'Fox' },
      place: { serverId: '1', channelId: '2' },
      language: 'en',
      token: { route: 'x'.repeat(260), expiresAt: clock.now() + 14 * MINUTE },
      messageId: userId,
    });
  }

  try {
    await work({ store, jobs, matches, ranked, arrive });
  } finally {
    await jobs.stop();
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

const clock = new ManualClock();
await withQueue(clock, async ({ jobs, matches, arrive }) => {
  const arrivedAt = new Map();
  const [waits, gaps] = [[], []];
  matches.onChange(({ match }) => {
    const [one, other] = Object.values(rankedOf(match).ratings);
    gaps.push(Math.abs(one - other));
    waits.push(...match.people.map(({ userId }) => (clock.now() - arrivedAt.get(userId)) / SECOND));
  });
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 100) {
      clock.advance(Math.min(100, left));
      await jobs.work.whenIdle();
    }
  }

  jobs.start();
  for (let i = 0; i < ARRIVALS; i++) {
    await pass(Math.ceil(-SECOND * Math.log(uniform())));
    arrivedAt.set(String(i), clock.now());
    await arrive(String(i));
    await jobs.work.whenIdle();
  }
  await pass(MINUTE);

  const shares = (values) => [0.5, 0.9, 1].map((share) => Number(percentile(values, share).toFixed(1)));
  console.log(`${ARRIVALS} arrivals at random, one a second, rated 1200 ± 300; ${waits.length} were seated`);
  console.log('Median, 90th percentile and worst wait in s:', ...shares(waits));
  console.log('Median, 90th percentile and worst gap in points:', ...shares(gaps));
  verdict('the median wait is under 10 s', percentile(waits, 0.5) < 10);
  verdict('the median gap is under 100 points', percentile(gaps, 0.5) < 100);
});

await withQueue(systemClock, async ({ store, jobs, matches, ranked, arrive }) => {
  const userIds = Array.from({ length: WAITING }, (_, i) => String(i));
  await Promise.all(userIds.map(arrive));
  await store.write(async (db) => {
    for (const user_id of userIds) {
      for (let i = 1; i <= BLOCKS_EACH; i++) {
        const digest = digestOf(String(Number(user_id) + 7 * i));
        await insertBlock(db, {
          user_id,
          digest,
          id: digest,
          name: '',
          alias_animal: null,
          alias_number: null,
          blocked_at: 0,
        });
      }
    }
  });
  let matchId = null;
  matches.onChange(({ match }) => {
    matchId ??= match.id;
  });

  // What a click has to wait for: its turn in the event loop, and then its own transaction.
  const [clicks, working] = [[], []];
  const began = performance.now();
  let isPairing = true;
  jobs.start();
  void jobs.work.whenIdle().then(() => {
    isPairing = false;
  });
  while (isPairing) {
    const [due, used] = [performance.now() + 1, processorMs()];
    await setTimeout(1);
    await matches.change(matchId ?? '', null, (match) => ({ ...match }));
    clicks.push(performance.now() - due);
    working.push(processorMs() - used);
  }

  const seconds = ((performance.now() - began) / SECOND).toFixed(1);
  console.log(
    `\n${WAITING - (await ranked.countWaiting())} of ${WAITING} were seated in ${seconds} s; load ${loadavg()[0]}`,
  );
  console.log(`${clicks.length} clicks meanwhile: ${spread(clicks)}`);
  console.log(`The processor time of all threads during each: ${spread(working)}`);
  verdict('pairing stalls no click for 50 ms', percentile(clicks, 1) < 50);
});
