import type { Logger } from 'pino';
import { type Alerts, keyIn, SEND_ALERT, subjectOf } from '../../../matches/alerts/alerts.ts';
import type { Followers } from '../../../matches/alerts/followers.ts';
import { NO_SERVER } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Alert, AlertKey } from '../../../matches/queries/alerts.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { StreakReminders } from '../../../practice/daily/reminder.ts';
import type { Announcements } from '../../boards/announcements.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Bot } from '../../bot.ts';
import type { Channels } from '../../discord/channels.ts';
import { failureOf, isWorthRetrying, tolerate } from '../../discord/errors.ts';
import { MemberAccess } from '../../discord/member-access.ts';
import { discordJob } from '../../discord/retries.ts';
import { UnlistedThreads } from '../../discord/unlisted-threads.ts';
import type { View } from '../../messages/view.ts';
import { wordsFor } from '../../messages/words.ts';
import { callView, greetingView, reminderView } from './messages.ts';

export interface SenderNeeds {
  readonly alerts: Alerts;
  readonly followers: Followers;
  readonly streakReminders: StreakReminders;
  readonly matches: Matches;
  readonly jobs: Jobs;
  readonly announcements: Announcements;
  readonly channels: Channels;
  readonly presenter: Presenter;
  readonly bot: Bot;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Sends the direct messages of alerts, at the pace that leaves Discord's limit to the matches. */
export class AlertSender {
  readonly #threads: UnlistedThreads;

  constructor(private readonly needs: SenderNeeds) {
    this.#threads = new UnlistedThreads(needs.channels, needs.clock);
    const run = (subject: string) => {
      const key = keyIn(subject);
      return key.kind === 'streak' ? this.#remind(key) : this.#call(key);
    };
    needs.jobs.handle(SEND_ALERT, discordJob(needs, { run }));
  }

  /** Finds out at once whether direct messages reach somebody who has just asked, unless that is known or the bot is busy. */
  async greet(alert: Alert): Promise<void> {
    const { alerts, jobs, clock } = this.needs;
    const known = await alerts.chatOf(alert.user_id);
    if (known) return alerts.noteChat(alert.user_id, known);
    if (jobs.pace.isUsedUp) return;
    jobs.pace.use(1);
    await this.#send(alert, `greeting ${clock.now()}`, greetingView(wordsFor(alert.language), alert)).catch(
      (error) => {
        if (!isWorthRetrying(error)) throw error;
      },
    );
  }

  async #remind({ user_id }: AlertKey): Promise<NextStep> {
    const { streakReminders, alerts, channels, jobs, clock } = this.needs;
    const due = await streakReminders.due(user_id);
    if (!due || 'laterAt' in due) return due && { dueAt: due.laterAt, data: null };
    const { alert, lastDay, serverId } = due;
    if (serverId) jobs.pace.use(1);
    const member =
      serverId &&
      (await channels.member(serverId, user_id).catch((error) => {
        if (isWorthRetrying(error)) throw error;
      }));
    const view = reminderView(wordsFor(alert.language), { ...due, serverId: member ? serverId : null });
    if (!(await this.#send(alert, String(lastDay), view))) return null;
    await alerts.noteSent(alert, { progress: lastDay, is_member: Number(Boolean(member)) });
    return { dueAt: clock.now(), data: null };
  }

  async #call(key: AlertKey): Promise<null> {
    const { followers, alerts, matches, presenter, channels, jobs, bot, clock } = this.needs;
    const call = await followers.due(key);
    const guild = call && bot.client.guilds.cache.get(call.match.serverId);
    // After an outage of the server, the next check of its followers finds this one again.
    if (!call || !guild?.available) return null;
    const { alert, match } = call;

    jobs.pace.use(1);
    const member = await guild.members
      .fetch({ user: key.user_id, cache: false, force: true })
      .catch(tolerate('rejected'));
    if (!member) return alerts.stop(key, 'left').then(() => null);
    const board = await matches.firstBoardOf(match);
    const origin = {
      guild,
      member,
      user: member.user,
      channel: null,
      channelId: null,
      memberPermissions: null,
    };
    if (!(await new MemberAccess(origin, this.#threads, channels, null).mayView(board.channelId)))
      return alerts.stop(key, 'hidden').then(() => null);

    const words = wordsFor(alert.language, (await bot.publicWords(guild.id)).look);
    const where = { serverName: guild.name, link: await presenter.linkToBoard(board), now: clock.now() };
    // The key stays the same until the call is noted, so a crash between the two sends no second one.
    if (await this.#send(alert, `${match.id} ${alert.alerted_at}`, callView(words, call, where)))
      await alerts.noteSent(alert);
    return null;
  }

  /** False if the person's direct messages are closed, which stops the alert: Discord bans a bot that is often refused. */
  async #send(alert: Alert, key: string, view: View): Promise<boolean> {
    const { alerts, announcements, channels, jobs } = this.needs;
    const { user_id: userId } = alert;
    const known = await alerts.chatOf(userId);
    try {
      if (!known) jobs.pace.use(1);
      const channelId = known ?? (await channels.openChat(userId));
      await announcements.post({ serverId: NO_SERVER, channelId }, `${subjectOf(alert)} ${key}`, view);
      if (alert.chat_id !== channelId) await alerts.noteChat(userId, channelId);
      return true;
    } catch (error) {
      if (isWorthRetrying(error)) throw error;
      await alerts.noteChat(userId, null);
      if (known && failureOf(error) === 'channel-gone') return this.#send(alert, key, view);
      if (failureOf(error) !== 'chat-closed') throw error;
      await alerts.stop(alert, 'closed');
      return false;
    }
  }
}
