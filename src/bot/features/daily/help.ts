import type { Position } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { isScoring, POINTS } from '../../../practice/daily/attempt.ts';
import type { DailyProgress } from '../../../practice/daily/daily.ts';
import { playThrough } from '../../../practice/daily/playthrough.ts';
import { NOTE_IMPORTANCE, type Situation } from '../../messages/game/help.ts';
import { badgeOf, dailyLineup } from '../../messages/game/puzzle-words.ts';
import { pawnName } from '../../messages/names.ts';
import type { Words } from '../../messages/words.ts';
import { comingRolls, forecastText, roundsLeft, tellPlaythrough } from './board.ts';

/** What is to be done, and in small print what happens next. It names the trick only after the first try. */
function helpOf(words: Words, { puzzle, attempt }: DailyProgress, position: Position): Situation['help'] {
  const pawn = puzzle.start.hindmost ?? 0;
  const [roll = 0] = comingRolls(puzzle, position);
  const notes = [
    position.pushes === 0 && words('daily-help-round', { roll }),
    isScoring(attempt) &&
      words(puzzle.par < puzzle.rolls.length ? 'daily-help-points' : 'daily-help-points-par-only', {
        par: puzzle.par,
        most: POINTS.par,
        fewer: POINTS.solved,
      }),
    attempt.tries > 1 && words('daily-hint', { trick: words(`daily-trick.${puzzle.trick}`) }),
  ];
  return {
    task: words(position.carrying[pawn] ? 'daily-help-goal' : 'daily-help-goal-no-coin', {
      who: badgeOf(words, puzzle, pawn),
      count: roundsLeft(puzzle, position),
    }),
    notes: notes.flatMap((text) => (text ? { text, importance: NOTE_IMPORTANCE.note } : [])),
  };
}

export function puzzleSituation(words: Words, progress: DailyProgress): Situation {
  const { puzzle } = progress;
  const playthrough = playThrough(puzzle, progress.attempt.taps);
  const { position } = playthrough;
  const lineup = dailyLineup(puzzle);
  const pawn = puzzle.start.hindmost ?? 0;
  const state = words('daily-describe', {
    rounds: words('daily-rounds-left', { count: roundsLeft(puzzle, position) }),
    who: pawnName(words, lineup, pawn),
    cards: words('daily-cards', { count: position.cards[pawn] }),
  });
  return {
    position,
    lineup,
    movers: moversOf(position),
    help: helpOf(words, progress, position),
    description: {
      before: playthrough.steps.length > 0 ? [state, tellPlaythrough(words, puzzle, playthrough)] : [state],
      after: [forecastText(words, puzzle, position)],
    },
  };
}
