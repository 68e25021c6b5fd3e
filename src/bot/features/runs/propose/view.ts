import { factsOf, isComplete, type Line, lineOf } from '../../../../engine/line.ts';
import type { Pawn } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import type { RunMatch } from '../../../../matches/match.ts';
import { pickedMover } from '../../../../matches/play/turns.ts';
import { type Sketch, stillHolding, triedActions } from '../../../../matches/runs/sketch.ts';
import type { BoardView } from '../../../boards/match-views.ts';
import { dangerNote } from '../../../messages/game/danger-words.ts';
import { NOTE_IMPORTANCE, type Situation } from '../../../messages/game/help.ts';
import { lineFacts, lineName, linePicture, tellLine } from '../../../messages/game/line-picture.ts';
import { newsOf } from '../../../messages/game/news.ts';
import { idlePadRows } from '../../../messages/game/pad.ts';
import { seatLines } from '../../../messages/game/seat-lines.ts';
import { lineupOf, pawnBadge, pawnEmblem } from '../../../messages/names.ts';
import { firstFitting } from '../../../messages/phone-lines.ts';
import { button, lines, relativeTime, rows, smallPrint } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { DROP_SKETCH, POST, SKETCH_SCREEN, UNDO_TRIED, WRITE_TEXT } from './buttons.ts';

/** What still holds of a sketch, played out, and whom its pad moves next. */
function playOut(match: RunMatch, stored: Sketch) {
  const sketch = stillHolding(match, stored);
  const line = lineOf(match.game.position, triedActions(sketch));
  const game = { ...match.game, position: line.end, wizardPicked: sketch.wizardPicked };
  return { sketch, line, mover: isComplete(line) ? null : pickedMover(game) };
}

/** The match as the sketch leaves it, for a board in text. After a push, no further strip is drawn. */
export function triedMatch(match: RunMatch, stored: Sketch): RunMatch {
  const { sketch, line } = playOut(match, stored);
  const position = isComplete(line) ? { ...line.end, pushes: 0, toMove: [] } : line.end;
  return { ...match, game: { ...match.game, position, wizardPicked: sketch.wizardPicked } };
}

function taskLine(match: RunMatch, words: Words, line: Line, mover: Pawn | null): string {
  const { timer, status } = match;
  const lineup = lineupOf(match);
  const state = isComplete(line) ? 'done' : 'push';
  const tasks =
    mover === null
      ? [words(`sketch-task.${state}`), words(`sketch-task.${state}-briefly`)]
      : [
          words('sketch-task.move', { who: pawnBadge(words, lineup, mover) }),
          words('sketch-task.move-briefly', { who: pawnBadge(words, lineup, mover) }),
          words('sketch-task.move-briefly', { who: pawnEmblem(words, lineup, mover) }),
        ];
  const ending = status === 'playing' && timer?.kind === 'vote' ? ` ⏳ ${relativeTime(timer.at)}` : '';
  const facts = isComplete(line) ? ` ${lineFacts(line)}` : '';
  return firstFitting(
    tasks.map((task) => `**${task}**${facts}${ending}`),
    { words },
  );
}

/** How much of a sketch is left, if the run has moved on since its voter's last tap. */
export const movedOnNote = (match: RunMatch, words: Words, sketch: Sketch): string | null =>
  sketch.version === match.version
    ? null
    : sketch.tried.length === 0
      ? words('sketch-moved-on')
      : words('sketch-moved-on.left', { count: stillHolding(match, sketch).tried.length });

/** A voter's own board while they try out the rest of the round. Like any board, it has three lines and four rows. */
export function sketchView(match: RunMatch, words: Words, stored: Sketch): BoardView {
  const { sketch, line, mover } = playOut(match, stored);
  const actions = triedActions(sketch);
  const isEmpty = actions.length === 0;
  const lineup = lineupOf(match);
  const choice = { position: line.end, lineup, mover };
  const movedOn = movedOnNote(match, words, stored);
  const name = lineName(words, match, actions);
  const soFar = isEmpty ? words('sketch-empty') : firstFitting([name, name.replaceAll(' ', '')], { words });
  const note = isComplete(line)
    ? words('sketch-note.done')
    : (dangerNote(words, { ...choice, rollsDie: true }) ??
      words(isEmpty ? 'sketch-note' : 'sketch-note.part'));
  return {
    content: lines(
      taskLine(match, words, line, mover),
      (movedOn && newsOf(words, lineup, match.game).line) || soFar,
      smallPrint(movedOn ?? note),
    ),
    components: [
      ...(isComplete(line) ? idlePadRows('✅') : SKETCH_SCREEN.pad(words, sketch, match.version, choice)),
      ...rows([
        SKETCH_SCREEN.helpButton(words, sketch),
        isEmpty
          ? button(DROP_SKETCH.id(match.id), words('button-cancel'))
          : button(UNDO_TRIED.id(sketch), words('button-sketch.undo')),
        button(WRITE_TEXT.id(sketch), words('button-sketch.text'), { disabled: isEmpty }),
        button(POST.id(sketch), words('button-sketch.post'), { style: 'green', disabled: isEmpty }),
      ]),
    ],
    drawFiles: async () => [await linePicture(words, match, actions, words('picture-plan'), mover)],
  };
}

/** For Help and Describe: the choice that the pad offers or, once the line is complete, the last that it offered. */
export function sketchSituation(match: RunMatch, words: Words, stored: Sketch): Situation {
  const { sketch, line, mover } = playOut(match, stored);
  const lineup = lineupOf(match);
  const last = isComplete(line) ? line.steps.at(-1)?.action : undefined;
  const position = last ? lineOf(line.start, triedActions(sketch).slice(0, -1)).end : line.end;
  const shown = last && 'pawn' in last ? last.pawn : mover;
  const told = tellLine(words, lineup, line).map((sentence) => `- ${sentence}`);
  const canSwitch = !last && moversOf(position).length > 1;
  return {
    position,
    lineup,
    movers: shown === null ? [] : [shown],
    rollsDie: true,
    help: {
      task: words('sketch-help'),
      notes: [
        ...(last ? [words('sketch-help.last'), words('run-plans.facts', factsOf(line))] : []),
        ...(canSwitch ? [words('sketch-help.switch')] : []),
        words('sketch-help.text'),
      ].map((text) => ({ text, importance: NOTE_IMPORTANCE.note })),
      buttons: [button(DROP_SKETCH.id(match.id), words('button-plan-cancel'))],
    },
    description: {
      before:
        told.length > 0
          ? [words('sketch-describe'), ...told, words(last ? 'sketch-help.last' : 'sketch-describe.then')]
          : [],
      after: seatLines(words, lineup, position),
    },
  };
}
