import type { Responder } from '../discord/responder.ts';
import { withNotice } from '../messages/game/notice.ts';
import { clipped, DISCORD_LIMITS, lines, smallPrint } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { parseCustomId } from './buttons.ts';
import { type ClickInteraction, controlsOf } from './carried.ts';
import type { Handlers } from './feature.ts';

/**
 * Answers a click on a game's private screen with a sentence on that screen, since a message under it would push it out of
 * view. It needs no database. False for any other message, and once the click has been answered with something else.
 */
export async function tellInPlace(
  { buttons }: Handlers,
  { message }: ClickInteraction,
  { responder, words }: { responder: Responder; words: Words },
  text: string,
): Promise<boolean> {
  if (!message.flags.has('Ephemeral')) return false;
  const marks = controlsOf(message).map(
    ({ customId }) => buttons.get(parseCustomId(customId ?? '').verb)?.marks,
  );
  const { content } = message;
  if (!marks.includes('cover'))
    return marks.includes('board') && responder.reword(withNotice(words, content, text));
  const kept = clipped(content, DISCORD_LIMITS.content - smallPrint(text).length - 1);
  return responder.reword(content.includes(text) ? content : lines(kept, smallPrint(text)));
}
