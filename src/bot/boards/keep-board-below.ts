import type { Matches } from '../../matches/matches.ts';
import type { Presenter } from './presenter.ts';

/** People play from the newest message, so a board that this one has buried is posted again. */
export async function keepBoardBelow(
  { matches, presenter }: { matches: Matches; presenter: Presenter },
  channelId: string,
  messageId: string,
): Promise<void> {
  const match = await matches.openIn(channelId);
  if (!match) return;
  await presenter.whenIdle(match.id);
  const boardId = (await presenter.displayOf(match.id)).messageId;
  if (boardId && BigInt(boardId) < BigInt(messageId))
    await presenter.resync(match.id, { type: 'repost', reply: null });
}
