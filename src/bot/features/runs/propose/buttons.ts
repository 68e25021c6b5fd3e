import { makeAction, parseAction } from '../../../../engine/action.ts';
import { makeCell, parseCell } from '../../../../engine/cell.ts';
import { PAWNS } from '../../../../engine/position.ts';
import type { Sketch, TriedAction } from '../../../../matches/runs/sketch.ts';
import { matchId, oneOf, text, version } from '../../../interactions/arguments.ts';
import { type Argument, defineButton, defineForm, required } from '../../../interactions/buttons.ts';
import { defineGameScreen } from '../../../requests/game-screen.ts';

const writeTried = ({ action, cell }: TriedAction): string =>
  `${makeAction(action).replace(':', '_')}_${cell === null ? '' : makeCell(cell)}`;

function readTried(written: string): TriedAction {
  const [head, tail, cell] = written.split('_');
  return { action: required(parseAction(`${head}:${tail}`)), cell: cell ? required(parseCell(cell)) : null };
}

const mover = oneOf(['p', 'w']);

/** Each button carries the whole sketch, so a tap means what its board showed, whatever has happened since. */
const sketch: Argument<Sketch> = {
  write: (value) => [
    value.matchId,
    ...version.write(value.version),
    value.wizardPicked ? 'w' : 'p',
    value.tried.map(writeTried).join(','),
  ],
  read: (parts) => ({
    matchId: matchId.read(parts),
    version: version.read(parts),
    wizardPicked: mover.read(parts) === 'w',
    tried: text.read(parts).split(',', PAWNS.length).filter(Boolean).map(readTried),
  }),
};

/** Opens the voter's own board, with a pad that tries moves out. */
export const PROPOSE = defineButton('propose', matchId);
export const SKETCH_SCREEN = defineGameScreen('try-', sketch);
export const UNDO_TRIED = defineButton('try-undo', sketch);
/** Back to the pad that votes. */
export const DROP_SKETCH = defineButton('try-drop', matchId);
export const POST = defineButton('try-post', sketch);
export const WRITE_TEXT = defineButton('try-text', sketch);
export const POST_WITH_TEXT = defineForm('try-post-text', WRITE_TEXT);

const MODE = 'sketch';

/** The mode of a board that shows a sketch. `unsent` is a text that its voter wrote for a post that was refused. */
export const sketchMode = (value: Sketch, unsent: string): string =>
  [MODE, ...sketch.write(value), unsent].join(':');

export function readSketchMode(mode: string | null): { sketch: Sketch; unsent: string } | null {
  const [name, ...parts] = mode?.split(':') ?? [];
  return name === MODE ? { sketch: sketch.read(parts), unsent: parts.join(':') } : null;
}
