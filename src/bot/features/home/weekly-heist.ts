import { closeIfAbandoned, weeklyPace } from '../../../community/home/heist-pace.ts';
import { allowsMatchesIn } from '../../../community/servers/channel-rules.ts';
import { WEEK_DAYS, weekOf } from '../../../matches/heists/week.ts';
import { isOpen, type Place } from '../../../matches/match.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { accessTo } from '../../discord/channel-access.ts';
import { tolerate } from '../../discord/errors.ts';
import type { Click } from '../../interactions/request.ts';
import type { Words } from '../../messages/words.ts';
import { NEEDED_FOR_THREADS } from './attempts.ts';
import { type ComingHeist, heistOverView, hiddenHeistView, threadName } from './heist-view.ts';
import type { HomeNeeds } from './needs.ts';

/** Without a thread the heist takes up the channel, so it is played in one sitting by those who are there. */
const IN_ONE_SITTING = { voteMs: MINUTE, roleId: null };

/** Clears the way for the week's heist, and gives what its post says. Null if there is none to announce. */
export async function comingHeist(needs: HomeNeeds, place: Place, week: number): Promise<ComingHeist | null> {
  const { bot, jobs, heists, records, servers } = needs;
  const { serverId, channelId } = place;
  // A heist that was still being played a week ago may have been abandoned since.
  for (const weeksAgo of [2, 1]) await closeAbandoned(needs, serverId, week - weeksAgo * WEEK_DAYS);
  const access = accessTo(bot.client, serverId, channelId);
  if (access && !allowsMatchesIn(await servers.settings(serverId), access.lineage)) return null;
  if (await heists.tryOf(serverId, week)) return null;

  const expedition = await records.expedition(serverId, week);
  const lastExpedition =
    expedition.leg.number === 1 ? await records.expeditionRank(serverId, week - WEEK_DAYS) : null;
  const lastRank = await records.heistRank(serverId, week - WEEK_DAYS);
  const hasThread = access?.missing(NEEDED_FOR_THREADS).length === 0;
  // For the thread and the board. They are counted first, so that the next homes already wait for them.
  if (hasThread) jobs.pace.use(2);
  return { expedition, hasThread, lastRank, lastExpedition };
}

/**
 * Starts the heist in a thread of its post, which leaves the home free for matches. False if the server has no room
 * for another thread or match.
 */
export async function openInThread(
  { channels, heists, presenter }: HomeNeeds,
  { serverId, channelId }: Place,
  messageId: string,
  words: Words,
  week: number,
): Promise<boolean> {
  const started = await channels
    .startThreadFrom(channelId, messageId, threadName(words, week))
    .then(() => true, tolerate('forbidden', 'no-room-for-thread', 'rejected', 'message-gone'));
  if (!started) return false;
  const { match, refusal } = await heists.openWeekly({ serverId, channelId: messageId }, weeklyPace(week));
  if (!refusal) await presenter.whenIdle(match.id);
  return !refusal;
}

async function closeAbandoned(
  { heists, matches, jobs, presenter }: HomeNeeds,
  serverId: string,
  week: number,
) {
  const heist = await heists.tryOf(serverId, week);
  if (!heist || !isOpen(heist)) return;
  // For the last edit of its board, and its result.
  jobs.pace.use(2);
  await matches.change(heist.id, null, closeIfAbandoned);
  await presenter.whenIdle(heist.id);
}

/** Leads to a week's heist wherever it is being played, or starts it here if the server has yet to try it. */
export async function playWeeklyHeist(needs: HomeNeeds, click: Click, week: number): Promise<void> {
  const { heists, matches, presenter, opener, clock } = needs;
  const { place, responder, words } = click;
  const heist = await heists.tryOf(place.serverId, week);
  const thisWeek = weekOf(clock.now());
  if (heist && isOpen(heist)) {
    const board = await matches.firstBoardOf(heist);
    if (!(await click.access.mayView(board.channelId)))
      return responder.privately(hiddenHeistView(words, week));
    return responder.privately({
      content: words('board-is-here', { link: await presenter.linkToBoard(board) }),
    });
  }
  if (heist || week !== thisWeek) return responder.privately(heistOverView(words, week, thisWeek));
  await opener.openRun(click, { ...DEFAULT_OPTIONS, format: 'heist' }, IN_ONE_SITTING);
}
