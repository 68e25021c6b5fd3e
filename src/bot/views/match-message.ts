import { isRun, isStarted, type Match } from '../../matches/match.ts';
import type { Words } from '../words.ts';
import { boardView } from './board.ts';
import { boardPicture } from './board-picture.ts';
import { lobbyView } from './lobby.ts';
import { runView } from './run.ts';
import type { Upload, View } from './view.ts';

/** A match's one living message. Its picture is drawn only if the message is going to be sent. */
export function matchMessage(match: Match, words: Words): View & { drawFiles(): Upload[] } {
  if (!isStarted(match)) return { ...lobbyView(match, words), drawFiles: () => [] };
  const view = isRun(match) ? runView(match, words) : boardView(match, words);
  return { ...view, drawFiles: () => [boardPicture(words, match)] };
}
