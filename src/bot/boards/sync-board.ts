import { crc32 } from 'node:zlib';
import { isStarted } from '../../matches/match.ts';
import { failureOf, mayBeAboutFiles, OldEditsLimited, tolerate } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type TurnPing, turnPingOf } from './turn-ping.ts';

/** Post the board as a new message: as the answer to `reply` if that is given and still possible. */
export interface Repost {
  readonly type: 'repost';
  readonly reply: Responder | null;
}

/** A board that is deleted more often stays deleted until the match changes, so that we never fight another bot. */
const MOST_DELETIONS = 3;

/** Edits or posts the board, as text if the bot may not attach its picture. */
export async function syncBoard(attempt: SyncAttempt, words: Words, repost: Repost | null): Promise<void> {
  const { latestInteraction, match } = attempt;
  // An interaction carries the bot's permissions. Without a recent one, we find out by trying.
  const interaction = repost?.reply ?? (latestInteraction?.editableMessageId ? latestInteraction : null);
  const mayAttach = interaction?.mayAttach ?? true;
  try {
    await send(attempt, words, repost, mayAttach);
  } catch (error) {
    if (!mayAttach || !isStarted(match) || !mayBeAboutFiles(error)) throw error;
    await send(attempt, words, repost, false);
  }
}

async function send(attempt: SyncAttempt, words: Words, repost: Repost | null, mayAttach: boolean) {
  const { match, setup, display: before } = attempt;
  const staysDeleted = !repost && !before.messageId && before.deletions > MOST_DELETIONS;
  if (match.stopReason === 'channel-gone' || staysDeleted) return;

  const board = setup.views.board(match, words, mayAttach);
  // The picture shows the position, and who holds each seat.
  const seats = match.people.map(({ name, presence }) => [name, presence]);
  const digest = crc32(JSON.stringify([match.version, seats, board.content, board.components]));
  const ping = await turnPingOf(attempt);
  if (before.messageId && !repost && !ping && digest === before.digest) return;

  const drawingBegan = performance.now();
  const view = { files: await board.drawFiles(before.version), needsFiles: true, ...board };
  if (view.files.length > 0) setup.metrics.pictureRendered(performance.now() - drawingBegan);
  const withPing = ({ notify, isStart = false }: TurnPing): View => ({
    ...view,
    ...setup.views.board(match, words, mayAttach, { users: notify.users ?? [], isStart }),
    notify,
  });
  if (repost) await replace(attempt, ping ? withPing(ping) : view, repost.reply, ping);
  else if (ping) await replace(attempt, withPing(ping), null, ping).catch(editInstead(attempt, view));
  else await editOrReplace(attempt, view);

  attempt.record({ digest });
  attempt.recordShown();
  if (ping) attempt.record({ pinged: ping.pinged });
}

/**
 * A fresh board is free of the limit on editing old messages. A closed match is not worth a new message, so its edit
 * is tried again when the limit is over, like that of a board which the bot may not replace.
 */
async function editOrReplace(attempt: SyncAttempt, view: View): Promise<void> {
  const isClosed = attempt.match.status === 'closed';
  try {
    if (!(await edit(attempt, view)) && !isClosed) await replace(attempt, view, null, null);
  } catch (limit) {
    if (!(limit instanceof OldEditsLimited) || isClosed) throw limit;
    await replace(attempt, view, null, null).catch((error) => {
      throw failureOf(error) === 'forbidden' ? limit : error;
    });
  }
}

/** Where the bot may not post, the board is edited and the ping is lost. */
const editInstead = (attempt: SyncAttempt, view: View) => async (error: unknown) => {
  if (failureOf(error) !== 'forbidden' || !(await edit(attempt, view))) throw error;
};

/** False when there is no message that can be edited. */
async function edit({ latestInteraction, board, display, setup }: SyncAttempt, view: View): Promise<boolean> {
  const { messageId } = display;
  if (messageId === null) return false;
  try {
    const viaInteraction =
      latestInteraction?.editableMessageId === messageId &&
      (await latestInteraction.edit(view).catch(tolerate('token-expired', 'forbidden'))) !== null;
    if (!viaInteraction) await setup.channels.edit(board.channelId, messageId, view);
    return true;
  } catch (error) {
    tolerate('message-gone', 'cannot-edit')(error);
    return false;
  }
}

async function replace(attempt: SyncAttempt, view: View, reply: Responder | null, ping: TurnPing | null) {
  const { messageId: oldId, pinged } = attempt.display;
  await attempt.prepareToPost(ping?.pinged);
  const messageId =
    (await reply?.publicly(view).catch(tolerate('token-expired'))) ?? (await attempt.post(view));
  attempt.record({ messageId, sending: null, pinged: ping?.pinged ?? pinged });
  if (oldId && oldId !== messageId) attempt.deleteLater(oldId);
  await attempt.save();
}
