import { MAKE_POSTS, SYNC_STANDING } from '../../../community/home/homes.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import { discordJob } from '../../discord/retries.ts';
import type { Feature } from '../../interactions/feature.ts';
import { PLAY_WEEKLY_HEIST } from './buttons.ts';
import { type EventNeeds, followHomeEvents } from './events.ts';
import { makePost, type PostsNeeds, skipPost } from './posts.ts';
import { type SettingsNeeds, settingsButtons } from './settings-buttons.ts';
import { type StandingNeeds, syncStanding } from './standing-message.ts';
import { playWeeklyHeist } from './weekly-heist.ts';

type Needs = SettingsNeeds &
  PostsNeeds &
  StandingNeeds &
  EventNeeds & { readonly jobs: Pick<Jobs, 'handle'> };

export function homeFeature(needs: Needs): Feature {
  needs.jobs.handle(
    MAKE_POSTS,
    discordJob(needs, {
      run: (serverId) => makePost(needs, serverId),
      afterGivingUp: (serverId) => skipPost(needs, serverId),
    }),
  );
  needs.jobs.handle(SYNC_STANDING, discordJob(needs, { run: (serverId) => syncStanding(needs, serverId) }));
  followHomeEvents(needs);
  return {
    buttons: [
      ...settingsButtons(needs),
      PLAY_WEEKLY_HEIST.onClick((click, week) => playWeeklyHeist(needs, click, week)),
    ],
  };
}
