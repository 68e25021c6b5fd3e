import { activeEntrants, type Cup, finalOf, isOpenCup } from '../../../community/cups/cup.ts';
import type { CupDisplay } from '../../../community/cups/displays.ts';
import { SHOW_CUP } from '../../../community/cups/jobs.ts';
import { gameTimerOf, isCalling } from '../../../community/cups/rules/timing.ts';
import type { LivingRecord } from '../../../community/living-record.ts';
import { cupOf, isStarted } from '../../../matches/match.ts';
import { isRecent, SECOND } from '../../../platform/clock.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { callEntrants } from '../../boards/call-entrants.ts';
import { keepBoardBelow } from '../../boards/keep-board-below.ts';
import { EDIT_EVERY, LivingMessage } from '../../boards/living-message.ts';
import { tolerate } from '../../discord/errors.ts';
import { watchChannels } from '../../events/watch-channels.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { relativeTime, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { giveChampionRole } from './honours.ts';
import { callOffAsGone, handleCupJob } from './job-step.ts';
import { calledOffView, playingView, podiumView, rulingView, signUpView } from './message-view.ts';
import type { CupNeeds } from './needs.ts';
import { cupPicture } from './pictures.ts';
import { cupName } from './text.ts';

/** Keeps each cup's message in its channel up to date. */
export function keepCupMessages(needs: CupNeeds): void {
  const { bot, tasks, cupDisplays, cups, matches } = needs;
  handleCupJob(needs, SHOW_CUP, (cup) => showCup(needs, cup));

  // A final that is played in a thread is shown on the cup's message.
  matches.onChange(({ match, boards }) => {
    const label = cupOf(match);
    const isInThread = !boards.some(({ id, channelId }) => id === match.id && channelId === label?.channelId);
    if (label?.isFinal && isInThread && match.status === 'playing')
      tasks.run(() => cups.showAgain({ id: label.id, serverId: match.serverId }));
  });

  watchChannels(needs, {
    openIn: (channelId) => cups.openIn(channelId),
    messageIdOf: async ({ id }: Cup) => (await cupDisplays.get(id)).message.messageId,
    showAgain: (cup) => cups.showAgain(cup),
    callOff: (cup) => callOffAsGone(needs, cup),
  });
  const showAll = () => cups.showAllAgain();
  bot.onNewSession(() => tasks.runUntilDone(showAll));
}

const WAIT_FOR_FINAL = 10 * SECOND;

/**
 * Changes when there is news for the whole channel: the call, the start, a round's results, a pause and the end. It is
 * null during a final, whose board has the bottom of the chat.
 */
function newsOf(cup: Cup): string | null {
  if (cup.status !== 'playing') return isCalling(cup) ? 'call' : cup.status;
  if (cup.pause) return 'paused';
  if (finalOf(cup)) return null;
  return `after ${cup.rounds.length - Number(gameTimerOf(cup)?.kind !== 'round')}`;
}

const hasFreshNews = (cup: Cup, { occasion }: LivingRecord) => (newsOf(cup) ?? occasion) !== occasion;

/** Brings a cup's messages up to date. It is safe to repeat. */
async function showCup(needs: CupNeeds, cup: Cup): Promise<NextStep> {
  const { cupDisplays, clock, bot, announcements } = needs;
  if (cup.callOffReason === 'channel-gone') return null;
  // A ruling that ends the final is carried out first, so that its result does not bury the podium.
  if (
    finalOf(cup) &&
    cup.endedAt !== null &&
    cup.openMatches.length > 0 &&
    isRecent(clock, cup.endedAt, WAIT_FOR_FINAL)
  )
    return { dueAt: clock.now() + SECOND, data: null };
  const display = await cupDisplays.get(cup.id);
  const hasNews = hasFreshNews(cup, display.message) || display.rulings < cup.rulings.length;
  if (!hasNews && isRecent(clock, display.shownAt, EDIT_EVERY))
    return { dueAt: display.shownAt + EDIT_EVERY, data: null };

  const words = await bot.publicWords(cup.serverId);
  if (isCalling(cup) && !display.hasCalled) {
    const text = words('cup-call', { name: cupName(words, cup), when: relativeTime(cup.timer?.at ?? 0) });
    await callEntrants(needs, cup, `cup ${cup.id} call`, text, activeEntrants(cup));
  }
  for (const [index, ruling] of cup.rulings.entries()) {
    if (index < display.rulings) continue;
    const messageId = await announcements
      .post(cup, `cup ${cup.id} ruling ${index}`, rulingView(words, cup, ruling))
      .catch(tolerate('rejected'));
    const final = cup.status === 'playing' ? finalOf(cup) : undefined;
    if (messageId && final?.channelId === cup.channelId)
      await keepBoardBelow(needs, cup.channelId, messageId);
  }
  const hasCalled = display.hasCalled || isCalling(cup);
  await syncMessage(
    needs,
    cup,
    { ...display, hasCalled, rulings: cup.rulings.length },
    await viewOf(needs, words, cup),
  );
  return null;
}

/** The message moves to the bottom of the chat with each piece of news, and is edited in between. */
async function syncMessage(needs: CupNeeds, cup: Cup, display: CupDisplay, view: View): Promise<void> {
  const { cupDisplays, channels, clock } = needs;
  const { id, channelId, revision } = cup;
  let { shownAt } = display;
  const save = (message: LivingRecord) => cupDisplays.save(id, { ...display, message, revision, shownAt });
  const message = new LivingMessage({ channels, clock, channelId, key: `cup ${id}`, save }, display.message);
  if (revision !== display.revision) message.note({ deletions: 0 });
  try {
    await message.recover();
    if (hasFreshNews(cup, message.record)) await message.replace(view, { occasion: newsOf(cup) });
    else await message.update(view);
    await message.deleteOld();
    shownAt = clock.now();
  } finally {
    await save(message.record);
  }
}

async function viewOf(needs: CupNeeds, words: Words, cup: Cup): Promise<View> {
  const matchId = finalOf(cup)?.matchId;
  // The cup's end comes after the final's result.
  if (matchId && !isOpenCup(cup)) await needs.presenter.whenIdle(matchId);
  if (cup.status === 'called-off') return calledOffView(words, cup);
  const withPicture = async (view: View) => ({ ...view, files: [await cupPicture(words, cup)] });
  if (cup.status === 'sign-up') return withPicture(signUpView(words, cup));
  if (cup.podium)
    return withPicture(podiumView(words, cup, cup.podium, await giveChampionRole(needs, words, cup)));
  const final = matchId ? await needs.matches.find(matchId) : null;
  if (!final || !isStarted(final) || (await needs.matches.firstBoardOf(final)).channelId === cup.channelId)
    return withPicture(playingView(words, cup, false));
  return { ...playingView(words, cup, true), files: [await boardPicture(words, final, -1)] };
}
