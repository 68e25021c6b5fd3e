import { type BoardPing, type BoardView, type MatchViews, NO_PING } from '../bot/boards/match-views.ts';
import { invitationView } from '../bot/features/lobby/invitation-view.ts';
import { lobbyView } from '../bot/features/lobby/view.ts';
import { resultView } from '../bot/features/play/result/view.ts';
import { reminderView, tableView } from '../bot/features/play/view.ts';
import { runView } from '../bot/features/runs/view.ts';
import { serverlessResultView } from '../bot/features/solo/result-view.ts';
import { boardPicture } from '../bot/messages/game/board-picture.ts';
import { progressLine, textBoard } from '../bot/messages/game/text-board.ts';
import { lineupOf } from '../bot/messages/names.ts';
import { lines, type View } from '../bot/messages/view.ts';
import type { Words } from '../bot/messages/words.ts';
import { isStarted, type Match, NO_SERVER, type StartedMatch } from '../matches/match.ts';
import type { Services } from './services.ts';

/** Collects the features' views of a match for the presenter. */
export const matchViews = (needs: Services): MatchViews => ({
  board: boardView,
  result: (match, words, pinged) =>
    match.serverId === NO_SERVER
      ? serverlessResultView(needs, match, words)
      : resultView(needs, match, words, pinged),
  reminder: reminderView,
});

export function boardView(match: Match, words: Words, mayAttach: boolean, ping = NO_PING): BoardView {
  if (!isStarted(match)) {
    const view =
      match.kind === 'table' && match.invitation
        ? invitationView(match, words, ping)
        : lobbyView(match, words);
    return { ...view, drawFiles: async () => [] };
  }
  if (mayAttach) {
    const drawFiles = async (shownVersion: number) => [await boardPicture(words, match, shownVersion)];
    return { drawFiles, ...viewOfKind(match, words, ping) };
  }
  const { position } = match.game;
  const board = lines(progressLine(position, words), textBoard(words, lineupOf(match), position));
  const view = viewOfKind(match, words, ping);
  return { ...view, content: lines(view.content, board), drawFiles: async () => [] };
}

function viewOfKind(match: StartedMatch, words: Words, ping: BoardPing): View {
  switch (match.kind) {
    case 'table':
      return tableView(match, words, ping);
    case 'run':
      return runView(match, words);
  }
}
