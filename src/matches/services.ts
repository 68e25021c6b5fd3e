import type { Logger } from 'pino';
import type { Meter } from '../meter.ts';
import { Archive } from './archive.ts';
import { Computers, type Thinking } from './computers.ts';
import { Daily } from './daily/daily.ts';
import { Matches, type MatchesSetup } from './matches.ts';
import { People } from './people.ts';
import { Records } from './records/records.ts';
import { Ballots } from './runs/ballots.ts';
import { Servers } from './servers.ts';
import { Uptime } from './uptime.ts';

export { StorageUnavailable } from '../store/store.ts';

/** Everything that src/matches offers to the bot. */
export type Services = ReturnType<typeof createServices>;

export function createServices(
  setup: MatchesSetup & { readonly log: Logger; readonly thinking: Thinking; readonly meter: Meter },
) {
  const { store, clock, log } = setup;
  const matches = new Matches(setup);
  return {
    matches,
    archive: new Archive(store),
    ballots: new Ballots(store, matches),
    computers: new Computers(setup.thinking, setup.random, setup.meter),
    daily: new Daily(store, clock),
    people: new People(store),
    records: new Records(store, clock),
    servers: new Servers(store, matches, clock),
    uptime: new Uptime(store, clock, log),
  };
}
