import type { Match, StartedMatch } from '../../matches/match.ts';
import type { Upload, View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';

export interface BoardView extends View {
  /** Draws the picture, with trails since `shownVersion`. It is called only if the message is going to be sent. */
  drawFiles(shownVersion: number): Promise<Upload[]>;
}

/** Whom a board pings as it is posted. Its text mentions them, and nobody else. */
export interface BoardPing {
  readonly users: readonly string[];
  /** It tells them that the match has started. */
  readonly isStart: boolean;
}

export const NO_PING: BoardPing = { users: [], isStart: false };

/** What a match's messages look like. The features provide it; the presenter decides when each is sent. */
export interface MatchViews {
  board(match: Match, words: Words, mayAttach: boolean, ping?: BoardPing): BoardView;
  result(match: StartedMatch, words: Words, pinged: readonly string[]): Promise<View>;
  reminder(match: Match, words: Words, userId: string, boardLink: string): View;
}
