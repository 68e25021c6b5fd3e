import { isStarted } from '../../matches/match.ts';
import { failureOf, tolerate } from '../discord/errors.ts';
import { reminderView } from '../features/play/reminder.ts';
import { resultView } from '../features/result/view.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { personToPing } from './turn-ping.ts';

export async function showResult(pass: SyncAttempt, words: Words): Promise<void> {
  const { match, lease, setup } = pass;
  const isNews =
    match.status === 'finished' || match.stopReason === 'agreed' || match.stopReason === 'moderator';
  if (!isNews || !isStarted(match) || match.display.resultPosted) return;
  const view = await resultView(setup, match, words);
  await pass.intend();
  try {
    await pass.post(view);
  } catch (error) {
    if (failureOf(error) !== 'forbidden' || !lease?.subject) throw error;
    // The board tells the outcome too, so a result that may have arrived is not sent again.
    await lease.followUp(view).catch(tolerate('passing'));
  }
  pass.note({ resultPosted: true, sending: null });
}

export async function showReminder(pass: SyncAttempt, words: Words): Promise<void> {
  const { match, setup } = pass;
  const { reminder } = match.display;
  const userId = match.timer?.reminded ? await personToPing(match, setup.people) : null;
  if (reminder && (!userId || reminder.version !== match.version)) {
    pass.note({ reminder: null });
    pass.discard(reminder.messageId);
  }
  if (!userId || pass.display.reminder) return;
  await pass.intend();
  const messageId = await pass.post(reminderView(match, userId, words));
  pass.note({ reminder: { version: match.version, messageId }, sending: null });
}
