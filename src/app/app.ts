import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { Bot, type LoginRefused } from '../bot/bot.ts';
import { type Clock, SECOND } from '../clock.ts';
import type { Shards } from '../cluster/shards.ts';
import { ComputerPool } from '../computers/computer-pool.ts';
import type { Random } from '../engine/random.ts';
import type { MatchLimits } from '../matches/matches.ts';
import { followHandovers } from '../matches/storage/remote-changes.ts';
import { Scheduler } from '../matches/timers/scheduler.ts';
import { type Metrics, NO_METRICS } from '../metrics.ts';
import { countTimers } from '../store/queries/match-counts.ts';
import type { Store } from '../store/store.ts';
import { hourly } from './housekeeping.ts';
import { createServices } from './services.ts';

export interface AppSetup {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly computerDelayMs: number;
  readonly limits: MatchLimits;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics?: Metrics;
  readonly shards?: Shards;
  /** For tests. A live match needs `node:crypto`: a seed could be worked out from the visible floor. */
  readonly random?: Random;
}

export interface App {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves if Discord ends the session for good. */
  readonly refused: Promise<LoginRefused>;
  isOnline(): boolean;
  /** Counts the open matches and late timers in the whole database. */
  matchCounts(): Promise<{ open: number; overdue: number }>;
  /** Finishes what is in flight and logs out. The store stays open. */
  stop(): Promise<void>;
}

const OVERDUE_AFTER = 5 * SECOND;

/** Wires the rooms together, and resolves once the bot is ready for commands. */
export async function startApp(setup: AppSetup): Promise<App> {
  const { store, clock, log, metrics = NO_METRICS, random = (bound) => randomInt(bound) } = setup;
  const thinking = new ComputerPool({ log, clock });
  const services = createServices({ ...setup, random, thinking, metrics });
  await services.uptime.load();
  const bot = new Bot({ ...setup, services, metrics });
  const scheduler = new Scheduler({ ...services, store, clock, log, audience: bot.presenter });
  const stopHandovers = followHandovers({ ...services, store, clock, log }, (matchId) => {
    void bot.presenter.show(matchId);
    scheduler.wake(clock.now());
  });
  store.whenBack(() => {
    if (!services.uptime.online) return;
    scheduler.wake(clock.now());
    services.matches.unshownIds().then(
      (ids) => ids.map((id) => bot.presenter.show(id)),
      (error) => log.warn({ err: error }, 'Unshown matches could not be read'),
    );
  });

  // Offline, the bot cannot know that a server has invited it back.
  const stopHousekeeping = hourly(clock, log, async () => services.uptime.online && services.servers.purge());

  async function stop() {
    await Promise.all([
      bot.stopListening(),
      scheduler.stop(),
      stopHousekeeping(),
      stopHandovers(),
      thinking.close(),
    ]);
    await bot.disconnect();
    await services.uptime.stop();
  }
  try {
    return {
      ...(await bot.start()),
      refused: bot.refused,
      isOnline: () => services.uptime.online,
      matchCounts: () => store.read((db) => countTimers(db, clock.now() - OVERDUE_AFTER)),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
