import { plainText } from './plain-text.ts';
import { DISCORD_LIMITS, lines, smallPrint, type View } from './view.ts';

const MARK = smallPrint('📣 ');

export const bulletinLine = (text: string): string => MARK + plainText(text);

/** It comes last, where a notice leaves it alone. A chat keeps to its bottom, so the pad stays where it is. */
export function withBulletin<Board extends View>(board: Board, text: string | null): Board {
  if (text === null) return board;
  const content = lines(board.content, bulletinLine(text));
  return content.length <= DISCORD_LIMITS.content ? { ...board, content } : board;
}

/** For a board that cannot be edited again, and would keep the line for ever. */
export function withoutBulletin(content: string): string {
  const last = content.lastIndexOf('\n');
  return content.startsWith(MARK, last + 1) ? content.slice(0, Math.max(0, last)) : content;
}
