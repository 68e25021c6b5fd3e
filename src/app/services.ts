import type { Logger } from 'pino';
import { Accounts } from '../accounts/accounts.ts';
import type { Clock } from '../clock.ts';
import { LoginQueue } from '../cluster/login-queue.ts';
import { ONE_SHARD, type Shards } from '../cluster/shards.ts';
import { Uptime } from '../cluster/uptime.ts';
import { ComputerPool } from '../computers/computer-pool.ts';
import { Daily } from '../daily/daily.ts';
import type { Random } from '../engine/random.ts';
import { Jobs } from '../jobs/jobs.ts';
import { Matches, type MatchLimits } from '../matches/matches.ts';
import { Computers } from '../matches/play/computer-moves.ts';
import { VoteQueue } from '../matches/runs/vote-queue.ts';
import { type Metrics, NO_METRICS } from '../metrics.ts';
import { COUNT_OLD_MATCHES, countOldMatches, recordMatch } from '../records/record-match.ts';
import { Records } from '../records/records.ts';
import { Archive } from '../replays/archive.ts';
import { Servers } from '../servers/settings.ts';
import type { Store } from '../store/store.ts';

export interface ServicesSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly random: Random;
  readonly computerDelayMs: number;
  readonly limits: MatchLimits;
  readonly metrics?: Metrics;
  readonly shards?: Shards;
}

/** Builds the parts of the bot that do not talk to Discord. */
export function createServices(setup: ServicesSetup) {
  const { store, clock, log, random, metrics = NO_METRICS, shards = ONE_SHARD } = setup;
  const uptime = new Uptime(store, clock, log, shards);
  const jobs = new Jobs({ store, clock, log, shards, uptime });
  jobs.handle(COUNT_OLD_MATCHES, countOldMatches(clock, log));
  const matches = new Matches({ ...setup, shards, jobs, endSteps: [recordMatch] });
  matches.onChange(({ match }) => metrics.matchChanged(match.kind));
  const computerPool = new ComputerPool({ log, clock });
  return {
    store,
    clock,
    log,
    metrics,
    shards,
    uptime,
    jobs,
    matches,
    computerPool,
    accounts: new Accounts({ store, clock, random, jobs, matches }),
    archive: new Archive(store),
    computers: new Computers(computerPool, random, metrics),
    daily: new Daily(store, clock),
    loginQueue: new LoginQueue(store, log),
    records: new Records(store, clock),
    servers: new Servers(store),
    votes: new VoteQueue(store, matches),
  };
}

export type Services = ReturnType<typeof createServices>;
