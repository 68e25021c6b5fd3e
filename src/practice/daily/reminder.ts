import { type Alerts, MOST_UNANSWERED, STREAK, whenAwake } from '../../matches/alerts/alerts.ts';
import { type Alert, findAlert, updateAlert } from '../../matches/queries/alerts.ts';
import { isBarredOn } from '../../matches/queries/bars.ts';
import { readPings, readTimeZone } from '../../matches/queries/people.ts';
import { type Clock, DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { localDay, momentAt } from '../../platform/time-zones.ts';
import { lastDailyServer } from '../../records/queries/recaps.ts';
import { scoredTries } from './queries.ts';
import { readStreak } from './streak.ts';

const EVENING_HOUR = 19;
const LEAST_NOTICE = 3 * HOUR;
/** After an outage, a reminder that leaves less time than this is no longer sent. */
const TIME_TO_SOLVE = 10 * MINUTE;

export interface Reminder {
  readonly alert: Alert;
  readonly length: number;
  readonly endsAt: number;
  /** The day of the streak's last puzzle. */
  readonly lastDay: number;
  /** Where they last scored, unless they are barred there. */
  readonly serverId: string | null;
}

async function usualServer(db: Db, userId: string): Promise<string | null> {
  const serverId = await lastDailyServer(db, userId);
  return serverId === null || (await isBarredOn(db, serverId, userId)) ? null : serverId;
}

/** Where a puzzle counts that is played outside a server in answer to a reminder. */
export async function serverAfterReminder(db: Db, userId: string, now: number): Promise<string | null> {
  const alert = await findAlert(db, { ...STREAK, user_id: userId });
  return alert?.is_member && now <= alert.alerted_at + DAY ? usualServer(db, userId) : null;
}

/**
 * When to remind somebody whose streak ends at `endsAt`: on their last evening, or earlier if it ends in the daytime.
 * Without a time zone, it is the time of day at which they last solved a puzzle, and so were awake.
 */
export function reminderTime(endsAt: number, zone: string | null, solvedAt: number): number {
  const latest = endsAt - LEAST_NOTICE;
  if (zone === null) return Math.min(solvedAt + (Math.ceil((endsAt - solvedAt) / DAY) - 1) * DAY, latest);
  const day = localDay(zone, latest);
  const evening = momentAt(zone, day, EVENING_HOUR);
  if (evening <= latest) return evening;
  return whenAwake(zone, latest) === latest ? latest : momentAt(zone, day - 1, EVENING_HOUR);
}

/** Finds out when a streak needs its reminder. */
export class StreakReminders {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly alerts: Alerts,
  ) {}

  /** Call it when a person has scored, or changed their time zone. */
  async retime(db: Db, userId: string): Promise<void> {
    const alert = await findAlert(db, { ...STREAK, user_id: userId });
    if (alert?.state === 'on') await this.alerts.sendIfDue(db, alert);
  }

  /** The reminder to send now, or when to ask again. Null if there will be none before the person scores. */
  due(userId: string): Promise<Reminder | { laterAt: number } | null> {
    return this.store.write(async (db) => {
      const now = this.clock.now();
      let alert = await findAlert(db, { ...STREAK, user_id: userId });
      if (alert?.state !== 'on') return null;
      const tries = await scoredTries(db, [userId]);
      const [sentAt, answerBy] = [alert.alerted_at, alert.alerted_at + DAY];
      const isAnswered = tries.some(
        ({ scored_at }) => scored_at && scored_at >= sentAt && scored_at <= answerBy,
      );
      if (isAnswered && alert.unanswered > 0) {
        alert = { ...alert, unanswered: 0 };
        await updateAlert(db, alert, { unanswered: 0 });
      }
      if (alert.unanswered >= MOST_UNANSWERED)
        return now <= answerBy
          ? { laterAt: answerBy + 1 }
          : updateAlert(db, alert, { state: 'ignored' }).then(() => null);

      const { current, endsAt } = await readStreak(db, userId, now);
      const last = tries.findLast(({ points }) => points);
      if (endsAt === null || !last || last.day === alert.progress) return null;
      const zone = await readTimeZone(db, userId);
      const planned = reminderTime(endsAt, zone, last.scored_at ?? (last.day + 0.5) * DAY);
      const at = whenAwake(zone, Math.max(planned, now));
      if (at > endsAt - TIME_TO_SOLVE) return null;
      if (at > now) return { laterAt: at };
      if (!(await readPings(db, userId))) return { laterAt: now + HOUR };
      return { alert, length: current, endsAt, lastDay: last.day, serverId: await usualServer(db, userId) };
    });
  }
}
