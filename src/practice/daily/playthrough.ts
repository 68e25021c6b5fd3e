import type { Action } from '../../engine/action.ts';
import type { GameEvent } from '../../engine/events.ts';
import { playLegal } from '../../engine/play.ts';
import { type Position, WIZARD } from '../../engine/position.ts';
import { legalActions, phaseOf } from '../../engine/turn.ts';
import { type Endgame, parseTaps, roundsUsed } from './puzzle.ts';

export interface Step {
  /**
   * `forced`: the only legal action. `moot`: the pawn's last move did not get it home, so no choice matters.
   */
  readonly cause: 'tap' | 'roll' | 'forced' | 'moot';
  readonly events: readonly GameEvent[];
}

/** The state of a try, which is either waiting for a choice or over. */
export interface Playthrough {
  readonly position: Position;
  /** The last tap, and the automatic actions that followed it. */
  readonly steps: readonly Step[];
}

export const isHome = ({ banked }: Position): boolean => !banked.includes(0);

export const pawnHasMoved = ({ toMove }: Position): boolean => (toMove[0] ?? WIZARD) === WIZARD;

/** The player's legal actions or, when the die is to be rolled, the puzzle's fixed roll. */
export function optionsOf(endgame: Endgame, position: Position): Action[] {
  if (phaseOf(position) !== 'roll') return legalActions(position);
  return [{ type: 'roll', value: endgame.rolls[roundsUsed(endgame, position) - 1] ?? 0 }];
}

function causeWithoutChoice(endgame: Endgame, position: Position, options: readonly Action[]) {
  if (options[0]?.type === 'roll') return 'roll';
  if (roundsUsed(endgame, position) === endgame.rolls.length && pawnHasMoved(position)) return 'moot';
  return options.length === 1 ? 'forced' : null;
}

function playAutomaticActions(endgame: Endgame, playthrough: Playthrough): Playthrough {
  const options = optionsOf(endgame, playthrough.position);
  const [action] = options;
  const cause = causeWithoutChoice(endgame, playthrough.position, options);
  if (!action || !cause) return playthrough;
  const { position, events } = playLegal(playthrough.position, action);
  return playAutomaticActions(endgame, { position, steps: [...playthrough.steps, { cause, events }] });
}

/** Plays a legal tap, and then everything that needs no choice. */
function afterTap(endgame: Endgame, playthrough: Playthrough, tap: Action): Playthrough {
  const { position, events } = playLegal(playthrough.position, tap);
  return playAutomaticActions(endgame, { position, steps: [{ cause: 'tap', events }] });
}

export const playThrough = (endgame: Endgame, taps: readonly Action[]): Playthrough =>
  taps.reduce((playthrough: Playthrough, tap) => afterTap(endgame, playthrough, tap), {
    position: endgame.start,
    steps: [],
  });

/** False for stored taps that were meant for a puzzle which has since been replaced. */
export function canPlay(endgame: Endgame, taps: string): boolean {
  try {
    playThrough(endgame, parseTaps(taps));
    return true;
  } catch {
    return false;
  }
}
