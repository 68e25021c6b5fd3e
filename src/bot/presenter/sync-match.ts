import { closeAsGone } from '../../matches/play/end-match.ts';
import { failureOf, tolerate } from '../discord/errors.ts';
import { findLostMessage } from './lost-message.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type Repost, showBoard } from './sync-board.ts';
import { showReminder, showResult } from './sync-notices.ts';

export type Occasion = Repost | { readonly type: 'deleted' | 'stray'; readonly messageId: string };

/** Makes a channel show a stored match. It throws only what is worth another try, and can simply be run again. */
export async function showMatch(pass: SyncAttempt, occasion: Occasion | null): Promise<void> {
  const { setup } = pass;
  const { serverId, revision } = pass.match;
  const words = await setup.publicWords(serverId);
  if (revision > pass.display.revision) pass.note({ revivals: 0 });
  try {
    pass.note(await findLostMessage(setup.channels, pass.match));
    if (occasion) takeNoteOf(pass, occasion);
    await showBoard(pass, words, occasion?.type === 'repost' ? occasion : null);
    await showResult(pass, words);
    await showReminder(pass, words);
    await tidy(pass);
    pass.note({ revision, blocked: false, sending: null });
  } catch (error) {
    await giveUpOrThrow(pass, error);
  } finally {
    await pass.save();
  }
}

function takeNoteOf(pass: SyncAttempt, occasion: Occasion): void {
  const { messageId: board, revivals } = pass.display;
  if (occasion.type === 'stray' && board !== null && occasion.messageId !== board)
    pass.discard(occasion.messageId);
  if (occasion.type === 'deleted' && occasion.messageId === board) {
    // Revision 0 keeps the match among the unshown, should this pass be cut off.
    pass.note({ messageId: null, version: -1, revision: 0, revivals: revivals + 1 });
  }
}

async function tidy(pass: SyncAttempt): Promise<void> {
  for (const messageId of pass.display.litter) {
    await pass.setup.channels
      .delete(pass.match.channelId, messageId)
      .catch(tolerate('message-gone', 'cannot-edit', 'forbidden'));
    pass.note({ litter: pass.display.litter.filter((id) => id !== messageId) });
  }
}

async function giveUpOrThrow(pass: SyncAttempt, error: unknown): Promise<void> {
  const { match, setup } = pass;
  const failure = failureOf(error);
  if (failure === 'passing') throw error;
  setup.log[failure === 'rejected' ? 'error' : 'info'](
    { err: error, matchId: match.id },
    'Discord refused a message',
  );
  const closed = failure === 'channel-gone' ? await setup.matches.change(match.id, null, closeAsGone) : null;
  pass.note({ revision: (closed?.match ?? match).revision, blocked: true, sending: null });
}
