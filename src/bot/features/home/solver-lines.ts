import { POINTS } from '../../../practice/daily/attempt.ts';
import type { Solver } from '../../../records/recaps.ts';
import { solveMarks } from '../../messages/game/puzzle-words.ts';
import { fitsLine, withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { clipped, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

type RankedSolver = Solver & { readonly streak: number };

export const MOST_NAMED = 6;
const MEDALS = ['🥇', '🥈', '🥉'];
/** Marks and invisible characters take no width, but count toward Discord's limit on a message. */
const NAME_LENGTH = 40;

const nameOf = (words: Words, { name }: Solver, shorten = (text: string) => text) =>
  plainText(shorten(clipped(name, NAME_LENGTH))) || words('leaders-someone');

/** Those after the medals, as far as their names fit in one line, and how many more there are. */
function restLine(words: Words, solvers: readonly Solver[], total: number): string {
  const places = solvers.map((solver, index) => `#${index + 1} ${nameOf(words, solver)}`);
  for (let named = places.length; ; named--) {
    const more = total > named ? [words('daily-post-more', { count: total - named })] : [];
    const line = smallPrint([...places.slice(MEDALS.length, named), ...more].join(' · '));
    if (named <= MEDALS.length || fitsLine(line, { words })) return line;
  }
}

/** Yesterday's solvers, the best first. `total` includes those who are not given. */
export function solverLines(words: Words, solvers: readonly RankedSolver[], total: number): string[] {
  if (total === 0) return [];
  const podium = solvers.slice(0, MEDALS.length);
  const legend = [
    podium.some(({ points }) => points === POINTS.par) && words('daily-post-legend.par'),
    podium.some(({ streak }) => streak > 1) && words('daily-post-legend.streak'),
  ].filter(Boolean);
  return [
    `**${words('daily-post-solvers', { count: total })}**`,
    ...podium.map((solver, index) => {
      const marks = solveMarks({ ...solver, isAtPar: solver.points === POINTS.par });
      return withNamesInLine((shorten) => `${MEDALS[index]} ${nameOf(words, solver, shorten)} ${marks}`, {
        words,
      });
    }),
    ...(total > podium.length ? [restLine(words, solvers, total)] : []),
    ...(legend.length > 0 ? [smallPrint(legend.join(' · '))] : []),
  ];
}

/** The medals alone, in one line. */
export function podiumLine(words: Words, solvers: readonly Solver[]): string | null {
  if (solvers.length === 0) return null;
  const podium = solvers.slice(0, MEDALS.length);
  return withNamesInLine(
    (shorten) => {
      const names = podium.map((solver, index) => `${MEDALS[index]} ${nameOf(words, solver, shorten)}`);
      return smallPrint(words('daily-post-yesterday', { names: names.join(' ') }));
    },
    { words },
  );
}
