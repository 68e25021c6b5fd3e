import { type Clock, DAY, HOUR } from '../../platform/clock.ts';
import { cursorJobType, type JobType, jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { localDay, momentAt, wallTimeAt } from '../../platform/time-zones.ts';
import { isOpen, NO_SERVER, type Place } from '../match.ts';
import type { Matches } from '../matches.ts';
import type { Alert, AlertKey, AlertState, Topic } from '../queries/alerts.ts';
import * as rows from '../queries/alerts.ts';
import { isBarredOn } from '../queries/bars.ts';

/** Somebody who ignores this many direct messages in a row gets no more. */
export const MOST_UNANSWERED = 3;

/** Somebody who has a time zone gets direct messages only between these hours of it. */
const WAKING_HOURS = { from: 9, until: 22 };

/** Sends one person's direct message, if it is due when the job runs. Its subject is `subjectOf` their alert. */
export const SEND_ALERT: JobType = { ...jobType('send-alert'), isPaced: true };

/** Looks for the followers of a run or of a server's heists from whom a vote is wanted. */
export const CHECK_FOLLOWERS = cursorJobType('check-followers');

export const STREAK: Topic = { kind: 'streak', subject: '' };

export const subjectOf = ({ kind, subject, user_id }: AlertKey): string => `${kind} ${subject} ${user_id}`;

export function keyIn(jobSubject: string): AlertKey {
  const [kind, subject = '', user_id = ''] = jobSubject.split(' ');
  return { kind: kind as Topic['kind'], subject, user_id };
}

/** `now`, or the next morning if it is night in this zone. */
export function whenAwake(zone: string | null, now: number): number {
  if (zone === null) return now;
  const hour = (wallTimeAt(zone, now) % DAY) / HOUR;
  if (hour >= WAKING_HOURS.from && hour < WAKING_HOURS.until) return now;
  return momentAt(zone, localDay(zone, now) + Number(hour >= WAKING_HOURS.until), WAKING_HOURS.from);
}

export interface AlertsSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'cancel'>;
  readonly matches: Pick<Matches, 'find'>;
}

/** Who has asked to hear of what: a server's lobbies or weekly heists, a run, or the end of their streak. */
export class Alerts {
  constructor(private readonly setup: AlertsSetup) {}

  find(key: AlertKey): Promise<Alert | undefined> {
    return this.setup.store.read((db) => rows.findAlert(db, key));
  }

  /** All that a person has asked for and not stopped themselves, apart from runs that are over. */
  async of(userId: string): Promise<Alert[]> {
    const { store, matches } = this.setup;
    const listed = [];
    for (const alert of await store.read((db) => rows.alertsOf(db, userId))) {
      if (alert.state === 'off') continue;
      const run = alert.kind === 'run' && (await matches.find(alert.subject));
      if (run === false || (run && isOpen(run))) listed.push(alert);
    }
    return listed;
  }

  /** `place` is where they asked. A streak's reminder keeps none, since it outlasts any server. */
  start(key: AlertKey, place: Place | null, language: string): Promise<Alert | 'barred'> {
    const { store, clock, jobs } = this.setup;
    const { kind, subject } = key;
    return store.write(async (db) => {
      const now = clock.now();
      if (place && (await isBarredOn(db, place.serverId, key.user_id)))
        return this.#stop(db, key, 'barred').then(() => 'barred' as const);
      if (place) await ensureServer(db, place.serverId);
      const where = { guild_id: place?.serverId ?? null, channel_id: place?.channelId ?? null };
      const alert = await rows.switchOn(db, { ...key, ...where, language, active_at: now });
      if (kind === 'streak') await this.sendIfDue(db, alert);
      else if (kind !== 'lobby' && place)
        await jobs.schedule(db, CHECK_FOLLOWERS, {
          subject: `${kind} ${subject}`,
          owner: place,
          dueAt: now,
          data: '',
        });
      return alert;
    });
  }

  stop(key: AlertKey, state: Exclude<AlertState, 'on'> = 'off'): Promise<void> {
    return this.setup.store.write((db) => this.#stop(db, key, state));
  }

  stopAll(userId: string): Promise<void> {
    return this.setup.store.write(async (db) => {
      for (const alert of await rows.alertsOf(db, userId)) await this.#stop(db, alert, 'off');
    });
  }

  /** For somebody who is barred from a server's games or, with null, banned from all. */
  async stopOn(db: Db, serverId: string | null, userId: string): Promise<void> {
    for (const alert of await rows.alertsOf(db, userId)) {
      if (serverId === null) await this.#stop(db, alert, 'off');
      else if (alert.guild_id === serverId && alert.state === 'on') await this.#stop(db, alert, 'barred');
    }
  }

  /** Has a job find out at once whether a message is due, and send it. */
  sendIfDue(db: Db, alert: Alert): Promise<void> {
    const { jobs, clock } = this.setup;
    const owner = { serverId: alert.guild_id ?? NO_SERVER };
    return jobs.schedule(db, SEND_ALERT, {
      subject: subjectOf(alert),
      owner,
      dueAt: clock.now(),
      data: null,
    });
  }

  /** The direct messages that have worked for any of a person's alerts. */
  async chatOf(userId: string): Promise<string | null> {
    const all = await this.setup.store.read((db) => rows.alertsOf(db, userId));
    return all.find(({ chat_id }) => chat_id)?.chat_id ?? null;
  }

  /** Null when they no longer work. */
  noteChat(userId: string, chat_id: string | null): Promise<void> {
    return this.setup.store.write(async (db) => {
      for (const alert of await rows.alertsOf(db, userId)) await rows.updateAlert(db, alert, { chat_id });
    });
  }

  noteSent(alert: Alert, changes: Partial<Alert> = {}): Promise<void> {
    const { store, clock } = this.setup;
    const sent = { alerted_at: clock.now(), unanswered: alert.unanswered + 1, ...changes };
    return store.write((db) => rows.updateAlert(db, alert, sent));
  }

  async forget(db: Db, userId: string): Promise<void> {
    for (const alert of await rows.deleteAlertsOf(db, userId))
      await this.setup.jobs.cancel(db, SEND_ALERT, subjectOf(alert));
  }

  async #stop(db: Db, key: AlertKey, state: AlertState): Promise<void> {
    await rows.updateAlert(db, key, { state });
    await this.setup.jobs.cancel(db, SEND_ALERT, subjectOf(key));
  }
}
