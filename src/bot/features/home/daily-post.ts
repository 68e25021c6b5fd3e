import { LRUCache } from 'lru-cache';
import { DAY } from '../../../platform/clock.ts';
import { POINTS } from '../../../practice/daily/attempt.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import { makePuzzle, type Puzzle } from '../../../practice/daily/puzzle.ts';
import type { Records } from '../../../records/records.ts';
import { renderPuzzlePoster } from '../../../render/posters/puzzle.ts';
import { badgeOf, dailyLineup } from '../../messages/game/puzzle-words.ts';
import { colourName, colourOf } from '../../messages/names.ts';
import { dateText } from '../../messages/number-text.ts';
import { fitsLine, nameWithin } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, clipped, lines, rows, smallPrint, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_DAY, OPEN_SOLUTION } from '../../screens.ts';

export interface Solver {
  readonly name: string;
  readonly points: number;
  readonly streak: number;
}

const MOST_NAMED = 8;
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
function solverLines(words: Words, solvers: readonly Solver[], total: number): string[] {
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

export interface DailyPostNeeds {
  readonly daily: Pick<Daily, 'puzzle' | 'streaks'>;
  readonly records: Pick<Records, 'recaps'>;
}

/** Every server with the same language gets the same picture. */
const pictures = new LRUCache<string, Upload>({ max: 32 });

function drawPicture(words: Words, puzzle: Puzzle, date: string): Upload {
  const { start: position, par } = puzzle;
  const colour = colourOf(dailyLineup(puzzle), position.hindmost ?? 0);
  const title = words('daily-post-title');
  return {
    name: 'puzzle.png',
    data: renderPuzzlePoster({
      position,
      colour,
      title,
      date,
      look: words.look,
      par: words('daily-post-par', { par }),
    }),
    description: words('daily-post-alt', { date, par, who: colourName(words, colour) }),
  };
}

function pictureOf(words: Words, puzzle: Puzzle, date: string): Upload {
  const key = `${words.language} ${date} ${makePuzzle(puzzle)}`;
  const picture = pictures.get(key) ?? drawPicture(words, puzzle, date);
  pictures.set(key, picture);
  return picture;
}

/**
 * The puzzle of a UTC day, and who solved the one before on this server. That one's solution is behind a button,
 * which answers privately, because some first tries at it may still be open.
 */
export async function dailyPost(
  { daily, records }: DailyPostNeeds,
  words: Words,
  serverId: string,
  day: number,
): Promise<View> {
  const puzzle = await daily.puzzle(day);
  const { named, total } = await records.recaps.solvers(serverId, day - 1, MOST_NAMED);
  const streaks = total > 0 ? await daily.streaks(named.map(({ userId }) => userId)) : null;
  const solvers = named.map((solver) => ({ streak: streaks?.get(solver.userId)?.current ?? 0, ...solver }));
  const date = dateText(words, day * DAY);
  return {
    content: lines(
      `🧩 **${words('daily-post-title')}** · ${date}`,
      words('daily-post-task', { who: badgeOf(words, puzzle, puzzle.start.hindmost ?? 0), par: puzzle.par }),
      ...solverLines(words, solvers, total),
    ),
    files: [pictureOf(words, puzzle, date)],
    components: rows([
      button(OPEN_DAY.id(day), words('button-daily-post-play'), { style: 'blue' }),
      button(OPEN_SOLUTION.id(day - 1), words('button-daily-post-solution')),
    ]),
  };
}
