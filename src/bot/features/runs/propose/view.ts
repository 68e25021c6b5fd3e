import { isComplete, type Line, lineOf } from '../../../../engine/line.ts';
import type { Pawn } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import type { RunMatch } from '../../../../matches/match.ts';
import { pickedMover } from '../../../../matches/play/turns.ts';
import { stillHolding, type Trial, triedActions } from '../../../../matches/runs/trial.ts';
import type { BoardView } from '../../../boards/match-views.ts';
import { dangerNote } from '../../../messages/game/danger-words.ts';
import { NOTE_IMPORTANCE, type Situation } from '../../../messages/game/help.ts';
import { lineName, linePicture, tellLine } from '../../../messages/game/line-picture.ts';
import { newsOf } from '../../../messages/game/news.ts';
import { idlePadRows } from '../../../messages/game/pad.ts';
import { seatLines } from '../../../messages/game/seat-lines.ts';
import { lineupOf, pawnBadge, pawnEmblem } from '../../../messages/names.ts';
import { firstFitting } from '../../../messages/phone-lines.ts';
import { button, lines, relativeTime, rows, smallPrint } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { DROP_TRIAL, POST, TRIAL_SCREEN, UNDO_TRIED, WRITE_TEXT } from './buttons.ts';

/** What still holds of a trial, played out, and whom its pad moves next. */
function playOut(match: RunMatch, stored: Trial) {
  const trial = stillHolding(match, stored);
  const line = lineOf(match.game.position, triedActions(trial));
  const game = { ...match.game, position: line.end, wizardPicked: trial.wizardPicked };
  return { trial, line, mover: isComplete(line) ? null : pickedMover(game) };
}

/** The match as the trial leaves it, for a board in text. After a push, no further strip is drawn. */
export function triedMatch(match: RunMatch, stored: Trial): RunMatch {
  const { trial, line } = playOut(match, stored);
  const position = isComplete(line) ? { ...line.end, pushes: 0, toMove: [] } : line.end;
  return { ...match, game: { ...match.game, position, wizardPicked: trial.wizardPicked } };
}

function taskLine(match: RunMatch, words: Words, line: Line, mover: Pawn | null): string {
  const { timer, status } = match;
  const lineup = lineupOf(match);
  const state = isComplete(line) ? 'done' : 'push';
  const tasks =
    mover === null
      ? [words(`trial-task.${state}`), words(`trial-task.${state}-briefly`)]
      : [
          words('trial-task.move', { who: pawnBadge(words, lineup, mover) }),
          words('trial-task.move-briefly', { who: pawnBadge(words, lineup, mover) }),
          words('trial-task.move-briefly', { who: pawnEmblem(words, lineup, mover) }),
        ];
  const ending = status === 'playing' && timer?.kind === 'vote' ? ` ⏳ ${relativeTime(timer.at)}` : '';
  return firstFitting(
    tasks.map((task) => `**${task}**${ending}`),
    { words },
  );
}

/** How much of a trial is left, if the run has moved on since its voter's last tap. */
export const movedOnNote = (match: RunMatch, words: Words, trial: Trial): string | null =>
  trial.version === match.version
    ? null
    : trial.tried.length === 0
      ? words('trial-moved-on')
      : words('trial-moved-on.left', { count: stillHolding(match, trial).tried.length });

/** A voter's own board while they try out the rest of the round. Like any board, it has three lines and four rows. */
export function trialView(match: RunMatch, words: Words, stored: Trial): BoardView {
  const { trial, line, mover } = playOut(match, stored);
  const actions = triedActions(trial);
  const isEmpty = actions.length === 0;
  const lineup = lineupOf(match);
  const choice = { position: line.end, lineup, mover };
  const movedOn = movedOnNote(match, words, stored);
  const name = lineName(words, match, actions);
  const soFar = isEmpty ? words('trial-empty') : firstFitting([name, name.replaceAll(' ', '')], { words });
  const note = isComplete(line)
    ? words('trial-note.done')
    : (dangerNote(words, { ...choice, rollsDie: true }) ?? words(isEmpty ? 'trial-note' : 'trial-note.part'));
  return {
    content: lines(
      taskLine(match, words, line, mover),
      (movedOn && newsOf(words, lineup, match.game).line) || soFar,
      smallPrint(movedOn ?? note),
    ),
    components: [
      ...(isComplete(line) ? idlePadRows('✅') : TRIAL_SCREEN.pad(words, trial, match.version, choice)),
      ...rows([
        TRIAL_SCREEN.helpButton(words, trial),
        isEmpty
          ? button(DROP_TRIAL.id(match.id), words('button-cancel'))
          : button(UNDO_TRIED.id(trial), words('button-trial.undo')),
        button(WRITE_TEXT.id(trial), words('button-trial.text'), { disabled: isEmpty }),
        button(POST.id(trial), words('button-trial.post'), { style: 'green', disabled: isEmpty }),
      ]),
    ],
    drawFiles: async () => [await linePicture(words, match, actions, words('picture-plan'), mover)],
  };
}

/** For Help and Describe: the choice that the pad offers or, once the line is complete, the last that it offered. */
export function trialSituation(match: RunMatch, words: Words, stored: Trial): Situation {
  const { trial, line, mover } = playOut(match, stored);
  const lineup = lineupOf(match);
  const last = isComplete(line) ? line.steps.at(-1)?.action : undefined;
  const position = last ? lineOf(line.start, triedActions(trial).slice(0, -1)).end : line.end;
  const shown = last && 'pawn' in last ? last.pawn : mover;
  const told = tellLine(words, lineup, line).map((sentence) => `- ${sentence}`);
  const canSwitch = !last && moversOf(position).length > 1;
  return {
    position,
    lineup,
    movers: shown === null ? [] : [shown],
    rollsDie: true,
    help: {
      task: words('trial-help'),
      notes: [
        ...(last ? [words('trial-help.last')] : []),
        ...(canSwitch ? [words('trial-help.switch')] : []),
        words('trial-help.text'),
      ].map((text) => ({ text, importance: NOTE_IMPORTANCE.note })),
      buttons: [button(DROP_TRIAL.id(match.id), words('button-plan-cancel'))],
    },
    description: {
      before:
        told.length > 0
          ? [words('trial-describe'), ...told, words(last ? 'trial-help.last' : 'trial-describe.then')]
          : [],
      after: seatLines(words, lineup, position),
    },
  };
}
