import { isStarted, type Match, type StartedMatch } from '../../../matches/match.ts';
import { type BoardPing, type BoardView, type MatchViews, NO_PING } from '../../boards/match-views.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { textBoard } from '../../messages/game/text-board.ts';
import { lineupOf } from '../../messages/names.ts';
import { lines, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_REPLAY } from '../../screens.ts';
import { invitationView } from '../lobby/challenge/view.ts';
import { lobbyView } from '../lobby/view.ts';
import { runView } from '../runs/view.ts';
import { reminderView } from './reminder.ts';
import { type ResultNeeds, resultView } from './result/view.ts';
import { progressLine } from './text.ts';
import { tableView } from './view.ts';

/** Collects the features' views of a match for the presenter. */
export const matchViews = (needs: ResultNeeds): MatchViews => ({
  board: boardView,
  result: (match, words, pinged) => resultView(needs, match, words, pinged),
  reminder: reminderView,
  resultVerb: OPEN_REPLAY.verb,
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
