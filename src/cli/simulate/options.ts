import { randomInt } from 'node:crypto';
import { UserError } from '../../app/user-error.ts';
import { LEVELS } from '../../computers/levels.ts';
import type { Mode } from '../../engine/position.ts';
import { quote } from '../../engine/position-text.ts';
import { parseDie, type WrittenSet } from '../../engine/sets/parse-set.ts';
import { DIE_NAMES, facesOf, type HouseRules, STANDARD_RULES } from '../../engine/setup.ts';
import { checkChartName } from '../chart-file.ts';
import { isSameFile } from '../file-errors.ts';
import { isBuiltInName, readSet, withSetErrors } from '../sets/read-set.ts';
import { type Plan, type PlayerName, PROGRAM_PREFIX } from './plan.ts';

export interface SimulateOptions extends Pick<HouseRules, 'length' | 'recycle'> {
  readonly mode?: Mode;
  readonly seats?: '2' | '4';
  readonly die?: string;
  readonly strips: string;
  readonly goal?: number;
  readonly compare?: string;
  /** False for `--no-chart`. */
  readonly chart?: string | false;
  readonly games?: number;
  readonly seed?: number;
  readonly rotate: boolean;
  readonly threads: number;
  readonly timeout: number;
  readonly json?: boolean;
}

/** A set with the command line's die and goal, and its games in each mode that is played. */
export interface Trial {
  readonly set: WrittenSet;
  readonly plans: readonly Plan[];
}

const BUILT_IN: readonly string[] = [...LEVELS, 'random'];
const DEFAULT_GAMES = { alone: 100, compared: 1000 };
const DEFAULT_CHART = 'comparison.png';

function parsePlayerName(text: string): PlayerName {
  const isProgram = text.startsWith(PROGRAM_PREFIX) && text.trim() !== PROGRAM_PREFIX;
  if (isProgram || BUILT_IN.includes(text)) return text as PlayerName;
  throw new UserError(
    `${quote(text)} is not a player. Give ${BUILT_IN.join(', ')}, or a program in quotes, such as "run:node player.js".`,
  );
}

function lineUpOf(players: readonly string[], options: SimulateOptions) {
  const names = players.map(parsePlayerName);
  const oneForAllSeats = names.length === 1;
  const seats = Number(options.seats ?? (oneForAllSeats ? STANDARD_RULES.seats : names.length));
  if (seats !== 2 && seats !== 4)
    throw new UserError(`A game has 2 or 4 seats, but ${seats} players were given.`);
  if (!oneForAllSeats && names.length !== seats)
    throw new UserError(`--seats is ${seats}, but ${names.length} players were given.`);
  return { seats, lineUp: oneForAllSeats ? Array<PlayerName[]>(seats).fill(names).flat() : names } as const;
}

const dieOf = (text: string) =>
  DIE_NAMES.find((name) => name === text) ??
  withSetErrors(`--die takes ${DIE_NAMES.join(', ')} or a list of faces.`, () => parseDie(text));

/** One trial, or two on the same seed for a comparison, which plays both modes unless one is named. */
export async function trialsOf(players: readonly string[], options: SimulateOptions): Promise<Trial[]> {
  const { length, recycle, compare, rotate, seed = randomInt(2 ** 32) } = options;
  const { seats, lineUp } = lineUpOf(players, options);
  const isComparison = compare !== undefined;
  const games = options.games ?? DEFAULT_GAMES[isComparison ? 'compared' : 'alone'];
  const modes: Mode[] = options.mode ? [options.mode] : isComparison ? ['ffa', 'coop'] : ['ffa'];
  const trials: Trial[] = [];
  for (const source of isComparison ? [options.strips, compare] : [options.strips]) {
    const set = await readSet(source, length);
    const own = isBuiltInName(source) ? { die: STANDARD_RULES.die, strips: source } : set;
    const die = options.die === undefined ? own.die : dieOf(options.die);
    const { goal = set.goal } = options;
    const plans = modes.map((mode) => {
      const rules = {
        mode,
        seats,
        length,
        die,
        recycle: recycle && mode === 'ffa',
        strips: own.strips,
        goal,
      };
      return { lineUp, rules, games, seed, rotate };
    });
    trials.push({ set: { ...set, die: facesOf(die), goal }, plans });
  }
  return trials;
}

/** Where the chart goes, if anywhere. It is checked before the games, which may take hours. */
export function chartFileOf({ chart, compare, strips }: SimulateOptions): string | null {
  const file = chart ?? (compare !== undefined && DEFAULT_CHART);
  if (file === false) return null;
  checkChartName(file);
  if ([strips, compare].some((source) => source && isSameFile(file, source)))
    throw new UserError(`Cannot write ${file}: it is the set itself.`);
  return file;
}
