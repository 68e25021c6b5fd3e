import type { Logger } from 'pino';
import type { Meter } from '../meter.ts';
import { Archive } from './archive.ts';
import { Computers, type Thinking } from './computers.ts';
import { Daily } from './daily/daily.ts';
import { Logins } from './logins.ts';
import { Matches, type MatchesSetup } from './matches.ts';
import { People } from './people.ts';
import { Records } from './records/records.ts';
import { Ballots } from './runs/ballots.ts';
import { Servers } from './servers.ts';
import { ONE_SHARD, type Shards } from './shards.ts';
import { Uptime } from './uptime.ts';

export { StorageUnavailable } from '../store/store.ts';

/** Everything that src/matches offers to the bot. */
export type Services = ReturnType<typeof createServices>;

interface ServicesSetup extends MatchesSetup {
  readonly log: Logger;
  readonly thinking: Thinking;
  readonly meter: Meter;
  readonly shards?: Shards;
}

export function createServices(setup: ServicesSetup) {
  const { store, clock, log, shards = ONE_SHARD } = setup;
  const matches = new Matches(setup, shards);
  return {
    matches,
    archive: new Archive(store),
    ballots: new Ballots(store, matches),
    computers: new Computers(setup.thinking, setup.random, setup.meter),
    daily: new Daily(store, clock),
    logins: new Logins(store, log),
    people: new People(store),
    records: new Records(store, clock),
    servers: new Servers(store, matches, clock, shards),
    shards,
    uptime: new Uptime(store, clock, log, shards),
  };
}
