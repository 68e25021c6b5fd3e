import { closeAsGone } from '../../matches/play/end-match.ts';
import { failureOf, isWorthRetrying, tolerate } from '../discord/errors.ts';
import { type Words, wordsNamed } from '../messages/words.ts';
import { findLostMessage } from './lost-message.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type Repost, syncBoard } from './sync-board.ts';
import { syncReminder, syncResult } from './sync-notices.ts';
import { type Answering, syncTokenBoard } from './token-board.ts';

/** Why a board is synced, other than that its match changed. `duplicate`: a crash left a second copy of the board. */
export type SyncReason =
  Repost | Answering | { readonly type: 'deleted' | 'duplicate'; readonly messageId: string };

/** Makes a board display a stored match. It is safe to repeat, and throws only if another try may work. */
export async function syncMatch(attempt: SyncAttempt, reason: SyncReason | null): Promise<void> {
  const { serverId, language, reach } = attempt.board;
  const { revision, options } = attempt.match;
  const serversWords = await attempt.setup.publicWords(serverId);
  const words = wordsNamed(language ?? options.language, serversWords.look) ?? serversWords;
  if (revision > attempt.display.revision) attempt.record({ deletions: 0 });
  try {
    if (reach === 'bot') await syncMessages(attempt, words, reason);
    else await syncTokenBoard(attempt, words, reason && 'request' in reason ? reason : null);
    attempt.record({ revision, blocked: false, sending: null });
  } catch (error) {
    if (isWorthRetrying(error)) throw error;
    await giveUp(attempt, error);
  } finally {
    await attempt.save();
  }
}

async function syncMessages(attempt: SyncAttempt, words: Words, reason: SyncReason | null): Promise<void> {
  attempt.record(await findLostMessage(attempt));
  if (reason) recordReason(attempt, reason);
  await syncBoard(attempt, words, reason?.type === 'repost' ? reason : null);
  await syncResult(attempt, words);
  // A replaced board must not stay while the reminder's edit waits for a limit to end.
  await deleteOldMessages(attempt);
  await syncReminder(attempt, words);
  await deleteOldMessages(attempt);
}

function recordReason(attempt: SyncAttempt, reason: SyncReason): void {
  const { messageId: boardId, deletions } = attempt.display;
  if (reason.type === 'duplicate' && boardId !== null && reason.messageId !== boardId) {
    attempt.deleteLater(reason.messageId);
  }
  if (reason.type === 'deleted' && reason.messageId === boardId) {
    // Revision 0 marks the display as outdated, in case this attempt fails.
    attempt.record({ messageId: null, version: -1, revision: 0, deletions: deletions + 1 });
  }
}

async function deleteOldMessages(attempt: SyncAttempt): Promise<void> {
  for (const messageId of attempt.display.messagesToDelete) {
    await attempt.setup.channels
      .delete(attempt.board.channelId, messageId)
      .catch(tolerate('message-gone', 'cannot-edit', 'forbidden'));
    attempt.record({ messagesToDelete: attempt.display.messagesToDelete.filter((id) => id !== messageId) });
  }
}

async function giveUp(attempt: SyncAttempt, error: unknown): Promise<void> {
  const { match, setup } = attempt;
  const failure = failureOf(error);
  const level = failure === 'rejected' ? 'error' : 'info';
  setup.log[level]({ err: error, matchId: match.id }, 'Discord refused a message');
  if (failure === 'channel-gone' && attempt.board.viewerId === null)
    await setup.matches.change(match.id, null, closeAsGone);
  attempt.record({ revision: match.revision, blocked: true, sending: null });
}
