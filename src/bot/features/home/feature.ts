import { MAKE_POSTS, SYNC_STANDING } from '../../../community/home/homes.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { Feature } from '../../interactions/feature.ts';
import { PLAY_WEEKLY_HEIST } from './buttons.ts';
import { type EventNeeds, followHomeEvents } from './events.ts';
import { makePost, type PostsNeeds } from './posts.ts';
import { type SettingsNeeds, settingsButtons } from './settings-buttons.ts';
import { type StandingNeeds, syncStanding } from './standing-message.ts';
import { playWeeklyHeist } from './weekly-heist.ts';

type Needs = SettingsNeeds &
  PostsNeeds &
  StandingNeeds &
  EventNeeds & { readonly jobs: Pick<Jobs, 'handle'> };

export function homeFeature(needs: Needs): Feature {
  needs.jobs.handle(MAKE_POSTS, { run: (serverId, failures) => makePost(needs, serverId, failures) });
  needs.jobs.handle(SYNC_STANDING, { run: (serverId, failures) => syncStanding(needs, serverId, failures) });
  followHomeEvents(needs);
  return {
    buttons: [
      ...settingsButtons(needs),
      PLAY_WEEKLY_HEIST.onClick((click, week) => playWeeklyHeist(needs, click, week)),
    ],
  };
}
