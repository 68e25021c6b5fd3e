import { type Cup, finalOf } from '../../../../community/cups/cup.ts';
import type { CupDisplay, CupDisplays } from '../../../../community/cups/displays.ts';
import { gameTimerOf, isCalling } from '../../../../community/cups/rules/timing.ts';
import type { Announcements } from '../../../boards/announcements.ts';
import type { Channels } from '../../../discord/channels.ts';
import { failureOf, mayBeAboutFiles, tolerate } from '../../../discord/errors.ts';
import type { View } from '../../../messages/view.ts';

export interface LivingMessageNeeds {
  readonly cupDisplays: CupDisplays;
  readonly channels: Pick<Channels, 'edit' | 'delete'>;
  readonly announcements: Pick<Announcements, 'post'>;
}

/** A message that is deleted more often stays deleted until the cup changes, so that we never fight another bot. */
const MOST_DELETIONS = 3;

/**
 * Changes when there is news for the whole channel: the call, the start, a round's results, a pause and the end. It is
 * null during a final, whose board has the bottom of the chat.
 */
export function phaseOf(cup: Cup): string | null {
  if (cup.status !== 'playing') return isCalling(cup) ? 'call' : cup.status;
  if (cup.pause) return 'paused';
  if (finalOf(cup)) return null;
  return `after ${cup.rounds.length - Number(gameTimerOf(cup)?.kind !== 'round')}`;
}

export const hasNewPhase = (cup: Cup, display: CupDisplay): boolean =>
  (phaseOf(cup) ?? display.phase) !== display.phase;

/** Edits the cup's message or, in a new phase or when it cannot be edited, posts it anew and deletes the old one. */
export async function syncLivingMessage(
  needs: LivingMessageNeeds,
  cup: Cup,
  before: CupDisplay,
  view: View,
): Promise<CupDisplay> {
  const { cupDisplays, announcements } = needs;
  const save = (display: CupDisplay) => cupDisplays.save(cup.id, display);
  let display = await deleteOld(needs, cup, before);
  if (cup.revision !== display.revision) display = { ...display, revision: cup.revision, deletions: 0 };
  if (display.messageId && !display.isPosting && !hasNewPhase(cup, display)) {
    const outcome = await edit(needs, cup, display.messageId, view);
    if (outcome === 'message-gone') display = { ...display, deletions: display.deletions + 1 };
    if (outcome === 'edited' || display.deletions > MOST_DELETIONS) return display;
  }

  const mayExist = display.isPosting;
  await save({ ...display, isPosting: true });
  const posts = display.posts + 1;
  const messageId = await announcements.post(cup, `cup ${cup.id} ${posts}`, view);
  if (mayExist) await edit(needs, cup, messageId, view);
  const phase = phaseOf(cup) ?? display.phase;
  const posted = await save({
    ...display,
    messageId,
    oldMessageId: display.messageId,
    posts,
    isPosting: false,
    phase,
  });
  return deleteOld(needs, cup, posted);
}

async function edit({ channels }: LivingMessageNeeds, { channelId }: Cup, messageId: string, view: View) {
  try {
    await channels.edit(channelId, messageId, view).catch((error) => {
      if (!mayBeAboutFiles(error)) throw error;
      return channels.edit(channelId, messageId, { ...view, files: [] });
    });
    return 'edited';
  } catch (error) {
    tolerate('message-gone', 'cannot-edit')(error);
    return failureOf(error);
  }
}

async function deleteOld(
  { channels }: LivingMessageNeeds,
  { channelId }: Cup,
  display: CupDisplay,
): Promise<CupDisplay> {
  if (display.oldMessageId)
    await channels.delete(channelId, display.oldMessageId).catch(tolerate('message-gone', 'forbidden'));
  return { ...display, oldMessageId: null };
}
