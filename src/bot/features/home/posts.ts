import { nextPost, type PlannedPost } from '../../../community/home/calendar.ts';
import { isQuiet } from '../../../community/home/home.ts';
import { WEEK_DAYS } from '../../../matches/heists/week.ts';
import type { Place } from '../../../matches/match.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { sendWithFilesIfAllowed } from '../../boards/post-once.ts';
import { tolerate } from '../../discord/errors.ts';
import type { Words } from '../../messages/words.ts';
import { attempt } from './attempts.ts';
import { championsSection } from './champions-post.ts';
import { dailySection } from './daily-post.ts';
import { heistSection } from './heist-view.ts';
import type { HomeNeeds } from './needs.ts';
import { postOf } from './sections.ts';
import { isStandingOutdated } from './standing-message.ts';
import { comingHeist, openInThread } from './weekly-heist.ts';

type Periods = PlannedPost['periods'];

/** A weekly post keeps its key through the week, so that a retry on a later day does not make it again. */
function keyOf({ daily, ...weekly }: Periods): string {
  return Object.entries(Object.keys(weekly).length > 0 ? weekly : { daily })
    .flat()
    .join(' ');
}

/** After a crash it is called again, and must not post twice. */
async function post(needs: HomeNeeds, place: Place, words: Words, periods: Periods): Promise<void> {
  const { serverId, channelId } = place;
  const heist = periods.heist === undefined ? null : await comingHeist(needs, place, periods.heist);
  const others = [
    periods.champions !== undefined &&
      (await championsSection(needs, words, serverId, periods.champions - WEEK_DAYS)),
    periods.daily !== undefined && (await dailySection(needs, words, serverId, periods.daily)),
  ].filter((section) => !!section);
  const first = heist ? heistSection(words, heist) : others.shift();
  if (!first) return;
  const messageId = await needs.announcements.post(place, keyOf(periods), await postOf(first, ...others));
  if (!heist?.hasThread || (await openInThread(needs, place, messageId, words, heist.expedition.leg.week)))
    return;

  const threadless = await postOf(heistSection(words, { ...heist, hasThread: false }), ...others);
  await sendWithFilesIfAllowed(threadless, (view) => needs.channels.edit(channelId, messageId, view)).catch(
    tolerate('message-gone', 'cannot-edit'),
  );
}

/** Makes a home's post if one is due, and says when to come back. */
export async function makePost(needs: HomeNeeds, serverId: string): Promise<NextStep> {
  const { bot, clock, homes, jobs } = needs;
  const home = await homes.find(serverId);
  const next = nextPost(home, clock.now());
  // The tap that ends a quiet spell schedules this job again.
  if (!next || !home.channelId || isQuiet(home, clock.now())) return null;
  if (next.at > clock.now()) return { dueAt: next.at, data: null };
  if (needs.bans.hasServer(serverId)) return skipPost(needs, serverId);

  const place = { serverId, channelId: home.channelId };
  const words = await bot.publicWords(serverId);
  const outcome = await attempt(needs, place, () => post(needs, place, words, next.periods));
  if (outcome === 'stopped') return null;
  if (typeof outcome !== 'string') return outcome;

  const posted = { ...home.posted, ...next.periods };
  await homes.record(serverId, (stored) => ({ ...stored, posted, wasRefused: outcome === 'refused' }));
  if (isStandingOutdated(home, words)) {
    jobs.pace.use(2);
    await homes.refreshStandingMessage(serverId);
  }
  const following = nextPost({ ...home, posted }, clock.now());
  return following && { dueAt: following.at, data: null };
}

/** Passes over the post that is due, so that it does not hold up the next. */
export async function skipPost({ clock, homes }: HomeNeeds, serverId: string): Promise<NextStep> {
  const now = clock.now();
  await homes.record(serverId, (home) => {
    const next = nextPost(home, now);
    return next && next.at <= now ? { ...home, posted: { ...home.posted, ...next.periods } } : home;
  });
  return { dueAt: now, data: null };
}
