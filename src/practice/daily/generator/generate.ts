import { setImmediate } from 'node:timers/promises';
import { pick, type Random } from '../../../engine/random.ts';
import { distinctOrientations } from '../../../engine/strip.ts';
import { type Endgame, type Puzzle, TRICKS, type Trick } from '../puzzle.ts';
import { randomEndgame } from './random-endgame.ts';
import { type ActionCounter, winningLine } from './solver.ts';
import {
  both,
  firstStripAs,
  homeward,
  likelyLines,
  nobodyEaten,
  straightHome,
  WITHOUT_TRICK,
} from './tricks.ts';
import { anyAction, towardHome, winRate } from './win-rate.ts';

const ROUNDS = 4;
/**
 * The pars to pick from. A pushed strip affects only a pawn near the top, which cannot get home in three
 * rounds.
 */
const PARS: Readonly<Record<Trick, readonly number[]>> = { hop: [3, 3, 4], strip: [4], rescue: [3, 3, 4] };
const MIN_TAPS = 6;
const MAX_TOWARD_HOME_WIN_RATE = 0.08;
const MAX_RANDOM_WIN_RATE = 0.03;
/**
 * After playing this many actions without finding a puzzle, switch to a trick that is easy to find at any
 * par.
 */
const MAX_ACTIONS_FOR_TRICK = 800_000;
const FALLBACK_TRICK: Trick = 'rescue';

/** Whether at least half of the first strip's orientations lose, so that choosing one takes thought. */
function orientationMatters(endgame: Endgame, counter: ActionCounter): boolean {
  const orientations = endgame.start.pile.slice(0, 1).flatMap(distinctOrientations);
  const winning = orientations.filter(({ face }) =>
    winningLine(endgame, ROUNDS, counter, firstStripAs(endgame, face)),
  );
  return winning.length <= orientations.length / 2;
}

/** The puzzle, or null if the endgame fails a check for this trick and par. The cheap checks come first. */
function toPuzzle(
  endgame: Endgame,
  trick: Trick,
  par: number,
  random: Random,
  counter: ActionCounter,
): Puzzle | null {
  const solution = winningLine(endgame, par, counter, both(nobodyEaten, likelyLines(trick, endgame, par)));
  if (!solution || solution.length < MIN_TAPS) return null;
  const isGood =
    !winningLine(endgame, ROUNDS, counter, both(homeward, WITHOUT_TRICK[trick])) &&
    winRate(endgame, towardHome, random, counter) <= MAX_TOWARD_HOME_WIN_RATE &&
    !winningLine(endgame, par - 1, counter) &&
    !winningLine(endgame, ROUNDS, counter, WITHOUT_TRICK[trick]) &&
    (trick !== 'strip' || orientationMatters(endgame, counter)) &&
    !winningLine(endgame, ROUNDS, counter, straightHome) &&
    winRate(endgame, anyAction, random, counter) <= MAX_RANDOM_WIN_RATE;
  return isGood ? { ...endgame, par, trick, solution } : null;
}

/** The same random numbers give the same puzzle. It yields to the event loop between candidates. */
export async function generatePuzzle(
  random: Random,
  counter: ActionCounter = { actions: 0 },
): Promise<Puzzle> {
  const wanted = pick(TRICKS, random);
  const par = pick(PARS[wanted], random);
  for (;;) {
    const trick = counter.actions < MAX_ACTIONS_FOR_TRICK ? wanted : FALLBACK_TRICK;
    const endgame = randomEndgame(trick, ROUNDS, random);
    if (!endgame) continue;
    const puzzle = toPuzzle(endgame, trick, par, random, counter);
    if (puzzle) return puzzle;
    await setImmediate();
  }
}
