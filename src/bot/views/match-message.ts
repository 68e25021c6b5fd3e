import { isRun, isStarted, type Match } from '../../matches/match.ts';
import type { Words } from '../words.ts';
import { boardView } from './board.ts';
import { boardPicture } from './board-picture.ts';
import { lobbyView } from './lobby.ts';
import { castOf } from './names.ts';
import { runView } from './run.ts';
import { textBoard } from './text-board.ts';
import { DISCORD_LIMITS, lines, type Upload, type View } from './view.ts';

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

  const board = textBoard(words, castOf(match), match.game.position);
  const view = viewIn(DISCORD_LIMITS.content - board.length - 1);
  return { ...view, content: lines(view.content, board), drawFiles: async () => [] };
}
