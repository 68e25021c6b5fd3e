import { POINTS } from '../../../../practice/daily/attempt.ts';
import { fitsLine, nameWithin } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { clipped, smallPrint } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';

export interface Solver {
  readonly name: string;
  readonly points: number;
  readonly streak: number;
}

export const MOST_NAMED = 8;
const MOST_LINES = 4;
/** In pixels. A name this wide fits in a line with its marks. */
const NAME_WIDTH = 170;
/** Marks and invisible characters take no width, but count toward Discord's limit on a message. */
const NAME_LENGTH = 40;

function solverText(words: Words, { name, points, streak }: Solver): string {
  const shown = plainText(nameWithin(clipped(name, NAME_LENGTH), NAME_WIDTH)) || words('leaders-someone');
  return `${points === POINTS.par ? '⭐' : '✅'} ${shown}${streak > 1 ? ` 🔥${streak}` : ''}`;
}

/** Yesterday's solvers, as many as fit in a few lines of a phone. `total` includes those who are not given. */
export function solverLines(words: Words, solvers: readonly Solver[], total: number): string[] {
  if (total === 0) return [];
  const lines: string[][] = [];
  for (const solver of solvers.toSorted((a, b) => b.points - a.points || b.streak - a.streak)) {
    const text = solverText(words, solver);
    const last = lines.at(-1);
    if (last && fitsLine([...last, text].join(' · '), { words })) last.push(text);
    else if (lines.length < MOST_LINES) lines.push([text]);
    else break;
  }
  const more = total - lines.flat().length;
  const notes = [
    more > 0 && words('daily-post-more', { count: more }),
    solvers.some(({ points }) => points === POINTS.par) && words('daily-post-legend.par'),
    solvers.some(({ streak }) => streak > 1) && words('daily-post-legend.streak'),
  ].filter(Boolean);
  return [
    `**${words('daily-post-solvers', { count: total })}**`,
    ...lines.map((line) => line.join(' · ')),
    ...(notes.length > 0 ? [smallPrint(notes.join(' · '))] : []),
  ];
}
