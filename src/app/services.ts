import type { Logger } from 'pino';
import { Accounts } from '../accounts/accounts.ts';
import { LoginQueue } from '../cluster/login-queue.ts';
import { ONE_SHARD, type Shards } from '../cluster/shards.ts';
import { Uptime } from '../cluster/uptime.ts';
import { Daily } from '../daily/daily.ts';
import { Matches, type MatchesSetup } from '../matches/matches.ts';
import { Computers, type Thinking } from '../matches/play/computer-moves.ts';
import { VoteQueue } from '../matches/runs/vote-queue.ts';
import type { Metrics } from '../metrics.ts';
import { Records } from '../records/records.ts';
import { Archive } from '../replays/archive.ts';
import { Servers } from '../servers/servers.ts';

export { StorageUnavailable } from '../store/store.ts';

/** Everything that src/matches offers to the bot. */
export type Services = ReturnType<typeof createServices>;

interface ServicesSetup extends MatchesSetup {
  readonly log: Logger;
  readonly thinking: Thinking;
  readonly metrics: Metrics;
  readonly shards?: Shards;
}

export function createServices(setup: ServicesSetup) {
  const { store, clock, log, shards = ONE_SHARD } = setup;
  const matches = new Matches(setup, shards);
  return {
    matches,
    archive: new Archive(store),
    ballots: new VoteQueue(store, matches),
    computers: new Computers(setup.thinking, setup.random, setup.metrics),
    daily: new Daily(store, clock),
    logins: new LoginQueue(store, log),
    people: new Accounts(store),
    records: new Records(store, clock),
    servers: new Servers(store, matches, clock, shards),
    shards,
    uptime: new Uptime(store, clock, log, shards),
  };
}
