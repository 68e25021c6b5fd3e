import { crc32 } from 'node:zlib';
import { SnowflakeUtil } from 'discord.js';
import { SECOND } from '../../platform/clock.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** A message this young takes a new proposal by an edit, so that a crowd's proposals are not a stream of posts. */
const SHORTEST_STAY = 10 * SECOND;

/**
 * Keeps a run's leading proposals in one message below its board, and removes it when there are none. A new proposal
 * brings it to the bottom of the chat. Its occasion is the number of proposals that had been posted when it last changed.
 */
export async function syncProposals(attempt: SyncAttempt, words: Words): Promise<void> {
  const { match, proposals: message, setup, display } = attempt;
  if (match.kind !== 'run') return;
  const { messageId, occasion } = message.record;
  const isYoung =
    messageId !== null && setup.clock.now() - SnowflakeUtil.timestampFrom(messageId) < SHORTEST_STAY;
  const posted = String(match.run.proposed ?? 0);
  const hasNew = posted !== occasion;
  const shown = setup.views.proposals(match, words);
  if (!shown) return message.remove();
  if (hasNew) message.note({ deletions: 0 });

  // Discord's ids rise with time.
  const isAboveBoard = messageId !== null && BigInt(messageId) < BigInt(display.messageId ?? 0);
  const mustMove = isAboveBoard || (hasNew && !isYoung);
  const { content, components = [] } = shown;
  const digest = crc32(JSON.stringify([match.version, content, components]));
  if (!mustMove && (message.shows(digest) || message.staysDeleted)) return;

  const view = { content, components, files: [await shown.drawPicture()], digest };
  if (mustMove) return message.replace(view, { occasion: posted });
  await message.updateAtOnce(view);
  message.note({ occasion: posted });
}
