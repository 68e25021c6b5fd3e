import { LRUCache } from 'lru-cache';
import { DAY } from '../../../platform/clock.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import { makePuzzle, type Puzzle } from '../../../practice/daily/puzzle.ts';
import type { Streak } from '../../../practice/daily/streak.ts';
import type { Records } from '../../../records/records.ts';
import { renderPuzzlePoster } from '../../../render/posters/puzzle.ts';
import { badgeOf, dailyLineup } from '../../messages/game/puzzle-words.ts';
import { colourName, colourOf } from '../../messages/names.ts';
import { dateText } from '../../messages/number-text.ts';
import { button, lines, rows, smallPrint, type Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_DAY, OPEN_SOLUTION } from '../../screens.ts';
import type { Section } from './sections.ts';
import { MOST_NAMED, podiumLine, solverLines } from './solver-lines.ts';

export interface DailyPostNeeds {
  readonly daily: Pick<Daily, 'puzzle' | 'streaks' | 'serverStreak'>;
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

function streakLine(words: Words, { current: count, best, endsAt }: Streak, day: number): string | null {
  if (endsAt === null) return null;
  const state = endsAt <= (day + 1) * DAY ? 'at-stake' : best > count ? 'record' : 'safe';
  return words(`daily-post-streak.${state}`, { count, best });
}

/**
 * The puzzle of a UTC day, and who solved the one before on this server. That one's solution is behind a button,
 * which answers privately, because some first tries at it may still be open.
 */
export async function dailySection(
  { daily, records }: DailyPostNeeds,
  words: Words,
  serverId: string,
  day: number,
): Promise<Section> {
  const puzzle = await daily.puzzle(day);
  const { named, total } = await records.recaps.solvers(serverId, day - 1, MOST_NAMED);
  const streaks = total > 0 ? await daily.streaks(named.map(({ userId }) => userId)) : null;
  const solvers = named.map((solver) => ({ streak: streaks?.get(solver.userId)?.current ?? 0, ...solver }));
  const streak = streakLine(words, await daily.serverStreak(serverId), day);
  const date = dateText(words, day * DAY);
  const heading = `🧩 **${words('daily-post-title')}** · ${date}`;
  return {
    alone: {
      content: lines(
        heading,
        words('daily-post-task', {
          who: badgeOf(words, puzzle, puzzle.start.hindmost ?? 0),
          par: puzzle.par,
        }),
        streak,
        ...solverLines(words, solvers, total),
      ),
      components: rows([
        button(OPEN_DAY.id(day), words('button-daily-post-play'), { style: 'blue' }),
        button(OPEN_SOLUTION.id(day - 1), words('button-daily-post-solution')),
      ]),
    },
    brief: {
      content: lines(heading, streak && smallPrint(streak), podiumLine(words, solvers)),
      components: rows([button(OPEN_DAY.id(day), words('button-standing-puzzle'))]),
    },
    picture: () => pictureOf(words, puzzle, date),
  };
}
