import { type APIMessage, ComponentType } from 'discord.js';
import { tolerate } from '../discord/errors.ts';
import { parseCustomId } from '../interactions/buttons.ts';
import { linkTo } from '../messages/names.ts';
import type { Display } from './display.ts';
import { CLOCK_SLACK } from './post-once.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** Looks for a message that was posted but whose id was never stored, and returns the changes to the display. */
export async function findLostMessage(attempt: SyncAttempt): Promise<Partial<Display>> {
  const { board, match, display, setup } = attempt;
  const { sending, messageId, reminder, messagesToDelete, posts, resultPosted } = display;
  if (!sending) return {};
  const messages = await setup.channels
    .ownSince(board.channelId, sending.at - CLOCK_SLACK)
    .catch(tolerate('forbidden'));
  const knownIds = [messageId, reminder?.messageId, ...messagesToDelete];
  const unknown = (messages ?? []).filter(({ id }) => !knownIds.includes(id));
  const find = (kind: Kind) => unknown.find((message) => kindOf(message, attempt) === kind)?.id;
  // The next post needs a new nonce, or Discord would return this message instead of posting it.
  const arrived = { sending: null, posts: posts + 1 };

  const [boardId, reminderId] = [find('board'), find('reminder')];
  if (boardId) {
    return {
      ...arrived,
      messageId: boardId,
      digest: 0,
      pinged: sending.pinged,
      messagesToDelete: messageId ? [...messagesToDelete, messageId] : messagesToDelete,
    };
  }
  if (find('result') && !resultPosted) return { ...arrived, resultPosted: true };
  if (reminderId) return { ...arrived, reminder: { version: match.version, messageId: reminderId } };
  return { sending: null };
}

type Kind = 'board' | 'result' | 'reminder';

function kindOf(
  { components = [], content }: APIMessage,
  { board, match, display, setup }: SyncAttempt,
): Kind | null {
  const verbs = components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((part) => ('custom_id' in part ? [parseCustomId(part.custom_id)] : []))
    .filter(({ parts }) => parts[0] === match.id)
    .map(({ verb }) => verb);
  if (verbs.includes(setup.views.resultVerb)) return 'result';
  if (verbs.length > 0) return 'board';
  return components.length === 0 && content.includes(linkTo(board, display.messageId)) ? 'reminder' : null;
}
