import type { Logger } from 'pino';
import type { Homes } from '../../../community/home/homes.ts';
import type { Bans } from '../../../community/host/bans.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import type { Heists } from '../../../matches/heists/heists.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import type { Records } from '../../../records/records.ts';
import type { Announcements } from '../../boards/announcements.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Bot } from '../../bot.ts';
import type { Channels } from '../../discord/channels.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';

/** What the app gives to the screens and jobs of homes. */
export interface HomeNeeds {
  readonly clock: Clock;
  readonly log: Logger;
  readonly jobs: Jobs;
  readonly matches: Matches;
  readonly heists: Heists;
  readonly records: Records;
  readonly daily: Daily;
  readonly servers: Servers;
  readonly homes: Homes;
  readonly bans: Bans;
  readonly bot: Bot;
  readonly tasks: EventTasks;
  readonly channels: Channels;
  readonly announcements: Announcements;
  readonly presenter: Presenter;
  readonly opener: MatchOpener;
}
