import { LRUCache } from 'lru-cache';
import { SECOND, systemClock } from '../platform/clock.ts';
import { FaultInjector } from './fault-injector.ts';
import { Gateway } from './gateway/gateway.ts';
import { Logins } from './gateway/logins.ts';
import { CommandRegistry } from './interactions/command-registry.ts';
import { InteractionTracker } from './interactions/interaction-tracker.ts';
import type { StandInOptions } from './model.ts';
import { RateLimiter } from './rate-limiter.ts';
import { RouteLimits } from './rest/route-limits.ts';
import { MessageStore } from './world/message-store.ts';
import { MessageWriter } from './world/message-writer.ts';
import type { MessageRecord } from './world/records.ts';
import { World } from './world/world.ts';

const GLOBAL_LIMIT = 50;
const MAX_NONCES = 20_000;

export type Services = ReturnType<typeof createServices>;

/** Creates and connects the parts of a stand-in that listens at `host`. */
export function createServices(host: string, options: StandInOptions) {
  const { clock = systemClock, rateClock = systemClock, globalLimit = GLOBAL_LIMIT } = options;
  const violations: string[] = [];
  const faults = new FaultInjector();
  const world: World = new World(clock, (event) => gateway.dispatch(event));
  const interactions = new InteractionTracker(world, violations);
  const gateway: Gateway = new Gateway({
    url: `ws://${host}`,
    logins: new Logins(options),
    faults,
    violations,
    guilds: () => world.guilds.values(),
    onDetach: (session) => interactions.excusePending((guildId) => session.owns(guildId)),
  });
  const store = new MessageStore(world, `http://${host}`, options.keepFiles ?? true);
  return {
    host,
    options,
    rateClock,
    violations,
    faults,
    world,
    gateway,
    interactions,
    store,
    writer: new MessageWriter(world, store, violations),
    commands: new CommandRegistry(world, options.userInstalls ?? false),
    nonces: new LRUCache<string, MessageRecord>({ maxSize: MAX_NONCES, sizeCalculation: () => 1 }),
    webhooks: new Map<string, { channelId: string; token: string }>(),
    routeLimits: new RouteLimits(rateClock, options.routeLimits),
    requests: new RateLimiter(rateClock, globalLimit, SECOND),
  };
}
