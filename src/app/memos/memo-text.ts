import { plainText } from '../../bot/messages/plain-text.ts';
import type { Report } from '../../community/ranked/reports.ts';
import type { Memo } from '../../platform/store/queries/memos.ts';

const LONGEST_MESSAGE = 2000;

export function reportText({ reportedId, reason, name, reporters, matchId }: Report): string {
  const about = reason === 'name' && name ? `the name “${plainText(name)}”` : reason;
  const people = reporters === 1 ? '1 person has' : `${reporters} people have`;
  return (
    `🚩 A player was reported for ${about} in match \`${matchId}\`. ${people} reported them. ` +
    `To ban them: \`booty-hunter ban ${reportedId}\``
  );
}

type AnyMemo = Memo & { report_id?: string | null };

const lineOf = ({ text, untold, report_id }: AnyMemo) =>
  report_id ? text : `⚠️ ${untold > 1 ? `**${untold} times:** ` : ''}${plainText(text)}`;

/** One message, with as many of the memos as fit. */
export function messageOf<T extends AnyMemo>(memos: readonly T[]): { content: string; told: T[] } {
  const contentOf = (some: readonly T[]) => some.map(lineOf).join('\n');
  const told = [...memos];
  while (contentOf(told).length > LONGEST_MESSAGE) told.pop();
  return { content: contentOf(told), told };
}
