import type { Place } from './match.ts';

/** One place where one match is shown. It belongs to the process that has its server. */
export interface Board extends Place {
  /** A match's first board has the id of the match. */
  readonly id: string;
  readonly matchId: string;
  /** `bot`: the bot posts and edits it at any time. `token`: only a tap, and for a while its token, can edit it. */
  readonly reach: 'bot' | 'token';
  /** The only person who sees it. Null for a public board, of which a channel can have one open. */
  readonly viewerId: string | null;
  /** Null for the language of the server. */
  readonly language: string | null;
}

/** A bare place stands for a public board that the bot reaches. */
export type NewBoard = Place & Partial<Pick<Board, 'reach' | 'viewerId' | 'language'>>;

/** The id of a board that a match was opened with. A ranked game has one for each of its people. */
export const openingBoardId = (matchId: string, index: number): string =>
  index === 0 ? matchId : `${matchId}-${index + 1}`;

/** A private board beside those on which its match was opened. It is made when it is wanted, and can be deleted. */
export const isSideBoard = ({ id, matchId, viewerId }: Board): boolean =>
  viewerId !== null && id !== matchId && id !== openingBoardId(matchId, 1);

/** The board by which a person reaches a match from this channel. A private board goes wherever its viewer does. */
export const boardFor = (boards: readonly Board[], channelId: string, userId: string): Board | undefined =>
  boards.find((board) => board.viewerId === null && board.channelId === channelId) ??
  boards.find(({ viewerId }) => viewerId === userId);
