// The home's heist, played by people who each come once a day for five minutes.
import { weeklyPace } from '../src/community/home/heist-pace.ts';
import { seededRandom } from '../src/engine/random.ts';
import { endOfWeek, weekOf } from '../src/matches/heists/week.ts';
import { isOpen } from '../src/matches/match.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock.ts';
import { arrowOf, personOf, triedOut } from './crowd-people.ts';
import { withRuns } from './crowd-runs.ts';
import { percentile, verdict } from './support.ts';

const VISIT = 5 * MINUTE;
const THINKING = { arrow: 8 * SECOND, plan: 40 * SECOND };
const WEEKS_A_HEIST = 4;

/** Gives the days that it took from Monday 00:00, and how long each ballot that had a vote was open. */
async function playWeek(open, clock, heist, { homeHour, hours, way }, random) {
  const week = weekOf(clock.now()) + 7;
  clock.advance(week * DAY + homeHour * HOUR - clock.now());
  const run = await open(heist, weeklyPace(week));
  const people = hours.map((hour, i) => ({ ...personOf('casual', week, i), hour, votedAt: 0 }));
  const ballots = [];

  async function waitUntil(at) {
    while (isOpen(run.match) && run.match.timer.at <= at) {
      const { timer, run: voting } = run.match;
      if (timer.kind === 'vote' && voting.tally.length > 0) ballots.push(timer.at - timer.since);
      await run.tick();
    }
    clock.advance(Math.max(0, at - clock.now()));
  }

  for (let day = week; day < week + 7; day++) {
    for (const person of people) {
      const arrival = day * DAY + person.hour * HOUR;
      if (arrival < run.match.createdAt) continue;
      await waitUntil(arrival);
      while (isOpen(run.match) && clock.now() < arrival + VISIT) {
        const { version } = run.match;
        await waitUntil(clock.now() + THINKING[way]);
        const { game, timer } = run.match;
        if (
          !isOpen(run.match) ||
          timer.kind === 'act' ||
          run.match.version !== version ||
          person.votedAt === version
        )
          continue;
        person.votedAt = version;
        const vote =
          way === 'plan'
            ? { actions: triedOut(person, game.position, random), text: null }
            : { action: arrowOf(person, game.position) };
        await run.cast(person, vote);
        if (run.match.version > version) ballots.push(clock.now() - timer.since);
      }
    }
  }
  await waitUntil(endOfWeek(week) - 1);
  return { days: isOpen(run.match) ? Number.POSITIVE_INFINITY : run.match.endedAt / DAY - week, ballots };
}

export function measurePace(heists, seed) {
  const random = seededRandom(seed);
  const SERVERS = {
    'Two people': { weeks: WEEKS_A_HEIST, drawHours: () => [random(24), random(24)].sort((a, b) => a - b) },
    'Somebody every hour': { weeks: 1, drawHours: () => Array.from({ length: 24 }, (_, hour) => hour + 0.5) },
  };
  return withRuns(async (open, clock) => {
    for (const [name, { weeks, drawHours }] of Object.entries(SERVERS)) {
      for (const way of Object.keys(THINKING)) {
        const played = [];
        for (const heist of heists)
          for (let left = weeks; left > 0; left--)
            played.push(
              await playWeek(open, clock, heist, { homeHour: random(24), hours: drawHours(), way }, random),
            );
        const days = played.map((week) => week.days);
        const hours = played.flatMap(({ ballots }) => ballots.map((ms) => ms / HOUR));
        const long = hours.filter((open) => open >= 2).length;
        console.log(
          `${name}, by ${way}s: ${days.filter(Number.isFinite).length} of ${days.length} heists end in their week, ` +
            `${percentile(days, 0.5).toFixed(1)} days into it at the median and ${Math.max(...days).toFixed(1)} at most; ` +
            `${long} of ${hours.length} ballots are open for 2 h or more, and the median for ${percentile(hours, 0.5).toFixed(1)} h`,
        );
        verdict('each ends in its week', days.every(Number.isFinite));
      }
    }
  });
}
