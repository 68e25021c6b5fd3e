import type { Accounts } from '../../../../accounts/accounts.ts';
import { activeEntrants, type Cup, finalOf, isOpenCup } from '../../../../community/cups/cup.ts';
import { isCalling } from '../../../../community/cups/rules/timing.ts';
import { isStarted } from '../../../../matches/match.ts';
import { type Clock, isRecent, SECOND } from '../../../../platform/clock.ts';
import type { NextStep } from '../../../../platform/jobs/job.ts';
import type { Bot } from '../../../bot.ts';
import { tolerate } from '../../../discord/errors.ts';
import { boardPicture } from '../../../messages/game/board-picture.ts';
import type { View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { giveChampionRole, type RoleNeeds } from '../honours/role.ts';
import { type BoardNeeds, keepBoardBelow } from '../tables/notices.ts';
import { hasNewPhase, type LivingMessageNeeds, syncLivingMessage } from './living-message.ts';
import { cupPicture } from './pictures.ts';
import { calledOffView, callView, playingView, podiumView, rulingView, signUpView } from './view.ts';

export type ShowNeeds = LivingMessageNeeds &
  RoleNeeds &
  BoardNeeds & {
    readonly bot: Pick<Bot, 'publicWords'>;
    readonly clock: Clock;
    readonly accounts: Pick<Accounts, 'wantsPings'>;
  };

/** Well inside the five edits in 5 s that Discord has been seen to allow a channel. */
const EDIT_EVERY = 2 * SECOND;
const WAIT_FOR_FINAL = 10 * SECOND;
/** As many as fit in a message, beside the longest name of a cup. */
const MENTIONS_A_CALL = 64;

/** Brings a cup's messages up to date. It is safe to repeat. */
export async function showCup(needs: ShowNeeds, cup: Cup): Promise<NextStep> {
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
  let display = await cupDisplays.get(cup.id);
  const hasNews = hasNewPhase(cup, display) || display.rulings < cup.rulings.length;
  if (!hasNews && isRecent(clock, display.shownAt, EDIT_EVERY))
    return { dueAt: display.shownAt + EDIT_EVERY, data: null };

  const words = await bot.publicWords(cup.serverId);
  if (isCalling(cup) && !display.hasCalled) await callEntrants(needs, words, cup);
  for (const [index, ruling] of cup.rulings.entries()) {
    if (index < display.rulings) continue;
    const messageId = await announcements
      .post(cup, `cup ${cup.id} ruling ${index}`, rulingView(words, cup, ruling))
      .catch(tolerate('rejected'));
    const final = cup.status === 'playing' ? finalOf(cup) : undefined;
    if (messageId && final?.channelId === cup.channelId)
      await keepBoardBelow(needs, cup.channelId, messageId);
  }
  display = { ...display, hasCalled: display.hasCalled || isCalling(cup), rulings: cup.rulings.length };
  display = await syncLivingMessage(needs, cup, display, await viewOf(needs, words, cup));
  await cupDisplays.save(cup.id, { ...display, shownAt: clock.now() });
  return null;
}

async function callEntrants({ accounts, announcements }: ShowNeeds, words: Words, cup: Cup): Promise<void> {
  const entrants = activeEntrants(cup);
  // Split before leaving anybody out, so that after a crash nobody can move to a later message and be pinged again.
  for (let first = 0; first < entrants.length; first += MENTIONS_A_CALL) {
    const users: string[] = [];
    for (const { userId } of entrants.slice(first, first + MENTIONS_A_CALL))
      if (await accounts.wantsPings(userId)) users.push(userId);
    if (users.length > 0)
      await announcements
        .post(cup, `cup ${cup.id} call ${first}`, callView(words, cup, users))
        .catch(tolerate('rejected'));
  }
}

async function viewOf(needs: ShowNeeds, words: Words, cup: Cup): Promise<View> {
  const matchId = finalOf(cup)?.matchId;
  // The cup's end comes after the final's result.
  if (matchId && !isOpenCup(cup)) await needs.presenter.whenIdle(matchId);
  if (cup.status === 'called-off') return calledOffView(words, cup);
  const withPicture = async (view: View) => ({ ...view, files: [await cupPicture(words, cup)] });
  if (cup.status === 'sign-up') return withPicture(signUpView(words, cup));
  if (cup.podium)
    return withPicture(podiumView(words, cup, cup.podium, await giveChampionRole(needs, words, cup)));
  const final = matchId ? await needs.matches.find(matchId) : null;
  if (!final || !isStarted(final) || final.channelId === cup.channelId)
    return withPicture(playingView(words, cup, false));
  return { ...playingView(words, cup, true), files: [await boardPicture(words, final, -1)] };
}
