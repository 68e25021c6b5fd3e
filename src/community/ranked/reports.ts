import { z } from 'zod';
import type { Random } from '../../engine/random.ts';
import { randomId } from '../../matches/ids.ts';
import { NO_SERVER, personIn } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { type Clock, DAY } from '../../platform/clock.ts';
import type { JobType, NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import { opponentIn } from './opponent.ts';
import { lockEntrants } from './queries/entrants.ts';
import * as rows from './queries/reports.ts';

export const REPORT_REASONS = ['name', 'stalling', 'cheating', 'boosting'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const MOST_REPORTS_A_DAY = 5;
const KEPT_FOR = 90 * DAY;

/** What the host is told. It does not say who reported. */
export interface Report {
  readonly matchId: string;
  readonly reason: string;
  readonly reportedId: string;
  /** The name that was shown, if that is what the report is about. */
  readonly name: string | undefined;
  /** How many people have a stored report about this person. */
  readonly reporters: number;
}

/** Tells the host of a report, and much later deletes it. Its subject is the report, and its data whether the host knows. */
const HANDLE_REPORT: JobType<boolean> = {
  name: 'handle-report',
  parseData: (json) => z.boolean().parse(json),
  firstData: false,
};

export interface ReportsSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule'>;
  readonly matches: Pick<Matches, 'find'>;
  /** If it throws, or the bot crashes, it is called again. */
  tellHost(report: Report, id: string): unknown;
}

export class Reports {
  constructor(private readonly setup: ReportsSetup) {
    setup.jobs.handle(HANDLE_REPORT, { run: (id, isTold) => (isTold ? this.#drop(id) : this.#tell(id)) });
  }

  /** Reports the user's opponent of this match. */
  async add(
    userId: string,
    matchId: string,
    reason: ReportReason,
  ): Promise<'reported' | 'already' | 'too-many' | 'no-opponent'> {
    const { store, matches, jobs, random, clock } = this.setup;
    const opponent = opponentIn(await matches.find(matchId), userId);
    return store.write(async (db) => {
      if (!opponent || (await lockEntrants(db, [userId, opponent.userId])).size < 2) return 'no-opponent';
      const now = clock.now();
      const made = await rows.reportsBy(db, userId);
      if (made.some(({ match_id }) => match_id === matchId)) return 'already';
      if (made.filter(({ reported_at }) => Math.abs(now - reported_at) < DAY).length >= MOST_REPORTS_A_DAY)
        return 'too-many';
      const id = randomId(random);
      await rows.insertReport(db, {
        id,
        match_id: matchId,
        user_id: userId,
        opponent_id: opponent.userId,
        reason,
        reported_at: now,
      });
      await jobs.schedule(db, HANDLE_REPORT, {
        subject: id,
        owner: { serverId: NO_SERVER },
        dueAt: now,
        data: false,
      });
      return 'reported';
    });
  }

  async #tell(id: string): Promise<NextStep<boolean>> {
    const { store, matches, clock } = this.setup;
    const report = await store.read((db) => rows.findReport(db, id));
    if (!report) return null;
    const { match_id: matchId, opponent_id: reportedId, reason } = report;
    const match = reason === 'name' ? await matches.find(matchId) : null;
    const name = (match && personIn(match, reportedId)?.name) || undefined;
    const reporters = await store.read((db) => rows.countReporters(db, reportedId));
    await this.setup.tellHost({ matchId, reason, reportedId, name, reporters }, id);
    return { dueAt: clock.now() + KEPT_FOR, data: true };
  }

  async #drop(id: string): Promise<null> {
    await this.setup.store.write((db) => rows.deleteReport(db, id));
    return null;
  }
}
