import { isStarted } from '../../matches/match.ts';
import { failureOf, tolerate } from '../discord/errors.ts';
import { linkTo } from '../messages/names.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { userToPing } from './turn-ping.ts';

/** Posts the result, once. */
export async function syncResult(attempt: SyncAttempt, words: Words): Promise<void> {
  const { match, latestInteraction, setup } = attempt;
  const hasResult =
    match.status === 'finished' || match.stopReason === 'agreed' || match.stopReason === 'moderator';
  if (!hasResult || !isStarted(match) || attempt.display.resultPosted) return;
  const view = await setup.views.result(match, words);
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

/** Posts a reminder when a player's time is nearly up, and removes it when it no longer applies. */
export async function syncReminder(attempt: SyncAttempt, words: Words): Promise<void> {
  const { match, setup } = attempt;
  const { reminder, messageId: boardId } = attempt.display;
  const userId = match.timer?.reminded ? await userToPing(attempt) : null;
  if (reminder && (!userId || reminder.version !== match.version)) {
    attempt.record({ reminder: null });
    attempt.deleteLater(reminder.messageId);
  }
  if (!userId || attempt.display.reminder) return;
  await attempt.prepareToPost();
  const messageId = await attempt.post(setup.views.reminder(match, words, userId, linkTo(match, boardId)));
  attempt.record({ reminder: { version: match.version, messageId }, sending: null });
}
