import { aligned } from '../aligned.ts';
import { type Difference, FEWEST_GAMES } from './comparison.ts';
import type { RankedStrip } from './harm.ts';
import { figureText, MODE_NAMES } from './measures.ts';
import { harmTable } from './table.ts';

export interface ComparedSet {
  readonly name: string;
  readonly strips: number;
  readonly die: readonly number[];
  readonly goal: number;
  readonly harm: readonly RankedStrip[];
}

export interface Comparison {
  /** For each set and mode. */
  readonly games: number;
  readonly seed: number;
  readonly players: readonly string[];
  readonly length: string;
  readonly recycle: boolean;
  readonly sets: readonly ComparedSet[];
  readonly differences: readonly Difference[];
}

const LETTERS = ['A', 'B'];
const gapText = (gap: number, isShare: boolean) => figureText(Math.abs(gap), isShare).replace('%', '');
const changeOf = ({ difference, label }: Difference) =>
  `${difference > 0 ? 'more' : 'fewer'} ${label.toLowerCase()}`;
const modesIn = (differences: readonly Difference[]) => [...new Set(differences.map(({ mode }) => mode))];

const rowOf = ({ label, isShare, first, second, difference, margin, beyondChance }: Difference) => [
  label,
  figureText(first, isShare),
  figureText(second, isShare),
  `${difference < 0 ? '-' : '+'}${gapText(difference, isShare)}`,
  margin === null ? '' : `±${gapText(margin, isShare)}`,
  margin === null ? '?' : beyondChance ? 'YES' : 'no',
];

function verdictOf({ games, differences }: Comparison): string {
  if (games < FEWEST_GAMES) return `It takes ${FEWEST_GAMES} games or more to tell a difference from chance.`;
  const real = differences.filter(({ beyondChance }) => beyondChance);
  if (real.length === 0) return 'No difference is beyond chance. More games can show smaller ones.';
  const lines = modesIn(real).map(
    (mode) =>
      `  ${MODE_NAMES[mode]}: ${real
        .filter((one) => one.mode === mode)
        .map(changeOf)
        .join(', ')}`,
  );
  return ['Beyond chance, B has', ...lines].join('\n');
}

export function makeComparisonTables(comparison: Comparison): string {
  const { games, seed, players, length, recycle, sets, differences } = comparison;
  const heading = [
    `${games} games of ${players.join(', ')} for each set and mode; seed ${seed}; length ${length}, recycle ${recycle}`,
    ...sets.map(
      ({ name, strips, die, goal }, i) =>
        `${LETTERS[i]}: ${name} (${strips} strips, die ${die.join(' ')}, goal ${goal})`,
    ),
  ];
  const tables = modesIn(differences).map((mode) =>
    aligned([
      [`${MODE_NAMES[mode]}, a game`, 'A', 'B', 'B - A', 'Chance', 'Beyond chance'],
      ...differences.filter((one) => one.mode === mode).map(rowOf),
    ]),
  );
  const harms = sets.map(({ harm }, i) => aligned(harmTable(`Most harm in ${LETTERS[i]}`, harm)));
  return [heading.join('\n'), ...tables, verdictOf(comparison), ...harms].join('\n\n');
}
