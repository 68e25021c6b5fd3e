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
  if (stopReason !== 'idle' && stopReason !== 'abandoned') return true;
  const isAwaited = match.kind === 'table' && options.pace === 'relaxed';
  return isRated(match) || (isAwaited && people.some(({ presence }) => presence !== 'left'));
}

/** Posts the result, once. */
export async function syncResult(attempt: SyncAttempt, words: Words): Promise<void> {
  const { match, latestInteraction, setup } = attempt;
  if (!isStarted(match) || !hasResult(match) || attempt.display.resultPosted) return;
  const view = await setup.views.result(match, words, await resultPings(attempt));
  await attempt.prepareToPost();
  try {
    await attempt.post(view);
  } catch (error) {
    if (failureOf(error) !== 'forbidden' || !latestInteraction?.editableMessageId) throw error;
    // The board shows the outcome too, so a follow-up that may have arrived is not sent again.
    await latestInteraction.followUp(view).catch(tolerate('transient'));
  }
  attempt.record({ resultPosted: true, sending: null });
}

/** Posts a reminder when a player's time is nearly up, keeps it up to date, and removes it when it no longer applies. */
export async function syncReminder(attempt: SyncAttempt, words: Words): Promise<void> {
  const { board, match, setup } = attempt;
  const { reminder, messageId: boardId } = attempt.display;
  const userId = match.timer?.reminded ? await userToPing(attempt) : null;
  if (reminder && (!userId || reminder.version !== match.version)) {
    attempt.record({ reminder: null });
    attempt.deleteLater(reminder.messageId);
  }
  if (!userId) return;

  const view = setup.views.reminder(match, words, userId, linkTo(board, boardId));
  const digest = crc32(view.content);
  const posted = attempt.display.reminder;
  if (!posted) {
    await attempt.prepareToPost();
    attempt.record({
      reminder: { version: match.version, messageId: await attempt.post(view), digest },
      sending: null,
    });
  } else if (posted.digest !== digest) {
    // The board has been posted again, or the deadline has moved. An edit pings nobody.
    await setup.channels
      .edit(board.channelId, posted.messageId, view)
      .catch(tolerate('message-gone', 'cannot-edit'));
    attempt.record({ reminder: { ...posted, digest } });
  }
}
