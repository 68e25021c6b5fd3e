import { crc32 } from 'node:zlib';
import { isStarted, type Match } from '../../matches/match.ts';
import { isRated } from '../../matches/rated.ts';
import { failureOf, tolerate } from '../discord/errors.ts';
import { linkTo } from '../messages/names.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { resultPings, userToPing } from './turn-ping.ts';

/** A live match that nobody was playing any more ends quietly, unless that changed ratings. */
function hasResult(match: Match): boolean {
  const { status, stopReason, options, people } = match;
  if (status !== 'closed') return status === 'finished';
  if (stopReason === 'channel-gone' || stopReason === 'unseen' || stopReason === 'cancelled') return false;
  // Its board says why, and a result's buttons would all be refused.
  if (stopReason === 'banned') return false;
  if (stopReason !== 'idle' && stopReason !== 'abandoned') return true;
  const isAwaited = match.kind === 'table' && options.pace === 'relaxed';
  return isRated(match) || (isAwaited && people.some(({ presence }) => presence !== 'left'));
}

/** Posts the result, once. */
export async function syncResult(attempt: SyncAttempt, words: Words): Promise<void> {
  const { match, result, latestInteraction, setup } = attempt;
  if (!isStarted(match) || !hasResult(match) || result.record.occasion !== null) return;
  const view = await setup.views.result(match, words, await resultPings(attempt));
  await result.replace(view, { occasion: 'result' }).catch(async (error) => {
    if (failureOf(error) !== 'forbidden' || !latestInteraction?.editableMessageId) throw error;
    // The board shows the outcome too, so a follow-up that may have arrived is not sent again.
    await latestInteraction.followUp(view).catch(tolerate('transient'));
    result.note({ occasion: 'result' });
  });
}

/** Posts a reminder when a player's time is nearly up, keeps it up to date, and removes it when it no longer applies. */
export async function syncReminder(attempt: SyncAttempt, words: Words): Promise<void> {
  const { board, match, reminder, setup } = attempt;
  const userId = match.timer?.reminded ? await userToPing(attempt) : null;
  const occasion = String(match.version);
  if (!userId || reminder.record.occasion !== occasion) {
    reminder.remove();
    reminder.note({ occasion: null });
  }
  if (!userId) return;

  // Their own board lies just above it. A link would lead away from that, and its line would push it further up.
  const hasOwnBoard = (await setup.tokens.liveBoardsOf(userId)).some(
    ({ matchId, viewerId }) => matchId === match.id && viewerId === userId,
  );
  const text = setup.views.reminder(
    match,
    words,
    userId,
    hasOwnBoard ? '' : linkTo(board, attempt.display.messageId),
  );
  const view = { ...text, digest: crc32(text.content) };
  if (reminder.record.occasion === null) await reminder.replace(view, { occasion });
  // The board has been posted again, or the deadline has moved. An edit pings nobody.
  else if (!reminder.shows(view.digest)) await reminder.edit(view);
}
