import { z } from 'zod';
import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import type { Position } from '../../engine/position.ts';
import { makePosition, parsePosition } from '../../engine/position-text.ts';
import { DAY } from '../../platform/clock.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';

export const TRICKS = ['hop', 'strip', 'rescue'] as const;
export type Trick = (typeof TRICKS)[number];

/** A co-op endgame with one coloured pawn left, and its rolls fixed. The last roll empties the pile. */
export interface Endgame {
  readonly start: Position;
  /** One for each round. */
  readonly rolls: readonly number[];
}

export interface Puzzle extends Endgame {
  /** The least number of rounds in which it can be won. */
  readonly par: number;
  /** The technique without which it cannot be won. */
  readonly trick: Trick;
  /** The taps of one win at par. */
  readonly solution: readonly Action[];
}

/** Whole UTC days since the Unix epoch. */
export const dayOf = (ms: number): number => Math.floor(ms / DAY);

/** Includes the round in progress. */
export const roundsUsed = ({ start }: Endgame, position: Position): number =>
  position.round - start.round + 1;

export const makeTaps = (taps: readonly Action[]): string => taps.map(makeAction).join(' ');

export function parseTaps(text: string): Action[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const action = parseAction(word);
    if (!action) throw new Error(`A stored tap of the daily puzzle is damaged: ${word}`);
    return action;
  });
}

export const makePuzzle = (puzzle: Puzzle): string =>
  JSON.stringify({ ...puzzle, start: makePosition(puzzle.start), solution: makeTaps(puzzle.solution) });

const textSchema = z.object({
  start: z.unknown(),
  rolls: z.array(z.int().min(0)).min(1),
  par: z.int(),
  trick: z.enum(TRICKS),
  solution: z.string(),
});

export const PUZZLE = new StoredJson<Puzzle>('puzzle of the day', {
  parse(json) {
    const { start, rolls, par, trick, solution } = textSchema.parse(json);
    const position = parsePosition(start);
    if (!position.ok) throw new Error(position.error);
    return { start: position.value, rolls, par, trick, solution: parseTaps(solution) };
  },
});

export const parsePuzzle = (text: string): Puzzle => PUZZLE.read('', text);
