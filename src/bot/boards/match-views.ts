import { crc32 } from 'node:zlib';
import type { Match, RunMatch, StartedMatch } from '../../matches/match.ts';
import type { Row, Upload, View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { Call } from './display.ts';

/** `forbidden`: the bot may not attach it. `later`: the bot is too busy to draw it now. Either way the board is text. */
export type PictureMode = 'attached' | 'forbidden' | 'later';

export interface BoardView extends View {
  /** Draws the picture, with trails since `shownVersion`. It is called only if the message is going to be sent. */
  drawFiles(shownVersion: number): Promise<Upload[]>;
}

export interface ProposalsView extends View {
  /** It is called only if the message is going to be sent. */
  drawPicture(): Promise<Upload>;
}

/** A checksum of what a board shows. Its picture shows the position, and who holds each seat. */
export function digestOf({ version, people }: Match, { content, components }: View): number {
  const seats = people.map(({ name, presence }) => [name, presence]);
  return crc32(JSON.stringify([version, seats, content, components]));
}

/** Whom a board pings as it is posted. Its text mentions them, and nobody else. */
export interface BoardPing {
  readonly users: readonly string[];
  /** It tells them that the match has started. */
  readonly isStart: boolean;
}

export const NO_PING: BoardPing = { users: [], isStart: false };

/** The one person who sees a private board, and how they have set its pad. */
export interface Viewer {
  readonly userId: string;
  readonly mode: string | null;
}

/** What a match's messages look like. The features provide it; the presenter decides when each is sent. */
export interface MatchViews {
  board(match: Match, words: Words, picture: PictureMode, ping?: BoardPing): Promise<BoardView>;
  ownBoard(match: StartedMatch, words: Words, picture: PictureMode, viewer: Viewer): Promise<BoardView>;
  /** Null when there is none to back. The picture is the leading proposal's, unless it is to be the newest's. */
  proposals(match: RunMatch, words: Words): ProposalsView | null;
  /** Why this person should go back to their board, if they should. */
  callTo(match: Match, userId: string): Promise<Call | null>;
  /** The buttons of a screen that covers a private board, with the call on its way back. */
  calling(match: Match, words: Words, rows: readonly Row[], call: Call | null): Row[];
  /** In place of a private board that can no longer follow its match. */
  asleep(match: Match, words: Words, viewer: Viewer): View;
  /** `viewerId` is set on a private board. */
  result(
    match: StartedMatch,
    words: Words,
    pinged: readonly string[],
    viewerId?: string | null,
  ): Promise<View>;
  reminder(match: Match, words: Words, userId: string, boardLink: string): View;
}
