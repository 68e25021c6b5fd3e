import { isStarted } from '../../matches/match.ts';
import { failureOf, mayBeAboutFiles } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import type { Words } from '../messages/words.ts';
import { digestOf, type PictureMode } from './match-views.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type TurnPing, turnPingOf } from './turn-ping.ts';

/** Post the board as a new message: as the answer to `reply` if that is given and still possible. */
export interface Repost {
  readonly type: 'repost';
  readonly reply: Responder | null;
}

/** Edits or posts the board, as text if the bot may not attach its picture or is too busy to draw it. */
export async function syncBoard(attempt: SyncAttempt, words: Words, repost: Repost | null): Promise<void> {
  const { latestInteraction, match } = attempt;
  // An interaction carries the bot's permissions. Without a recent one, we find out by trying.
  const interaction = repost?.reply ?? (latestInteraction?.editableMessageId ? latestInteraction : null);
  const mayAttach = interaction?.mayAttach ?? true;
  try {
    await send(attempt, words, repost, mayAttach ? 'attached' : 'forbidden');
  } catch (error) {
    if (!mayAttach || !isStarted(match) || !mayBeAboutFiles(error)) throw error;
    await send(attempt, words, repost, 'forbidden');
  }
}

async function send(attempt: SyncAttempt, words: Words, repost: Repost | null, wanted: PictureMode) {
  const { match, message, setup } = attempt;
  if (match.stopReason === 'channel-gone' || (!repost && message.staysDeleted)) return;

  const ping = await turnPingOf(attempt);
  const isEdit = !repost && !ping && message.record.messageId !== null;
  const picture = wanted === 'attached' && isEdit && attempt.skipsPicture() ? 'later' : wanted;
  const board = await setup.views.board(match, words, picture);
  const digest = digestOf(match, board);
  if (!repost && !ping && message.shows(digest)) return;

  const view = { ...board, files: await attempt.drawFiles(board), needsFiles: true, digest };
  const withPing = async ({ notify, isStart = false }: TurnPing) => ({
    ...view,
    ...(await setup.views.board(match, words, picture, { users: notify.users ?? [], isStart })),
    notify,
  });
  attempt.record({ pinging: ping?.pinged ?? null });
  if (repost) {
    await message.replace(ping ? await withPing(ping) : view, { reply: repost.reply });
  } else if (ping) {
    await message.replace(await withPing(ping)).catch(async (error) => {
      // Where the bot may not post, the board is edited and the ping is lost.
      if (failureOf(error) !== 'forbidden' || !(await message.edit(view))) throw error;
      attempt.record({ pinged: ping.pinged, pinging: null });
    });
  } else {
    // A closed match is not worth a new message.
    await (match.status === 'closed' ? message.edit(view) : message.updateAtOnce(view));
  }
  if (message.shows(digest)) attempt.recordShown();
}
