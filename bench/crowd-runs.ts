// The real matches, votes, plans and timers on SQLite, with a made-up clock and no boards.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { createServices } from '../src/app/services.ts';
import { seededRandom } from '../src/engine/random.ts';
import { DEFAULT_OPTIONS } from '../src/matches/options.ts';
import { newRun } from '../src/matches/runs/run.ts';
import { runTimer } from '../src/matches/timers/run-timer.ts';
import { openStore } from '../src/platform/store/open.ts';
import { ManualClock } from '../test/support/manual-clock.ts';

/** Gives `work` a function that opens a run on a server of its own, from a position and its rolls. */
export async function withRuns(work) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-bench-'));
  const store = await openStore(join(folder, 'runs.db'));
  const clock = new ManualClock();
  const limits = { perPerson: 60, perServer: 1000 };
  const random = seededRandom(1);
  const { matches, votes } = createServices({
    store,
    clock,
    limits,
    random,
    log: pino(),
    computerDelayMs: 1200,
  });
  const timers = {
    matches,
    uptime: { lostSince: () => 0 },
    screens: { shownAt: async ({ timer }) => timer.since },
  };
  let servers = 0;

  async function open({ position, rolls }, choices) {
    const place = { serverId: String(++servers), channelId: String(servers) };
    const { match } = await matches.open(place, null, (context) => {
      const run = newRun({ place, starter: null, options: DEFAULT_OPTIONS, choices }, context, position);
      return { ...run, game: { ...run.game, nextRolls: rolls } };
    });
    return {
      match,
      async cast({ voter }, vote) {
        const result = await votes.cast(match.id, place.channelId, {
          voter,
          version: this.match.version,
          ...vote,
        });
        this.match = result.match;
        return result;
      },
      /** Waits for the run's timer. */
      async tick() {
        clock.advance(Math.max(0, this.match.timer.at - clock.now()));
        const changed = await runTimer(this.match, clock.now(), timers);
        assert.equal(changed.refusal, null);
        this.match = changed.match;
      },
    };
  }

  try {
    return await work(open, clock);
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
