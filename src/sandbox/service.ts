import { LRUCache } from 'lru-cache';
import { SECOND, systemClock } from '../clock.ts';
import { Allowance } from './allowance.ts';
import { FaultBoard } from './faults.ts';
import { Gateway } from './gateway/gateway.ts';
import { Logins } from './gateway/logins.ts';
import { CommandRegistry } from './interactions/command-registry.ts';
import { InteractionBook } from './interactions/interaction-book.ts';
import type { StandInOptions } from './model.ts';
import { MessageStore } from './world/message-store.ts';
import { MessageWriter } from './world/message-writer.ts';
import type { MessageRecord } from './world/records.ts';
import { World } from './world/world.ts';

const GLOBAL_LIMIT = 50;
const KEPT_NONCES = 20_000;

export type Service = ReturnType<typeof makeService>;

/** Wires up the parts of one stand-in that is reached at `host`. */
export function makeService(host: string, options: StandInOptions) {
  const { clock = systemClock, rateClock = systemClock, globalLimit = GLOBAL_LIMIT } = options;
  const violations: string[] = [];
  const faults = new FaultBoard();
  const world: World = new World(clock, (event) => gateway.dispatch(event));
  const interactions = new InteractionBook(world, violations);
  const gateway: Gateway = new Gateway({
    url: `ws://${host}`,
    rateClock,
    logins: new Logins(options),
    faults,
    violations,
    guilds: () => world.guilds.values(),
    onDetach: (session) => interactions.excusePending((guildId) => session.owns(guildId)),
  });
  const store = new MessageStore(world, `http://${host}`, options.keepFiles ?? true);
  return {
    options,
    violations,
    faults,
    world,
    gateway,
    interactions,
    store,
    writer: new MessageWriter(world, store),
    commands: new CommandRegistry(world),
    nonces: new LRUCache<string, MessageRecord>({ maxSize: KEPT_NONCES, sizeCalculation: () => 1 }),
    requests: new Allowance(rateClock, globalLimit, SECOND),
  };
}
