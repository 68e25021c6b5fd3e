import type { Logger } from 'pino';
import type { SignUps } from '../../../../community/runs/sign-ups.ts';
import type { Matches } from '../../../../matches/matches.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import type { Announcements } from '../../../boards/announcements.ts';
import type { Presenter } from '../../../boards/presenter.ts';
import type { Bot } from '../../../bot.ts';
import type { Channels } from '../../../discord/channels.ts';
import type { EventTasks } from '../../../events/event-tasks.ts';
import type { MatchOpener } from '../../../requests/match-opener.ts';
import type { StartNeeds } from '../../../requests/start-time/question.ts';

/** What the app gives to the screens and jobs of runs' sign-ups. */
export interface SignUpNeeds extends StartNeeds {
  readonly log: Logger;
  readonly jobs: Jobs;
  readonly matches: Matches;
  readonly signUps: SignUps;
  readonly bot: Bot;
  readonly tasks: EventTasks;
  readonly channels: Channels;
  readonly announcements: Announcements;
  readonly presenter: Presenter;
  readonly opener: MatchOpener;
}
