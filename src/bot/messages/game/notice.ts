import { fitsLine } from '../phone-lines.ts';
import { lines, smallPrint } from '../view.ts';
import type { Words } from '../words.ts';

/** A board's three lines with a notice in place of the last. A long one takes the place of the news too. */
export function withNotice(words: Words, content: string, notice: string): string {
  if (content.includes(notice)) return content;
  const [first, second, , ...rest] = content.split('\n');
  const added = notice.split('\n').map((line) => smallPrint(line.replace(/^-# /, '')));
  const isShort = added.length === 1 && added.every((line) => fitsLine(line, { words }));
  return lines(first, isShort && second, ...added, ...rest);
}
