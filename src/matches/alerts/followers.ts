import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import type { NextStep } from '../../platform/jobs/job.ts';
import type { Db } from '../../platform/store/schema.ts';
import { isBoundElsewhere } from '../heists/voters.ts';
import { heistWeekOf } from '../heists/week.ts';
import { isOpen, type RunMatch } from '../match.ts';
import type { Alert, AlertKey, Topic } from '../queries/alerts.ts';
import * as rows from '../queries/alerts.ts';
import { readPings, readTimeZone } from '../queries/people.ts';
import type { VoteRow } from '../queries/votes.ts';
import {
  type Alerts,
  type AlertsSetup,
  CHECK_FOLLOWERS,
  keyIn,
  MOST_UNANSWERED,
  subjectOf,
  whenAwake,
} from './alerts.ts';
import { type LastVote, lastVoteOf } from './last-vote.ts';

/** Somebody who has just followed or voted knows of the run, and may still be looking at it. */
const LEFT_ALONE = HOUR;
const CHECK_EVERY = 30 * MINUTE;
const CHECK_AT_MOST_EVERY = 2 * MINUTE;
const HEAD_START = 2 * CHECK_AT_MOST_EVERY;
const FOLLOWERS_A_STEP = 100;

/** A call to vote. */
export interface Call {
  readonly alert: Alert;
  readonly match: RunMatch;
  readonly lastVote: LastVote | null;
}

/** To follow a weekly heist is to follow all of that server's. */
export const topicOf = (match: RunMatch): Topic =>
  heistWeekOf(match) === null
    ? { kind: 'run', subject: match.id }
    : { kind: 'heist', subject: match.serverId };

const othersOf = (alert: Alert, follows: readonly Alert[]) =>
  follows.filter((other) => other.user_id === alert.user_id && subjectOf(other) !== subjectOf(alert));

/** A person gets one call a day, whatever they follow. The run that has waited longest has the first chance. */
function earliestCall(alert: Alert, follows: readonly Alert[], now: number): number {
  const others = othersOf(alert, follows);
  const lastCall = Math.max(alert.alerted_at, ...others.map(({ alerted_at }) => Math.min(alerted_at, now)));
  const ahead = others.filter(({ state, alerted_at }) => state === 'on' && alerted_at < alert.alerted_at);
  return Math.max(lastCall + DAY + ahead.length * HEAD_START, alert.active_at + LEFT_ALONE);
}

/** Backing a plan is a vote in each of its ballots. */
const wantsVote = ({ id, status, timer, run }: RunMatch, votes: readonly VoteRow[]) =>
  status === 'playing' &&
  timer?.kind !== 'act' &&
  !votes.some(({ match_id, ballot, action }) => match_id === id && ballot >= run.ballot && action !== null);

/** Finds out whom to call to a run. It looks at intervals, so that a vote costs no more for having followers. */
export class Followers {
  constructor(
    private readonly setup: AlertsSetup,
    private readonly alerts: Alerts,
  ) {
    setup.jobs.handle(CHECK_FOLLOWERS, { run: (subject, after) => this.#checkSome(keyIn(subject), after) });
  }

  /** Asked again just before the call is sent, which may be long after it was found to be due. */
  async due(key: AlertKey): Promise<Call | null> {
    const { store, matches, clock } = this.setup;
    const match = await this.#openRun(key);
    const { alert, votes } = await store.write(async (db) => {
      await rows.lockAlertsOf(db, key.user_id);
      const stored = await rows.findAlert(db, key);
      const votes = await rows.votesOnTopic(db, key, [key.user_id]);
      const follows = await rows.followsOf(db, [key.user_id]);
      const alert = stored?.state === 'on' && (await this.#ifDue(db, stored, match, votes, follows));
      // Until this call is noted as sent, nothing else would keep another from going out beside it.
      for (const other of alert ? othersOf(alert, follows) : [])
        await rows.updateAlert(db, other, { active_at: clock.now() });
      return { votes, alert };
    });
    if (!alert || !match) return null;
    const vote = votes.find(({ ballots }) => ballots > 0);
    const votedIn = vote && (vote.match_id === match.id ? match : await matches.find(vote.match_id));
    const lastVote =
      vote && votedIn?.kind === 'run' ? await store.read((db) => lastVoteOf(db, votedIn, vote)) : null;
    return { alert, match, lastVote };
  }

  async #openRun({ kind, subject }: Topic): Promise<RunMatch | null> {
    const { store, matches } = this.setup;
    const id = kind === 'run' ? subject : await store.read((db) => rows.openWeeklyHeistId(db, subject));
    const match = id ? await matches.find(id) : null;
    return match?.kind === 'run' && isOpen(match) ? match : null;
  }

  async #checkSome(topic: Topic, after: string): Promise<NextStep<string>> {
    const { store, clock } = this.setup;
    const match = await this.#openRun(topic);
    return store.write(async (db) => {
      if (!match && topic.kind === 'run') {
        // Its last calls count against their followers' limit for a day.
        const isStillCounted = await rows.wasAlertedSince(db, topic, clock.now() - DAY);
        return isStillCounted
          ? { dueAt: clock.now() + DAY, data: '' }
          : rows.deleteTopic(db, topic).then(() => null);
      }
      const followers = await rows.alertsAfter(db, topic, after, FOLLOWERS_A_STEP);
      // Those who have stopped following a run are deleted with the others when it is over.
      if (followers.length === 0 && after === '' && topic.kind === 'heist') return null;
      const userIds = followers.map(({ user_id }) => user_id);
      const votes = userIds.length > 0 ? await rows.votesOnTopic(db, topic, userIds) : [];
      const follows = userIds.length > 0 ? await rows.followsOf(db, userIds) : [];
      for (const follower of followers) {
        const theirs = votes.filter(({ user_id }) => user_id === follower.user_id);
        if (await this.#ifDue(db, follower, match, theirs, follows))
          await this.alerts.sendIfDue(db, follower);
      }
      const now = clock.now();
      const last = userIds[FOLLOWERS_A_STEP - 1];
      if (last) return { dueAt: now, data: last };
      // Without this, each day's call would come half an hour after the last.
      const next = Math.min(
        now + CHECK_EVERY,
        ...followers.map((follower) => earliestCall(follower, follows, now)).filter((time) => time > now),
      );
      return { dueAt: Math.max(next, now + CHECK_AT_MOST_EVERY), data: '' };
    });
  }

  /** The alert, if a call is due. It notes on the way that the follower has voted, or has ignored the last call. */
  async #ifDue(
    db: Db,
    alert: Alert,
    match: RunMatch | null,
    votes: readonly VoteRow[],
    follows: readonly Alert[],
  ): Promise<Alert | null> {
    const now = this.setup.clock.now();
    const progress = votes.reduce((sum, { ballots }) => sum + ballots, 0);
    if (progress !== alert.progress)
      return rows.updateAlert(db, alert, { progress, active_at: now, unanswered: 0 }).then(() => null);
    // A time that was stored while the clock ran ahead would keep the follower waiting for it.
    const { alerted_at, active_at } = alert;
    if (Math.max(alerted_at, active_at) > now)
      await rows.updateAlert(db, alert, {
        alerted_at: Math.min(alerted_at, now),
        active_at: Math.min(active_at, now),
      });
    if (now < earliestCall(alert, follows, now)) return null;
    if (alert.unanswered >= MOST_UNANSWERED)
      return rows.updateAlert(db, alert, { state: 'ignored' }).then(() => null);
    if (!match || !wantsVote(match, votes) || !(await readPings(db, alert.user_id))) return null;
    if (await isBoundElsewhere(db, match, alert.user_id, now)) return null;
    return whenAwake(await readTimeZone(db, alert.user_id), now) === now ? alert : null;
  }
}
