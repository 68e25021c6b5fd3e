import { isRun, isStarted, type Match } from '../../matches/match.ts';
import { boardPicture } from '../messages/game/board-picture.ts';
import { textBoard } from '../messages/game/text-board.ts';
import { lineupOf } from '../messages/names.ts';
import { DISCORD_LIMITS, lines, type Upload, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { lobbyView } from './lobby/view.ts';
import { boardView } from './play/view.ts';
import { runView } from './runs/view.ts';

/** A match's one living message. Its picture is drawn only if the message is going to be sent. */
export function matchMessage(
  match: Match,
  words: Words,
  mayAttach: boolean,
): View & { drawFiles(): Promise<Upload[]> } {
  if (!isStarted(match)) return { ...lobbyView(match, words), drawFiles: async () => [] };
  const viewIn = (room?: number) =>
    isRun(match) ? runView(match, words, room) : boardView(match, words, room);
  if (mayAttach) return { drawFiles: async () => [await boardPicture(words, match)], ...viewIn() };

  const board = textBoard(words, lineupOf(match), match.game.position);
  const view = viewIn(DISCORD_LIMITS.content - board.length - 1);
  return { ...view, content: lines(view.content, board), drawFiles: async () => [] };
}
