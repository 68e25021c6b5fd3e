import { closeAsGone } from '../../matches/play/end-match.ts';
import { failureOf, isWorthRetrying } from '../discord/errors.ts';
import { type Words, wordsNamed } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type Repost, syncBoard } from './sync-board.ts';
import { syncReminder, syncResult } from './sync-notices.ts';
import { syncProposals } from './sync-proposals.ts';
import { type Adopting, type Answering, adoptMessage, syncTokenBoard } from './token-board.ts';

/** Why a board is synced, other than that its match changed. `duplicate`: a crash left a second copy of the board. `outdated`: its text has changed. */
export type SyncReason =
  | Repost
  | Answering
  | Adopting
  | { readonly type: 'outdated' }
  | { readonly type: 'deleted' | 'duplicate'; readonly messageId: string };

/** Makes a board display a stored match. It is safe to repeat, and throws only if another try may work. */
export async function syncMatch(attempt: SyncAttempt, reason: SyncReason | null): Promise<void> {
  const { serverId, language, reach } = attempt.board;
  const { revision } = attempt.match;
  const serversWords = await attempt.setup.publicWords(serverId);
  const words = wordsNamed(language, serversWords.look) ?? serversWords;
  if (revision > attempt.display.revision) attempt.message.note({ deletions: 0 });
  try {
    if (reason?.type === 'outdated') attempt.record({ revision: 0 });
    if (reason?.type === 'adopt') await adoptMessage(attempt, reason);
    if (reach === 'bot') await syncMessages(attempt, words, reason);
    else await syncTokenBoard(attempt, words, reason && 'request' in reason ? reason : null);
    attempt.recordSynced();
  } catch (error) {
    if (isWorthRetrying(error)) throw error;
    await giveUp(attempt, error);
  } finally {
    await attempt.save();
  }
}

async function syncMessages(attempt: SyncAttempt, words: Words, reason: SyncReason | null): Promise<void> {
  const { message, reminder, result, proposals } = attempt;
  for (const living of [message, reminder, result, proposals]) await living.recover();
  if (reason) recordReason(attempt, reason);
  await syncBoard(attempt, words, reason?.type === 'repost' ? reason : null);
  await syncResult(attempt, words);
  // A replaced board must not stay while the reminder's edit waits for a limit to end.
  await message.deleteOld();
  await syncProposals(attempt, words);
  await proposals.deleteOld();
  await syncReminder(attempt, words);
  for (const living of [reminder, result]) await living.deleteOld();
}

function recordReason(attempt: SyncAttempt, reason: SyncReason): void {
  const { messageId } = attempt.display;
  if (reason.type === 'duplicate' && messageId !== null && reason.messageId !== messageId)
    attempt.message.deleteLater(reason.messageId);
  if (reason.type === 'deleted') attempt.proposals.noteDeleted(reason.messageId);
  if (reason.type === 'deleted' && reason.messageId === messageId) {
    attempt.message.noteDeleted(messageId);
    // Revision 0 marks the board as outdated, in case this attempt fails.
    attempt.record({ version: -1, revision: 0 });
  }
}

async function giveUp(attempt: SyncAttempt, error: unknown): Promise<void> {
  const { match, setup } = attempt;
  const failure = failureOf(error);
  const level = failure === 'rejected' ? 'error' : 'info';
  setup.log[level]({ err: error, matchId: match.id }, 'Discord refused a message');
  if (failure === 'channel-gone' && attempt.board.viewerId === null)
    await setup.matches.change(match.id, null, closeAsGone);
  attempt.record({ revision: match.revision, blocked: true });
}
