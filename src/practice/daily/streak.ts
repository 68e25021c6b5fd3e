import { DAY } from '../../platform/clock.ts';
import { type Outage, postponed } from '../../platform/cluster/outages.ts';
import { longOutagesSince } from '../../platform/store/queries/uptime.ts';
import type { Db } from '../../platform/store/schema.ts';
import { localDay, momentAt } from '../../platform/time-zones.ts';
import { solvedDays } from '../../records/queries/recaps.ts';
import { POINTS } from './attempt.ts';
import { dayOf } from './puzzle.ts';
import { type ScoredTry, scoredTries } from './queries.ts';

/** Daily puzzles solved in a row at the first try. It counts puzzles, so no change of time zone can add to it. */
export interface Streak {
  readonly current: number;
  readonly best: number;
  /** When the current streak ends unless another puzzle is solved. Null without one. */
  readonly endsAt: number | null;
}

type Score = Omit<ScoredTry, 'user_id'>;

/** Stored with a score, so that a later change of zone cannot shorten the streak. */
export const endOfNextDay = (zone: string, now: number): number => momentAt(zone, localDay(zone, now) + 2, 0);

/** The last puzzle that continues a streak whenever it is solved. Without a time zone, one may be skipped. */
const lastSafeDay = ({ day, next_day_ends_at }: Score) => day + (next_day_ends_at === null ? 2 : 1);

const usualEnd = (last: Score) => Math.max((lastSafeDay(last) + 1) * DAY, last.next_day_ends_at ?? 0);

/** Once the next puzzle is out, the time left to solve one stands still while the bot is down. */
const afterOutages = (last: Score, end: number, outages: readonly Outage[]) =>
  postponed(outages, (last.day + 1) * DAY, end);

const continues = (last: Score, next: Score, outages: readonly Outage[]) =>
  next.day <= lastSafeDay(last) ||
  next.day < dayOf(afterOutages(last, (lastSafeDay(last) + 1) * DAY, outages)) ||
  (next.scored_at !== null && next.scored_at < afterOutages(last, usualEnd(last), outages));

/** A miss after the puzzle's own day, as by looking at its solution, is no worse than leaving it unplayed. */
const isLateMiss = ({ points, scored_at, day }: Score) => !points && dayOf(scored_at ?? 0) > day;

/** `scores` are one person's. They and the `outages` are oldest first. */
export function streakOf(scores: readonly Score[], now: number, outages: readonly Outage[] = []): Streak {
  let run = 0;
  let best = 0;
  let last: Score | undefined;
  for (const score of scores) {
    // A score from a time when the clock ran ahead joins the streak when its day comes.
    if (score.day > dayOf(now) || isLateMiss(score)) continue;
    if (!score.points) run = 0;
    else run = last && continues(last, score, outages) ? run + 1 : 1;
    best = Math.max(best, run);
    last = score;
  }
  const endsAt = last && run > 0 ? afterOutages(last, usualEnd(last), outages) : 0;
  return now < endsAt ? { current: run, best, endsAt } : { current: 0, best, endsAt: null };
}

async function outagesDuring(db: Db, scores: readonly Score[]): Promise<Outage[]> {
  if (scores.length === 0) return [];
  return longOutagesSince(db, Math.min(...scores.map(({ day }) => day)) * DAY);
}

export async function readStreak(db: Db, userId: string, now: number): Promise<Streak> {
  const scores = await scoredTries(db, [userId]);
  return streakOf(scores, now, await outagesDuring(db, scores));
}

export async function readServerStreak(db: Db, serverId: string, now: number): Promise<Streak> {
  const days = await solvedDays(db, serverId);
  const scores = days.map(({ day }) => ({
    day,
    points: POINTS.solved,
    scored_at: null,
    next_day_ends_at: null,
  }));
  return streakOf(scores, now, await outagesDuring(db, scores));
}

/** The streak of each of these users, in two queries. */
export async function readStreaks(
  db: Db,
  userIds: readonly string[],
  now: number,
): Promise<Map<string, Streak>> {
  const scores = new Map(userIds.map((id): [string, Score[]] => [id, []]));
  const all = await scoredTries(db, userIds);
  const outages = await outagesDuring(db, all);
  for (const score of all) scores.get(score.user_id)?.push(score);
  return new Map([...scores].map(([id, theirs]) => [id, streakOf(theirs, now, outages)]));
}
