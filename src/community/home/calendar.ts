import { WEEK_DAYS, weekOf } from '../../matches/heists/week.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { localDay, momentAt } from '../../platform/time-zones.ts';
import { type Home, isOn, SUBJECTS, type Subject } from './home.ts';

// Days and weeks are those of UTC here, as they are for puzzles and heists. The zone only says when in the day to post.

/** A weekly post that has missed its Monday still comes until Thursday. Later, too little of its week is left. */
const DAYS_FOR_WEEKLY_POSTS = 4;

function earlyInWeek(day: number): number | null {
  const week = weekOf(day * DAY);
  return day - week < DAYS_FOR_WEEKLY_POSTS ? week : null;
}

/** The day or week that a post on this day would be for, or null if none comes on this day. */
const PERIODS: Record<Subject, (day: number) => number | null> = {
  champions: earlyInWeek,
  heist: earlyInWeek,
  daily: (day) => day,
};

export interface PlannedPost {
  /** For each of its subjects, the number of the day, or of the week's Monday. */
  readonly periods: Partial<Record<Subject, number>>;
  readonly at: number;
}

/** The one moment in a UTC day at which a home posts. */
export function postTime({ zone, hour }: Pick<Home, 'zone' | 'hour'>, day: number): number {
  const start = day * DAY;
  const date = localDay(zone, start);
  const onThatDate = momentAt(zone, date, hour);
  const first = onThatDate >= start ? onThatDate : momentAt(zone, date + 1, hour);
  // When the clocks go back, the hour can jump from just before one UTC day to just after it.
  return first < start + DAY ? first : start + DAY - HOUR;
}

/** What a home posts next. It is due if its time has passed; nothing of an earlier day ever is. */
export function nextPost(home: Home, now: number): PlannedPost | null {
  if (!home.channelId || home.problem) return null;
  const today = Math.floor(now / DAY);
  // A time in the future was stored while the clock was wrong.
  const since = home.since > now ? 0 : home.since;
  for (let day = today; day <= today + WEEK_DAYS; day++) {
    const due = SUBJECTS.flatMap((subject) => {
      const period = PERIODS[subject](day);
      return period !== null && isOn(home, subject) && home.posted[subject] !== period
        ? [[subject, period]]
        : [];
    });
    if (due.length === 0) continue;
    const at = postTime(home, day);
    if (at > since) return { periods: Object.fromEntries(due), at };
  }
  return null;
}
