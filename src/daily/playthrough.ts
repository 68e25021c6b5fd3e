import type { Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { playLegal } from '../engine/play.ts';
import { type Position, WIZARD } from '../engine/position.ts';
import { legalActions, phaseOf } from '../engine/turn.ts';
import { type Endgame, roundsUsed } from './puzzle.ts';

export interface Step {
  /** `moot`: the last round has been missed, and no choice can change the result. */
  readonly cause: 'tap' | 'roll' | 'forced' | 'moot';
  readonly events: readonly GameEvent[];
}

/** Where a try stands: at a choice, or at its end. */
export interface Playthrough {
  readonly position: Position;
  /** The last tap and all that followed by itself. */
  readonly steps: readonly Step[];
}

export const isHome = ({ banked }: Position): boolean => !banked.includes(0);

export const pawnHasMoved = ({ toMove }: Position): boolean => (toMove[0] ?? WIZARD) === WIZARD;

/** The actions open to the player, or the one roll that is fixed. */
export function optionsOf(endgame: Endgame, position: Position): Action[] {
  if (phaseOf(position) !== 'roll') return legalActions(position);
  return [{ type: 'roll', value: endgame.rolls[roundsUsed(endgame, position) - 1] ?? 0 }];
}

function causeWithoutChoice(endgame: Endgame, position: Position, options: readonly Action[]) {
  if (options[0]?.type === 'roll') return 'roll';
  if (roundsUsed(endgame, position) === endgame.rolls.length && pawnHasMoved(position)) return 'moot';
  return options.length === 1 ? 'forced' : null;
}

function playOn(endgame: Endgame, playthrough: Playthrough): Playthrough {
  const options = optionsOf(endgame, playthrough.position);
  const [action] = options;
  const cause = causeWithoutChoice(endgame, playthrough.position, options);
  if (!action || !cause) return playthrough;
  const { position, events } = playLegal(playthrough.position, action);
  return playOn(endgame, { position, steps: [...playthrough.steps, { cause, events }] });
}

/** Plays a legal tap, and then everything that needs no choice. */
export function afterTap(endgame: Endgame, playthrough: Playthrough, tap: Action): Playthrough {
  const { position, events } = playLegal(playthrough.position, tap);
  return playOn(endgame, { position, steps: [{ cause: 'tap', events }] });
}

export const playThrough = (endgame: Endgame, taps: readonly Action[]): Playthrough =>
  taps.reduce((playthrough: Playthrough, tap) => afterTap(endgame, playthrough, tap), {
    position: endgame.start,
    steps: [],
  });
