import { crc32 } from 'node:zlib';
import { isStarted } from '../../matches/match.ts';
import { failureOf, lacksPermission, tolerate } from '../discord/errors.ts';
import type { Responder } from '../discord/responder.ts';
import { matchMessage } from '../features/match-views.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import { type Announcement, announcementOf } from './turn-ping.ts';

/** The board is to be posted anew, as the answer to `reply` if that is given and still possible. */
export interface Repost {
  readonly type: 'repost';
  readonly reply: Responder | null;
}

/** So that the bot never duels with another that deletes its messages. */
const MOST_REVIVALS = 3;

/** The latest interaction tells whether pictures are allowed. Without one, only trying does. */
export async function showBoard(pass: SyncAttempt, words: Words, repost: Repost | null): Promise<void> {
  const witness = repost?.reply ?? (pass.lease?.subject ? pass.lease : null);
  const mayAttach = witness?.mayAttach ?? true;
  try {
    await send(pass, words, repost, mayAttach);
  } catch (error) {
    if (!mayAttach || !isStarted(pass.match) || !lacksPermission(error)) throw error;
    await send(pass, words, repost, false);
  }
}

async function send(
  pass: SyncAttempt,
  words: Words,
  repost: Repost | null,
  mayAttach: boolean,
): Promise<void> {
  const { match, setup } = pass;
  const shown = match.display;
  if (match.stopReason === 'channel-gone' || (!repost && !shown.messageId && shown.revivals > MOST_REVIVALS))
    return;

  const message = matchMessage(match, words, mayAttach);
  const digest = crc32(JSON.stringify([match.version, message.content, message.components]));
  const announcement = await announcementOf(match, setup.people);
  if (shown.messageId && !repost && !announcement && digest === shown.digest) return;

  const drawingBegan = performance.now();
  const view = { files: await message.drawFiles(), ...message };
  if (view.files.length > 0) setup.metrics.rendered(performance.now() - drawingBegan);
  if (repost) await replace(pass, view, repost.reply, announcement);
  else if (announcement) await announce(pass, view, announcement);
  else if (!(await edit(pass, view)) && match.status !== 'closed') await replace(pass, view, null, null);

  pass.note({ digest, version: match.version });
  if (shown.version !== match.version) pass.note({ seenAt: setup.clock.now() });
  if (announcement) pass.note({ announced: announcement.mark });
}

async function announce(pass: SyncAttempt, view: View, announcement: Announcement): Promise<void> {
  try {
    await replace(pass, view, null, announcement);
  } catch (error) {
    if (failureOf(error) !== 'forbidden' || !(await edit(pass, view))) throw error;
  }
}

/** False when there is no message that can be edited. */
async function edit({ lease, match, setup }: SyncAttempt, view: View): Promise<boolean> {
  const { messageId } = match.display;
  if (messageId === null) return false;
  try {
    const viaClick =
      lease?.subject === messageId &&
      (await lease.update(view).catch(tolerate('token-dead', 'forbidden'))) !== null;
    if (!viaClick) await setup.channels.edit(match.channelId, messageId, view);
    return true;
  } catch (error) {
    tolerate('message-gone', 'cannot-edit')(error);
    return false;
  }
}

async function replace(
  pass: SyncAttempt,
  board: View,
  reply: Responder | null,
  announcement: Announcement | null,
) {
  const view = { ...board, notify: announcement?.notify };
  const { messageId: old, announced } = pass.display;
  await pass.intend(announcement?.mark);
  const messageId = (await reply?.publicly(view).catch(tolerate('token-dead'))) ?? (await pass.post(view));
  pass.note({ messageId, sending: null, announced: announcement?.mark ?? announced });
  if (old && old !== messageId) pass.discard(old);
  await pass.save();
}
