import { DAY, HOUR } from '../../platform/clock.ts';
import { STAGE_NAMES, type StageName } from '../../practice/ladder/stages.ts';

export const WEEK = 7 * DAY;
/** Sooner than this is the same visit, even if it crosses midnight. */
const NEW_VISIT_AFTER = 12 * HOUR;

/** What one person did in the report's period. It lives only while the report is made. */
export class Trail {
  readonly times: number[] = [];
  hasBegun = false;
  firstFinishAt = Number.POSITIVE_INFINITY;
  readonly stagesTried = new Set<StageName>();
  readonly stagesWon = new Set<string>();
  lastStage: { name: StageName; at: number } | null = null;

  finished(at: number): void {
    this.hasBegun = true;
    this.firstFinishAt = Math.min(this.firstFinishAt, at);
  }

  playedStage(name: StageName, at: number): void {
    this.stagesTried.add(name);
    if (at >= (this.lastStage?.at ?? at)) this.lastStage = { name, at };
  }

  get arrivedAt(): number {
    return this.times.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  }
}

/** `of` leaves out those whose time for it is not yet over, whatever they have done, since either would skew the rate. */
export interface Share {
  readonly count: number;
  readonly of: number;
}

export function cohortOf(trails: readonly Trail[], now: number) {
  const people = trails.map((trail) => ({ trail, arrivedAt: trail.arrivedAt }));
  function share(from: number, until: number, timesOf: (trail: Trail) => readonly number[]): Share {
    const oldEnough = people.filter(({ arrivedAt }) => arrivedAt + until <= now);
    const did = oldEnough.filter(({ trail, arrivedAt }) =>
      timesOf(trail).some((at) => at >= arrivedAt + from && at < arrivedAt + until),
    );
    return { count: did.length, of: oldEnough.length };
  }
  return {
    newcomers: trails.length,
    beganGame: trails.filter(({ hasBegun }) => hasBegun).length,
    finishedGame: trails.filter(({ firstFinishAt }) => firstFinishAt <= now).length,
    finishedInFirstWeek: share(0, WEEK, ({ firstFinishAt }) => [firstFinishAt]),
    backInFirstWeek: share(NEW_VISIT_AFTER, WEEK, ({ times }) => times),
    backInSecondWeek: share(WEEK, 2 * WEEK, ({ times }) => times),
  };
}

export const stagesOf = (trails: readonly Trail[], now: number) =>
  STAGE_NAMES.map((stage) => {
    const tried = trails.filter(({ stagesTried }) => stagesTried.has(stage));
    const here = tried.filter(({ lastStage }) => lastStage?.name === stage);
    const stopped = here.filter(({ lastStage }) => lastStage && lastStage.at + WEEK <= now);
    const winners = (some: readonly Trail[]) => some.filter(({ stagesWon }) => stagesWon.has(stage)).length;
    return {
      stage,
      tried: tried.length,
      won: winners(tried),
      stoppedWithoutWin: stopped.length - winners(stopped),
      stoppedAfterWin: winners(stopped),
      stillHere: here.length - stopped.length,
    };
  });
