import { STANDARD_GOAL } from '../position.ts';
import { DICE, stripSetOf } from '../setup.ts';
import { makeStrip, type Strip } from '../strip.ts';

/** An author's version of the game. */
export interface GameSet {
  readonly name: string;
  readonly strips: readonly Strip[];
  /** Its six faces. */
  readonly die: readonly number[];
  /** The coins that win a free-for-all. */
  readonly goal: number;
}

export const SET_LIMITS = { bytes: 64 * 1024, lines: 500, cells: 4000, strips: 100, nameLength: 32 } as const;

export const BUILT_IN_SET: GameSet = {
  name: 'Built-in',
  strips: stripSetOf({ strips: 'all' }),
  die: DICE.gentle,
  goal: STANDARD_GOAL,
};

/** The set's text without its name. */
export const makeSetBody = ({ strips, die, goal }: GameSet): string =>
  [`die: ${die.join(' ')}`, `goal: ${goal}`, '', ...strips.map(makeStrip)].join('\n');

export const makeSet = (set: GameSet): string => `name: ${set.name}\n${makeSetBody(set)}\n`;
