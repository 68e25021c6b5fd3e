import { COLUMNS, cellAt, FIRST_STRIP_ROW } from './cell.ts';
import { type Mode, PAWNS, type Position, STANDARD_GOAL } from './position.ts';
import { pick, type Random, shuffled } from './random.ts';
import { draftOf } from './resolve/draft.ts';
import { orientations, type Strip } from './strip.ts';
import { PATTERNED_STRIPS, PLAIN_STRIPS } from './strip-set.ts';

export const TOP_ROWS = { short: 7, standard: 8, long: 10 } as const;
export const DICE = { gentle: [0, 1, 1, 1, 2, 2], wild: [0, 1, 1, 2, 2, 3] } as const;
const STRIP_SETS = { all: [...PATTERNED_STRIPS, ...PLAIN_STRIPS], patterned: PATTERNED_STRIPS } as const;

export const LENGTHS = ['short', 'standard', 'long'] as const;
export const DIE_NAMES = ['gentle', 'wild'] as const;
export const STRIP_SET_NAMES = ['all', 'patterned'] as const;
export type StripSetName = (typeof STRIP_SET_NAMES)[number];
/** Built-in strips by their name, or an author's own. */
export type Strips = StripSetName | readonly Strip[];

export interface HouseRules {
  readonly mode: Mode;
  readonly seats: 2 | 4;
  readonly length: (typeof LENGTHS)[number];
  readonly die: (typeof DIE_NAMES)[number];
  /** Whether the last strip pushed out by a roll of 2 or 3 goes back under the pile. Never applies in co-op. */
  readonly recycle: boolean;
  readonly strips: StripSetName;
  /** The coins that a seat must bank to win a free-for-all. */
  readonly goal: number;
}

/** House rules whose die and strips may be an author's own. */
export interface OwnRules extends Omit<HouseRules, 'die' | 'strips'> {
  readonly die: HouseRules['die'] | readonly number[];
  readonly strips: Strips;
}

export const STANDARD_RULES: HouseRules = {
  mode: 'ffa',
  seats: 4,
  length: 'standard',
  die: 'gentle',
  recycle: true,
  strips: 'all',
  goal: STANDARD_GOAL,
};

export const stripSetOf = ({ strips }: Pick<OwnRules, 'strips'>): readonly Strip[] =>
  typeof strips === 'string' ? STRIP_SETS[strips] : strips;

export const facesOf = (die: OwnRules['die']): readonly number[] =>
  typeof die === 'string' ? DICE[die] : die;

/** How many strips lie in the dungeon. */
export const rowsOf = (length: HouseRules['length']): number => TOP_ROWS[length] - FIRST_STRIP_ROW + 1;

export function newGame(houseRules: Partial<OwnRules>, random: Random): Position {
  const { mode, seats, length, die, recycle, strips, goal } = { ...STANDARD_RULES, ...houseRules };
  const topRow = TOP_ROWS[length];
  const rows = rowsOf(length);
  const deck = shuffled(stripSetOf({ strips }), random);
  return draftOf({
    rules: { mode, seats, die: facesOf(die), recycle: recycle && mode === 'ffa', goal },
    floor: deck.slice(0, rows).map((strip) => pick(orientations(strip), random)),
    pile: deck.slice(rows),
    pawns: [0, 1, 2, 3, 4],
    coins: Array.from({ length: 2 * COLUMNS }, (_, i) => cellAt(0, topRow - 1) + i),
    carrying: [false, false, false, false, false],
    cards: [0, 0, 0, 0],
    banked: [0, 0, 0, 0, 0],
    round: 1,
    alarm: false,
    hindmost: 0,
    toMove: PAWNS,
    roller: 0,
    rolled: 0,
    pushes: 0,
  });
}

/** Everyone rolls and the highest goes first; those who tie roll again among themselves. */
export function rollForOrder<T>(
  entrants: readonly T[],
  die: readonly number[],
  random: Random,
): { entrant: T; rolls: number[] }[] {
  // A die whose faces are all the same could never break a tie.
  if (new Set(die).size === 1) return shuffled(entrants, random).map((entrant) => ({ entrant, rolls: [] }));
  const rank = (tied: { entrant: T; rolls: number[] }[]): typeof tied => {
    if (tied.length < 2) return tied;
    const rolled = tied.map(({ entrant, rolls }) => ({ entrant, rolls: [...rolls, pick(die, random)] }));
    const values = [...new Set(die)].sort((a, b) => b - a);
    return values.flatMap((value) => rank(rolled.filter(({ rolls }) => rolls.at(-1) === value)));
  };
  return rank(entrants.map((entrant) => ({ entrant, rolls: [] })));
}
