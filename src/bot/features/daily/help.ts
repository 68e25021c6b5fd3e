import { moversOf } from '../../../engine/turn.ts';
import { gradeOf, isScoring, POINTS } from '../../../practice/daily/attempt.ts';
import type { DailyProgress } from '../../../practice/daily/daily.ts';
import { playThrough } from '../../../practice/daily/playthrough.ts';
import { describeBoard } from '../../messages/game/describe.ts';
import { choiceHelp, dangerView } from '../../messages/game/help.ts';
import { badgeOf, colourSeats, dailyLineup } from '../../messages/game/puzzle-words.ts';
import { pawnName } from '../../messages/names.ts';
import { lines, paged, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { generalHelpView, helpRows } from '../../requests/game-screen.ts';
import { comingRolls, forecastText, roundsLeft, tellPlaythrough } from './board.ts';
import { DAILY_DANGERS, DAILY_DESCRIBE } from './buttons.ts';

const positionOf = ({ puzzle, attempt }: DailyProgress) => playThrough(puzzle, attempt.taps).position;

/** The task, what happens next, and why each disabled arrow is illegal. It names the trick only after the first try. */
export function dailyHelpView(words: Words, progress: DailyProgress): View {
  const { puzzle, attempt } = progress;
  if (gradeOf(attempt, puzzle)) return generalHelpView(words, words('daily-refusal.try-over'));
  const { day, version, tries } = attempt;
  const position = positionOf(progress);
  const pawn = puzzle.start.hindmost ?? 0;
  const count = roundsLeft(puzzle, position);
  const [roll = 0] = comingRolls(puzzle, position);
  return {
    content: lines(
      words(position.carrying[pawn] ? 'daily-help-goal' : 'daily-help-goal-no-coin', {
        who: badgeOf(words, puzzle, pawn),
        count,
      }),
      position.pushes === 0 && words('daily-help-round', { roll }),
      isScoring(attempt) &&
        words(puzzle.par < puzzle.rolls.length ? 'daily-help-points' : 'daily-help-points-par-only', {
          par: puzzle.par,
          most: POINTS.par,
          fewer: POINTS.solved,
        }),
      tries > 1 && words('daily-hint', { trick: words(`daily-trick.${puzzle.trick}`) }),
      choiceHelp(words, dailyLineup(puzzle), position),
    ),
    components: helpRows(words, {
      dangers: DAILY_DANGERS.id(day, version),
      describe: DAILY_DESCRIBE.id(day, version),
    }),
  };
}

export function dailyDangerView(words: Words, progress: DailyProgress): View {
  const position = positionOf(progress);
  return dangerView(words, position, colourSeats(words), moversOf(position)[0] ?? null);
}

/** The puzzle in words, for somebody who cannot see the picture. */
export function dailyDescription(words: Words, progress: DailyProgress): View[] {
  const { puzzle } = progress;
  const playthrough = playThrough(puzzle, progress.attempt.taps);
  const { position } = playthrough;
  const lineup = dailyLineup(puzzle);
  const pawn = puzzle.start.hindmost ?? 0;
  return paged([
    words('daily-describe', {
      rounds: words('daily-rounds-left', { count: roundsLeft(puzzle, position) }),
      who: pawnName(words, lineup, pawn),
      cards: words('daily-cards', { count: position.cards[pawn] }),
    }),
    ...(playthrough.steps.length > 0 ? [tellPlaythrough(words, puzzle, playthrough)] : []),
    ...describeBoard(words, lineup, position),
    forecastText(words, puzzle, position),
  ]).map((content) => ({ content }));
}
