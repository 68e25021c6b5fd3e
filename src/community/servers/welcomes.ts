import { z } from 'zod';
import { type Clock, DAY } from '../../platform/clock.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import type { JobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import { claimWelcome } from './queries/welcomes.ts';

/** After this long, a server would no longer connect the message with having added the bot. */
const TOO_LATE = DAY;

/** The channel is stored, so that a try after a crash looks for the first try where that went. */
const welcomeData = z.object({ channelId: z.string(), joinedAt: z.number() });

export const WELCOME: JobType<z.infer<typeof welcomeData>> = {
  name: 'welcome',
  parseData: (json) => welcomeData.parse(json),
};

export interface Arrival {
  readonly serverId: string;
  /** When the server added the bot, by Discord's clock. */
  readonly joinedAt: number;
  /** The server's system channel. */
  readonly channelId: string | null;
}

export interface WelcomesSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly jobs: Jobs;
  readonly uptime: Uptime;
}

/** Decides which servers get a welcome, and keeps each as a job until it is posted. */
export class Welcomes {
  constructor(private readonly setup: WelcomesSetup) {}

  /** For a server that has just added the bot. */
  async added({ serverId, joinedAt, channelId }: Arrival): Promise<void> {
    const { store, clock, jobs } = this.setup;
    if (!this.isRecent(joinedAt)) return;
    await store.write(async (db) => {
      if (!(await claimWelcome(db, serverId)) || channelId === null) return;
      const job = {
        subject: serverId,
        owner: { serverId },
        dueAt: clock.now(),
        data: { channelId, joinedAt },
      };
      await jobs.schedule(db, WELCOME, job);
    });
  }

  /**
   * For servers that the bot finds itself on, since Discord does not replay what happened while it was offline.
   * Those that had the bot before its first start use up their chance and get none.
   */
  async found(arrivals: readonly Arrival[]): Promise<void> {
    const { firstStartAt = 0 } = this.setup.uptime;
    for (const arrival of arrivals.filter(({ channelId }) => channelId !== null))
      await this.added(arrival.joinedAt > firstStartAt ? arrival : { ...arrival, channelId: null });
  }

  /** A time far in the future means that our clock is wrong, and then no server is greeted. */
  isRecent(joinedAt: number): boolean {
    return Math.abs(this.setup.clock.now() - joinedAt) < TOO_LATE;
  }
}
