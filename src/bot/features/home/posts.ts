import { nextPost } from '../../../community/home/calendar.ts';
import { isQuiet, type Post } from '../../../community/home/home.ts';
import { WEEK_DAYS } from '../../../matches/heists/week.ts';
import type { Place } from '../../../matches/match.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import type { Words } from '../../messages/words.ts';
import { attempt } from './attempts.ts';
import { championsPost } from './champions-post.ts';
import { dailyPost } from './daily-post.ts';
import type { HomeNeeds } from './needs.ts';
import { isStandingOutdated } from './standing-message.ts';
import { postWeeklyHeist } from './weekly-heist.ts';

/** Makes the post for a day or a week. After a crash it is called again, and must not post twice. */
type Poster = (needs: HomeNeeds, place: Place, words: Words, period: number) => Promise<unknown>;

const POSTERS: Record<Post, Poster> = {
  async champions(needs, place, words, week) {
    const view = await championsPost(needs, words, place.serverId, week - WEEK_DAYS);
    if (view) await needs.announcements.post(place, `champions ${week}`, view);
  },
  heist: postWeeklyHeist,
  daily: async (needs, place, words, day) =>
    needs.announcements.post(place, `daily ${day}`, await dailyPost(needs, words, place.serverId, day)),
};

/** Makes a home's first due post, if there is one, and says when to come back. */
export async function makePost(needs: HomeNeeds, serverId: string): Promise<NextStep> {
  const { bot, clock, homes, jobs } = needs;
  const home = await homes.find(serverId);
  const next = nextPost(home, clock.now());
  // The tap that ends a quiet spell schedules this job again.
  if (!next || !home.channelId || isQuiet(home, clock.now())) return null;
  if (next.at > clock.now()) return { dueAt: next.at, data: null };

  const { post, period } = next;
  const place = { serverId, channelId: home.channelId };
  const words = await bot.publicWords(serverId);
  const outcome = await attempt(needs, place, () => POSTERS[post](needs, place, words, period));
  if (outcome === 'stopped') return null;
  if (typeof outcome !== 'string') return outcome;

  const posted = { ...home.posted, [post]: period };
  await homes.record(serverId, (stored) => ({ ...stored, posted, wasRefused: outcome === 'refused' }));
  if (isStandingOutdated(home, words)) {
    jobs.pace.use(2);
    await homes.refreshStandingMessage(serverId);
  }
  const following = nextPost({ ...home, posted }, clock.now());
  return following && { dueAt: following.at, data: null };
}

/** Passes over the post that is due, so that it does not hold up the others. */
export async function skipPost({ clock, homes }: HomeNeeds, serverId: string): Promise<NextStep> {
  const now = clock.now();
  await homes.record(serverId, (home) => {
    const next = nextPost(home, now);
    return next && next.at <= now ? { ...home, posted: { ...home.posted, [next.post]: next.period } } : home;
  });
  return { dueAt: now, data: null };
}
